"""A download as a player has it: unpacked somewhere else, on a machine with no Python."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from tools.download.building import Failed, system_of
from tools.download.contents import DOUBLE_CLICK
from tools.environments import Environment

PATIENCE = 600
"""Seconds. A busy machine is no fault of the download."""
KEPT = ("SYSTEMROOT", "TEMP", "TMP", "LOCALAPPDATA", "USERPROFILE")
"""Windows starts nothing without these."""


class Unpacked:
    def __init__(self, archive: Path, environment: Environment, scratch: Path) -> None:
        self.scratch = scratch
        # A player's folders have spaces and accents in their names.
        place = scratch / "My gamés"
        shutil.unpack_archive(archive, place)
        (self.folder,) = place.iterdir()
        windows = system_of(environment) == "windows"
        self.console = self.folder / ("heist.exe" if windows else "heist")
        self.double_click = self.console.with_stem(DOUBLE_CLICK) if windows else self.console
        self.variables = {name: os.environ[name] for name in KEPT if name in os.environ}
        self.variables |= {"HOME": str(scratch), "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy"}
        self.variables["PATH"] = str(scratch / "nothing")
        self._wine: list[str] = []
        if environment.windows:
            self._wine = [str(shutil.which("wine"))]
            self.variables |= environment.wine_variables()

    @contextmanager
    def shown_on(self, display: str | None) -> Iterator[None]:
        """A shell keeps Wine up meanwhile, or it would take seconds to start for each command."""
        self.variables |= {"DISPLAY": display} if display else {}
        with self.started(program=Path("cmd")) if self._wine else nullcontext() as shell:
            if shell and shell.stdout:
                shell.stdout.readline()
            yield

    @contextmanager
    def started(
        self, *words: str, program: Path | None = None, home: str = "home", **variables: str
    ) -> Iterator[subprocess.Popen[str]]:
        """It is stopped afterwards, if it has not ended."""
        with subprocess.Popen(
            [*self._wine, str(program or self.console), *words],
            cwd=self.scratch,
            env=self.variables | {"HEIST_HOME": home} | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def run(self, *words: str, typed: str = "", expect: str = "", home: str = "home") -> str:
        """What it printed. Raises `Failed` unless it succeeds and prints what is expected."""
        with self.started(*words, home=home) as process:
            said = process.communicate(typed, timeout=PATIENCE)[0]
        if process.returncode or expect not in said or "Traceback" in said:
            fault = f"status {process.returncode}" if process.returncode else f"no {expect!r}"
            logs = (log.read_text(encoding="utf-8") for log in self.scratch.rglob("crash*.log"))
            raise Failed(f"`heist {' '.join(words)}` gave {fault}:\n{said}{''.join(logs)}")
        return said


@contextmanager
def own_display() -> Iterator[str | None]:
    """On Linux, the name of a new X display. Elsewhere the desktop is used."""
    if sys.platform != "linux":
        yield None
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(
        [*command, "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            if not (server.stdout and (number := server.stdout.readline().strip())):
                raise Failed("Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()
