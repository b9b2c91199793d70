"""One bank job being played: the rules, the board as a map, and the story so far."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, cast

from msgspec.structs import replace

from game.content.bank import board
from game.content.bank.box import check_cards, crew, shipped_box
from game.content.bank.rules_files import SHIPPED, read_levers
from game.content.bank.tiles import folder
from game.content.premises import Premises
from game.core.command import Command
from game.core.errors import FileFault
from game.core.invariants import check_number_bounds
from game.core.rules import Event, apply_whole
from game.play.orders import new_seed
from game.play.running import RunningGame
from game.play.session import STORY_SAVED
from game.rules.bank.box import GameBox, Occupant, Setup
from game.rules.bank.dealing import Undealable
from game.rules.bank.full.components import SecretCards
from game.rules.bank.game import Bank, Move
from game.rules.bank.invariants import check_saved
from game.rules.bank.levers import Part
from game.rules.bank.view import View
from game.saves.format import Line, SavedBank
from game.tiled.soundness import require_sound

PARTNER = "careful"


def default_seats(players: int, bots: int = 0, bot: str = PARTNER) -> tuple[Occupant, ...]:
    """The characters in the box's order. The last seats are the bots."""
    characters = list(crew().characters.items())[:players]
    return tuple(
        Occupant(character.name, id, bot if number >= players - bots else "")
        for number, (id, character) in enumerate(characters)
    )


def set_up(
    seats: Sequence[Occupant],
    rules: str,
    mission: str | None,
    seed: str | None,
    without: Iterable[Part] = (),
) -> Setup:
    """With the first mission and a new seed, unless given. Raises `FileFault` for bad rules."""
    return Setup(
        seats=tuple(seats),
        mission=mission or next(iter(crew().missions)),
        # A path may hold bytes that are not UTF-8, which no save can store.
        rules=rules.lower()
        if rules.lower() in SHIPPED
        else rules.encode(errors="replace").decode(),
        levers=replace(read_levers(rules), **dict.fromkeys(without, False)),
        seed=new_seed() if seed is None else seed,
    )


def open_bank(box: GameBox, setup: Setup) -> Bank:
    """Raises `FileFault` if a designer's tiles cannot be fitted together."""
    try:
        return Bank(box, setup)
    except Undealable:
        why = "these tiles do not fit together. Give most of them three or four doors."
        raise FileFault(folder() / "tiles", why) from None


class Match(RunningGame):
    def __init__(self, setup: Setup, box: GameBox | None = None) -> None:
        super().__init__()
        self.game = open_bank(box or shipped_box(), setup)
        self.moves_made = 0
        self.commands: list[str] = []
        self.story: list[Line] = []
        self._refresh()

    def afresh(self) -> Match:
        """The same game, with the same dice, before its first move."""
        match = Match(self.game.setup, self.game.box)
        match.premises = self.premises
        return match

    def _refresh(self) -> None:
        self.view: View = self.game.view(None)
        """What the whole table may see. A seat's secrets are asked for by `secret`."""
        self.options: list[Move] = self.game.options(self.view.seat)

    @cached_property
    def premises(self) -> Premises:
        return board.premises(board.lay_out(self.game.layout), self.game.layout)

    def secret(self, seat: int) -> SecretCards | None:
        evening = self.game.view(seat).evening
        return evening.secret if evening else None

    @property
    def begun(self) -> bool:
        return self.moves_made > 0

    @property
    def acting(self) -> Occupant:
        return self.game.setup.seats[self.view.seat]

    def play(self, command: Command) -> list[Event]:
        """Raises `Refused`, having changed nothing."""
        events = apply_whole(self.game, command)
        self.moves_made += 1
        self.commands.append(str(command))
        self._refresh()
        return events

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
        )

    @classmethod
    def from_save(cls, saved: SavedBank, file: object) -> Match:
        """Raises `FileFault`."""
        check_cards(saved.box, file)
        try:
            require_sound(saved.map)
            check_number_bounds((saved.box, saved.setup))
            match = cls(saved.setup, saved.box)
            check_saved(match.game, saved.world)
            match.premises = board.premises(saved.map, match.game.layout, file)
            match.game.restore(dict(saved.world))
            match._refresh()
        except (LookupError, ValueError, StopIteration) as error:
            raise FileFault(file, f"the save does not fit its own board ({error!r}).") from error
        match.commands = list(saved.commands)
        match.moves_made, match.story = saved.moves_made, list(saved.story)
        return match
