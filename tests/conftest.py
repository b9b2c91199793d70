"""Keeps every test away from the player's own saves, screen and speakers."""

import gc
import os

import pytest

# Set on import, because test modules may start pygame before any fixture runs.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


def pytest_collection_finish():
    """The window collects garbage between jobs, and need not walk all of pytest each time."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_runtest_logfinish():
    """What outlives a test is a module or cached content, which need not be walked again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def heist_home(tmp_path, monkeypatch):
    """The folder that holds this test's saves and settings."""
    monkeypatch.setenv("HEIST_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture(autouse=True, scope="session")
def no_waiting_for_the_disk():
    """The game flushes a save after every move, and no test outlasts a power cut."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", os.fstat)
        yield
