"""Runs the `heist` command in this process, as a shell would."""

import contextlib
import io
import json
from typing import NamedTuple
from unittest import mock

from game.cli import main
from tests.helpers import SAFE_RUN

VILLA = ("burglary", "ashworth_villa", "--seed", "test")
IN_THE_STUDY = SAFE_RUN[:4]
"""As far as the open desk drawer."""


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def view(self):
        return self.objects[-1]["view"]


def heist(*arguments, typed=()):
    """`typed` is standard input: lines, or raw bytes."""
    data = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)))),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        status = main([str(argument) for argument in arguments])
    return Ran(status, out.getvalue(), err.getvalue())


def fault(*arguments):
    """What a command says of a bad file, having checked how it says it."""
    ran = heist(*arguments, "--text")
    assert (ran.status, ran.out) == (1, ""), ran.err
    assert "Traceback" not in ran.err
    return ran.err
