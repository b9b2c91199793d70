"""How often each card and option comes up, and how the games in which it does turn out."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from game.bots.playtest.tally import Tally, wilson
from game.rules.bank.box import LEVELS, GameBox


@dataclass(frozen=True)
class CardLine:
    id: str
    title: str
    option: int
    """From 1, or 0 for the card itself."""
    per_game: float
    swing: float | None
    """The win rate when it comes up, less that of its whole deck."""
    margin: float | None
    """How much of the swing could be chance, at 95%."""

    @property
    def significant(self) -> bool:
        return abs(self.swing or 0) > (self.margin or 0)


def decks(tally: Tally, box: GameBox) -> dict[str, list[CardLine]]:
    """Each card is set against its own deck, since late cards come up only in long games."""
    found = {}
    for level in range(1, LEVELS + 1):
        cards = {(id, 0): c.title for id, c in box.complications.items() if c.level == level}
        found[f"Complications, level {level}"] = _lines(tally, "complication", cards)
    titles = {
        (id, option): title
        for id, card in box.guard_cards.items()
        for option, title in enumerate((card.title, *(choice.label for choice in card.choices)))
    }
    return found | {"Guard cards": _lines(tally, "guard", titles)}


def _lines(tally: Tally, kind: str, titles: dict[tuple[str, int], str]) -> list[CardLine]:
    draws = [(kind, id, option) for id, option in titles if not option]
    deck = sum(tally.seen_in_wins[d] for d in draws) / max(1, sum(tally.seen[d] for d in draws))
    lines = []
    for (id, option), title in titles.items():
        seen, won = tally.seen[kind, id, option], tally.seen_in_wins[kind, id, option]
        swing = margin = None
        if seen:
            low, high = wilson(won, seen)
            swing = won / seen - deck
            # The interval is lopsided, and the side that counts is the one facing the deck's rate.
            below, above = won / seen - low, high - won / seen
            margin = max(below, above) if not swing else below if swing > 0 else above
        lines.append(CardLine(id, title, option, seen / tally.games, swing, margin))
    return lines


def card_figures(tally: Tally, box: GameBox) -> list[dict[str, Any]]:
    keys = ("id", "option", "per_game", "swing", "margin")
    lines = (line for deck in decks(tally, box).values() for line in deck)
    return [{key: getattr(line, key) for key in keys} for line in lines]
