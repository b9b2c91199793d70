"""Keeps every test away from the player's own saves, screen and speakers."""

import os

import pytest

# Set on import, because test modules may start pygame before any fixture runs.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def heist_home(tmp_path, monkeypatch):
    """The folder that holds this test's saves and settings."""
    monkeypatch.setenv("HEIST_HOME", str(tmp_path))
    return tmp_path
