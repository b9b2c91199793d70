"""What `--find` looks for in a game."""

from __future__ import annotations

from collections.abc import Callable

from game.bots.playtest.record import GameRecord
from game.bots.playtest.tally import FLAGS, ROLE_FLAGS
from game.core.errors import Refused
from game.core.spelling import advice
from game.rules.bank.box import GameBox

HAPPENINGS = ("won", "lost", "police", "abrupt", "alarm", "wake", "bust", *FLAGS, *ROLE_FLAGS)


def condition(text: str, box: GameBox) -> Callable[[GameRecord], bool]:
    """Read terms such as `wake@1,card=boxer`, all of which must hold. Raises `Refused`."""
    terms = [_term(term, box) for term in text.lower().replace(" ", "").split(",")]
    return lambda record: all(
        name in record.firsts and (by is None or record.firsts[name] <= by) for name, by in terms
    )


def _term(term: str, box: GameBox) -> tuple[str, int | None]:
    name, at, round = term.partition("@")
    kinds: dict[str, list[str]] = {
        "card": [*box.guard_cards, *box.complications],
        "character": [*box.characters],
        "plan": [*box.full.plans],
        "agenda": [*box.full.agendas],
        "met": [*box.full.agendas],
        "condition": [*box.full.conditions],
    }
    kind, equals, id = name.partition("=")
    if equals and kind in kinds:
        if id not in kinds[kind]:
            what = "agenda" if kind == "met" else kind
            raise Refused(f"there is no {what} {id!r}. {advice(id, kinds[kind])}")
    elif name not in HAPPENINGS:
        known = (*HAPPENINGS, *(f"{k}={name if name in ids else 'ID'}" for k, ids in kinds.items()))
        raise Refused(f"there is no condition {name!r}. {advice(name, known)}")
    if at and not (round.isdecimal() and len(round) < 5 and int(round)):
        raise Refused(f"a round from 1 must follow the @, as in {name}@1, not {round!r}.")
    return name, int(round) if at else None
