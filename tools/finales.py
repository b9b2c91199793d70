"""Has careful bots play the finale with different things brought, and prints how often they win."""

from __future__ import annotations

import argparse
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.bots import BOTS
from game.content.bank.finale import finale_cards
from game.content.campaign.scenario import shipped_scenario
from game.play.finale import finale_match
from game.play.match import Match
from game.play.players import ask

CREW = ("vera", "otto", "mina", "dot", "felix")
GOOD = (
    *("aunt_connie", "captain_thomas", "colonel_strake", "editor_smudge", "gideon_pike"),
    *("ida_crake", "mags_dugan", "old_latch", "whisper", "bram"),
)


class Cell(NamedTuple):
    advantages: Sequence[str] = ()
    held: Callable[[random.Random], Sequence[str]] = lambda chance: ()
    thief: str = ""
    """Empty for each class in turn."""


def ten(own: int) -> Callable[[random.Random], Sequence[str]]:
    """Ten people, of whom so many have a favour of their own."""
    main = list(finale_cards().favours)
    others = [id for id in shipped_scenario().ledger.people if id not in main]
    return lambda chance: chance.sample(main, own) + chance.sample(others, 10 - own)


def cells() -> dict[str, dict[str, Cell]]:
    cards = finale_cards()
    return {
        "sets": {
            "nothing": Cell(),
            "ten common favours": Cell(held=ten(0)),
            "typical ten": Cell(held=ten(6)),
            "good ten": Cell(held=lambda chance: GOOD),
            "all advantages": Cell(list(cards.advantages)),
            "everything": Cell(list(cards.advantages), lambda chance: GOOD),
        },
        "advantages": {id: Cell([id]) for id in cards.advantages},
        "classes": {id: Cell(held=ten(6), thief=id) for id in cards.knacks},
        "favours": {id: Cell(held=_only(id)) for id in cards.favours},
    }


def _only(person: str) -> Callable[[random.Random], Sequence[str]]:
    return lambda chance: [person]


def played(match: Match) -> Match:
    while (seat := match.game.to_act()) is not None:
        match.play(ask(BOTS["careful"], match.game, seat, match.moves_made), seat)
    return match


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+", choices=list(cells()))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seats", type=int, default=4, choices=range(2, 7))
    parser.add_argument("--seed", default="finale")
    parser.add_argument("--only", default="", help="rows whose name has this in it")
    asked, classes = parser.parse_args(), list(finale_cards().knacks)
    rows = [row for table in asked.tables for row in cells()[table].items() if asked.only in row[0]]
    for name, cell in rows:
        won = loot = 0
        for game in range(asked.games):
            seed, thief = f"{asked.seed} {game}", cell.thief or classes[game % len(classes)]
            crew, held = CREW[: asked.seats - 1], cell.held(random.Random(seed))
            view = played(finale_match(crew, thief, cell.advantages, held, 0, seed)).view
            won, loot = won + view.won, loot + view.loot_out
        print(
            f"{name:20} wins {won / asked.games:4.0%}  loot out {loot / asked.games:.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
