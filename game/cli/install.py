"""`heist install`."""

import argparse
import json
import os
import sys
from pathlib import Path

import msgspec

from game.core.reasons import Reason
from game.packs.installing import install


def run(args: argparse.Namespace) -> int:
    source = Path(os.path.expanduser(args.file))  # noqa: PTH111 (it never raises)
    outcome = install(source, replace=args.replace, later=args.later)
    if args.json or getattr(args, "client", "") == "json":
        print(json.dumps(msgspec.to_builtins(outcome)))
    elif outcome.ok:
        print(*outcome.lines, sep="\n")
    else:
        last = "installing.use_replace" if outcome.needs_replace else "installing.nothing"
        print(*outcome.faults, Reason(last), sep="\n", file=sys.stderr)
    return int(not outcome.ok)
