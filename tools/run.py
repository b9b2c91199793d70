"""Sets the project up in .venv, then plays, tests or checks it. Needs only Python.

python3 tools/run.py [ARGS]              the `heist` command
python3 tools/run.py test [PYTEST ARGS]  the tests, with no display
python3 tools/run.py check               ruff, mypy and import-linter
python3 tools/run.py tool NAME [ARGS]    python -m tools.NAME
"""

# An old Python must get as far as being told that it is old, so the syntax here stays plain.
from __future__ import annotations

import contextlib
import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

OLDEST = (3, 11)
WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
STAMP = VENV / "heist-installed"
EXTRAS = ("", "test", "dev")
"""Each includes those before it."""

CHECKS = (
    ("-m", "ruff", "check", "."),
    ("-m", "ruff", "format", "--check", "."),
    ("-m", "mypy"),
    # import-linter has no __main__, and its script's path goes stale if the checkout moves.
    ("-c", "from importlinter.cli import lint_imports_command as lint; lint()"),
)


class SetUpFailed(Exception):
    pass


def say(message: str) -> None:
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def succeeds(*command: object, aloud: bool = False) -> bool:
    """Run a step of setting up. Standard input and output are the game's, so it gets neither."""
    output = sys.stderr if aloud else subprocess.DEVNULL
    try:
        words = [str(word) for word in command]
        return not subprocess.call(words, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    except OSError:
        return False


def fingerprint(extra: str) -> str:
    """Changes with pyproject.toml, or a move of the checkout."""
    project = (ROOT / "pyproject.toml").read_bytes()
    return hashlib.sha256(project + os.fsencode(ROOT) + extra.encode()).hexdigest()


def packages() -> set[str]:
    sites = [*VENV.glob("lib/python*/site-packages"), VENV / "Lib" / "site-packages"]
    return {entry.name for site in sites for entry in site.glob("*")} - {"__pycache__"}


def is_installed(extra: str) -> bool:
    """The stamp holds a fingerprint, and then everything that was there when it was taken."""
    try:
        taken, *names = STAMP.read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError):
        return False
    enough = EXTRAS[EXTRAS.index(extra) :]
    return taken in map(fingerprint, enough) and packages() >= set(names)


def make_venv() -> None:
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        raise SetUpFailed(
            "this Python lacks its venv module. On Debian or Ubuntu: sudo apt install python3-venv"
        )
    say(f"making {VENV}")
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV, aloud=True):
        raise SetUpFailed(f"could not make {VENV}. The reason is above.")


def installer() -> list[object]:
    """An environment made by uv has no pip."""
    pip: list[object] = [PYTHON, "-m", "pip", "--disable-pip-version-check", "--no-input"]
    if not succeeds(*pip, "--version"):
        uv = shutil.which("uv")
        if uv:
            return [uv, "pip", "install", "--python", PYTHON]
        if not (succeeds(PYTHON, "-m", "ensurepip") and succeeds(*pip, "--version")):
            make_venv()
    return [*pip, "install"]


def install(extra: str) -> None:
    say("installing the game" + (f" and its {extra} tools" if extra else ""))
    project = f"{ROOT}[{extra}]" if extra else ROOT
    if not succeeds(*installer(), "--quiet", "--editable", project, aloud=True):
        raise SetUpFailed("could not install the packages. The reason is above.")


def set_up(extra: str) -> None:
    """Runs that start together take turns, where the system has a lock to offer."""
    with Path(__file__).open("rb") as lock:
        if sys.platform != "win32":
            import fcntl

            with contextlib.suppress(OSError):
                fcntl.flock(lock, fcntl.LOCK_EX)
        bring_up_to_date(extra)


def bring_up_to_date(extra: str) -> None:
    if not succeeds(PYTHON, "-I", "-c", f"import sys; sys.exit(sys.version_info < {OLDEST})"):
        make_venv()
    if is_installed(extra):
        return
    install(extra)
    # An installer trusts its own records, so it does not put back files that have gone.
    imports = "import game, esper, filelock, msgspec, platformdirs, prompt_toolkit, pygame, pytmx"
    imports += ", websockets"
    imports += ", pytest, redis, trustme, xdist" if extra else ""
    if not succeeds(PYTHON, "-I", "-c", imports):
        make_venv()
        install(extra)
    STAMP.write_text("\n".join([fingerprint(extra), *sorted(packages())]), encoding="utf-8")


def become(*arguments: str) -> int:
    """Hand over to the environment's Python, so that signals and the exit status are its own."""
    command = [str(PYTHON), *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)
    # On Windows, exec returns to the shell at once. The child hears Ctrl+C for itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    set_up("test")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.chdir(ROOT)
    if not (shutil.which("redis-server") or shutil.which("valkey-server")):
        say("there is no redis-server on the path, so the tests on Redis will be skipped.")
    # Naming some tests means a quick run, which workers would only slow down.
    return become("-m", "pytest", *(arguments or ("-n", "auto", "--dist", "worksteal")))


def check(arguments: list[str]) -> int:
    if arguments:
        say("check takes no arguments.")
        return 2
    set_up("dev")
    statuses = [subprocess.call([str(PYTHON), *step], cwd=ROOT) for step in CHECKS]
    return int(any(statuses))


def tool(arguments: list[str]) -> int:
    folder = ROOT / "tools"
    names = {path.stem for path in folder.glob("[!_]*.py")} - {"run"}
    names |= {path.parent.name for path in folder.glob("*/__main__.py")}
    if not arguments or arguments[0] not in names:
        say(f"name a tool: {', '.join(sorted(names))}.")
        return 2
    set_up("dev")
    # On the path, and not the working folder, so that file names mean what the user meant.
    os.environ["PYTHONPATH"] = str(ROOT)
    return become("-P", "-m", f"tools.{arguments[0]}", *arguments[1:])


def play(arguments: list[str]) -> int:
    set_up("")
    # -P keeps a folder called `game` in the working folder from being taken for ours.
    return become("-P", "-m", "game", *arguments)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST:
        wanted, found = (".".join(map(str, v[:2])) for v in (OLDEST, sys.version_info))
        say(f"Heist needs Python {wanted} or later, and this is {found}. Run it with a newer one.")
        return 1
    command = {"test": test, "check": check, "tool": tool}.get("".join(arguments[:1]))
    try:
        return command(arguments[1:]) if command else play(arguments)
    except (SetUpFailed, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
