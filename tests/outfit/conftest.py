import pytest

from game.rules.outfit import overnight


@pytest.fixture
def no_rivals(monkeypatch):
    """Their jobs run, but they order none."""
    monkeypatch.setattr(overnight.Rivals, "process", lambda self, desk: None)
