"""What `--find` looks for in a game."""

from __future__ import annotations

from collections.abc import Callable

from game.bots.playtest.record import Record
from game.core.errors import Refused
from game.core.spelling import advice
from game.rules.bank.box import Box

HAPPENINGS = ("won", "lost", "police", "abrupt", "alarm", "wake", "bust")


def condition(text: str, box: Box) -> Callable[[Record], bool]:
    """Read terms such as `wake@1,card=boxer`, all of which must hold. Raises `Refused`."""
    terms = [_term(term, box) for term in text.lower().replace(" ", "").split(",")]
    return lambda record: all(
        name in record.firsts and (by is None or record.firsts[name] <= by) for name, by in terms
    )


def _term(term: str, box: Box) -> tuple[str, int | None]:
    name, at, round = term.partition("@")
    cards = [*box.guard_cards, *box.complications]
    if name.startswith("card="):
        if (card := name.removeprefix("card=")) not in cards:
            raise Refused(f"there is no card {card!r}. {advice(card, cards)}")
    elif name not in HAPPENINGS:
        known = (*HAPPENINGS, f"card={name if name in cards else 'ID'}")
        raise Refused(f"there is no condition {name!r}. {advice(name, known)}")
    if at and not (round.isdecimal() and len(round) < 5 and int(round)):
        raise Refused(f"a round from 1 must follow the @, as in {name}@1, not {round!r}.")
    return name, int(round) if at else None
