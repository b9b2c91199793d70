"""Writes the tests' fixture of the current save format: the safe run, stopped in the study."""

import argparse
import gzip
from pathlib import Path

from game.content import catalogue
from game.play.orders import Orders
from game.play.session import Session
from game.saves import format
from game.text.burglary.console import Console

TESTS = Path(__file__).resolve().parents[1] / "tests"
COMMANDS_PLAYED = 7


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replace", action="store_true", help="only for an unreleased format")
    path = TESTS / "saves" / "fixtures" / f"format_{format.VERSION}.json.gz"
    if not parser.parse_args().replace and path.exists():
        parser.error(f"{path} stands for players' saves. Add a migration, not a new fixture.")
    orders = Orders(seed="fixture")
    session = Session.start(catalogue.site("ashworth_villa"), orders)
    console = Console(orders, session)
    for line in (TESTS / "safe_run.txt").read_text().splitlines()[1 : 1 + COMMANDS_PLAYED]:
        console.submit(line)
    path.write_bytes(gzip.compress(format.encode(session.to_save()), mtime=0))
    print(path)


if __name__ == "__main__":
    main()
