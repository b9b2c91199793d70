"""Runs `heist` in a process of its own, since a check changes the packs in use, and is slow."""

from __future__ import annotations

import os
import subprocess
import threading

from game.core.files import cause, home
from game.core.launching import heist_command, working_folder

LONGEST_SECONDS = 600


class Child:
    def __init__(self, *words: str) -> None:
        self.output, self.complaint = b"", ""
        self._thread = threading.Thread(target=self._run, args=words, daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def _run(self, *words: str) -> None:
        try:
            ended = subprocess.run(
                [*heist_command(), *words],
                cwd=working_folder(),
                env=os.environ | {"HEIST_HOME": str(home().absolute())},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=LONGEST_SECONDS,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                check=False,
            )
        except subprocess.TimeoutExpired:
            self.complaint = f"It took longer than the limit of {LONGEST_SECONDS // 60} minutes."
        except (OSError, ValueError) as error:
            self.complaint = f"It could not be started: {cause(error)}."
        else:
            self.output, self.complaint = ended.stdout, ended.stderr.decode(errors="replace")
