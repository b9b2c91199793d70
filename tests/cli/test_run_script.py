"""When tools/run.py installs, and what it says when it cannot. CI runs it for real."""

import sys

import pytest

from tools import run


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """A checkout in which every step succeeds. Lists the extras installed."""
    venv, done = tmp_path / ".venv", []
    (tmp_path / "pyproject.toml").write_text("")

    def install(extra):
        (venv / "Lib" / "site-packages" / "esper").mkdir(parents=True, exist_ok=True)
        done.append(extra)

    fakes = {"ROOT": tmp_path, "VENV": venv, "STAMP": venv / "stamp", "install": install}
    for name, fake in (fakes | {"succeeds": lambda *command, aloud=False: True}).items():
        monkeypatch.setattr(run, name, fake)
    return done


def test_it_installs_only_what_is_lacking(installs):
    for extra in ("", "", "dev", "test", ""):
        run.set_up(extra)
    assert installs == ["", "dev"]


def test_a_new_pyproject_or_a_lost_package_installs_again(installs):
    site = run.VENV / "Lib" / "site-packages"
    run.set_up("")
    (site / "ipython").mkdir()
    run.set_up("")
    assert len(installs) == 1
    (run.ROOT / "pyproject.toml").write_text("# changed")
    run.set_up("")
    (site / "esper").rmdir()
    run.set_up("")
    assert len(installs) == 3


def test_an_old_python_is_told_so(installs, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 0))
        assert run.main([]) == 1
    assert "3.11 or later, and this is 3.9" in capsys.readouterr().err


def test_a_missing_venv_module_is_named(installs, monkeypatch, capsys):
    monkeypatch.setattr(run, "succeeds", lambda *command: False)
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    assert run.main([]) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert "python3-venv" in err
