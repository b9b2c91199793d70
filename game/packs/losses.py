"""What a new copy of a pack lacks of the things that a save may name, and which saves need them."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.listing import first_few, listed
from game.core.packs import Pack
from game.core.reasons import Reason
from game.packs.entries import printable
from game.play import pack_notes, pack_saves

NAMED, SAVES_NAMED = 6, 10


@dataclass(frozen=True)
class Losses:
    things: str = ""
    saves: tuple[str, ...] = ()
    """A line for each that would no longer open."""

    def refusal(self) -> list[str]:
        return self._with_saves("pack_updates.needed") if self.saves else []

    def warnings(self) -> list[str]:
        if self.saves:
            return self._with_saves("pack_updates.stranded")
        return [Reason("pack_updates.dropped", lost=self.things)] if self.things else []

    def _with_saves(self, key: str) -> list[str]:
        saves = list(self.saves)
        told = Reason(key, lost=self.things, saves=pack_saves.counted(saves))
        return [told, *pack_saves.at_most(saves, SAVES_NAMED)]


def between(old: Pack, new: Pack) -> Losses:
    had, kept = pack_notes.note_of(old).adds, pack_notes.note_of(new).adds
    lost = [f"the {kind} {printable(id)}" for id, kind in had.items() if kept.get(id) != kind]
    if not lost:
        return Losses()
    return Losses(listed(first_few(lost, NAMED)), tuple(pack_saves.stranded(old.id, old, new)))
