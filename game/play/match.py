"""One bank job being played: the rules, the board as a map, and the story so far."""

from __future__ import annotations

from functools import cached_property
from typing import Any, cast

from msgspec.structs import replace

from game.content.bank import board
from game.content.bank.box import check_cards, shipped_box
from game.content.bank.finale import check_finale
from game.content.bank.tiles import folder
from game.content.premises import Premises
from game.core.errors import FileFault, Refused
from game.core.invariants import check_number_bounds
from game.core.reasons import Reason
from game.play.running import STORY_SAVED, RunningJob
from game.play.seating import default_seats, set_up
from game.rules.bank.box import GameBox, Occupant, Setup
from game.rules.bank.dealing import MOST_LAID, Undealable
from game.rules.bank.forecast import Forecast
from game.rules.bank.full.view import Hand
from game.rules.bank.game import Bank
from game.rules.bank.invariants import check_saved
from game.rules.bank.view import View
from game.saves.format import RecordedResult, SavedBank
from game.tiled.soundness import require_sound

__all__ = ["Match", "default_seats", "open_bank", "set_up"]


def open_bank(box: GameBox, setup: Setup) -> Bank:
    """Raises `FileFault` if a designer's tiles cannot be fitted together."""
    try:
        return Bank(box, setup)
    except Undealable:
        why = "these tiles do not fit together. Give most of them three or four doors."
        raise FileFault(folder() / "tiles", why) from None


class Match(RunningJob[Bank, View, Forecast]):
    mode = "bank"

    def __init__(self, setup: Setup, box: GameBox | None = None) -> None:
        super().__init__(open_bank(box or shipped_box(), setup))

    def afresh(self) -> Match:
        match = Match(self.game.setup, self.game.box)
        match.premises = self.premises
        return match

    @property
    def seed(self) -> str:
        return self.game.setup.seed

    @cached_property
    def premises(self) -> Premises:
        return board.premises(board.lay_out(self.game.layout), self.game.layout.building)

    def secret(self, seat: int) -> Hand | None:
        return self.game.secret(seat)

    @property
    def acting(self) -> Occupant:
        return self.game.setup.seats[self.view.seat]

    def result(self) -> RecordedResult:
        view = self.view
        return {"over": view.over, "won": view.won, "loot": view.loot, "round": view.round}

    def require_recordable(self) -> None:
        if self.view.full and not self.over:
            raise Refused(Reason("bank.unrecordable"))

    def to_save(self) -> SavedBank:
        setup, view = self.game.setup, self.view
        return SavedBank(
            summary=f"{view.mission.title}: crew of {len(setup.seats)}, round {view.round}",
            box=self.game.box,
            setup=setup,
            world=cast(Any, self.game.snapshot()),
            moves_made=self.moves_made,
            story=tuple(self.story[-STORY_SAVED:]),
            map=self.premises.saved_tiles,
            commands=tuple(self.commands),
            senders=self.senders,
        )

    @classmethod
    def from_save(cls, saved: SavedBank, file: object) -> Match:
        """Raises `FileFault`."""
        check_cards(saved.box, file)
        if finale := saved.setup.finale:
            check_finale({"knack": finale.knack}, finale.favours, file)
        try:
            require_sound(saved.map)
            check_number_bounds((saved.box, saved.setup))
            every_tile = sum(item.kind == "Room" for item in saved.map.objects()) > MOST_LAID
            try:
                match = cls(replace(saved.setup, every_tile=every_tile), saved.box)
            except FileFault:
                raise ValueError("its tiles cannot be dealt") from None
            check_saved(match.game, saved.world)
            match.premises = board.premises(saved.map, match.game.layout.building, file)
            match.game.restore(dict(saved.world))
            match.check_playable()
        except (LookupError, ValueError, StopIteration) as error:
            raise FileFault(file, f"the save does not fit its own board ({error!r}).") from error
        match.commands, match.senders = list(saved.commands), dict(saved.senders)
        match.moves_made, match.story = saved.moves_made, list(saved.story)
        return match
