"""What a player sends to a server. The server stores these, so a new field needs a default."""

from __future__ import annotations

from pathlib import PurePath
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.core.command import Command
from game.rules.bank.box import Occupant, Setup
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS, Levers

PROTOCOL = 1
"""Raise it whenever a message changes shape, the bank's view and events included."""
NAME_CHARACTERS, CHAT_CHARACTERS, SHORT_TEXT = 24, 300, 200
LONGEST_CLOCK = 7 * 24 * 60 * 60

Secret = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32}\Z")]
TableId = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{12}\Z")]
Name = Annotated[str, msgspec.Meta(max_length=NAME_CHARACTERS)]
ShortText = Annotated[str, msgspec.Meta(max_length=SHORT_TEXT)]
Number = Annotated[int, msgspec.Meta(ge=0, le=10**9)]


class Message(msgspec.Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class TablePlan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A game as the host has set it up."""

    seats: Annotated[
        tuple[Occupant, ...], msgspec.Meta(min_length=FEWEST_SEATS, max_length=MOST_SEATS)
    ]
    mission: ShortText
    rules: ShortText
    levers: Levers
    clock: Annotated[int, msgspec.Meta(ge=0, le=LONGEST_CLOCK)] = 0
    """The seconds allowed for a move, or 0 for no limit."""

    @classmethod
    def of(cls, setup: Setup, clock: int = 0) -> TablePlan:
        """A rules file goes by its name alone, since its path is the host's own business."""
        rules = PurePath(setup.rules).name[:SHORT_TEXT]
        seats = tuple(replace(who, name=who.name[:NAME_CHARACTERS]) for who in setup.seats)
        return cls(seats, setup.mission, rules, setup.levers, clock)


class NewTable(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    plan: TablePlan
    starts_itself: bool = False
    """As soon as every person's seat is taken."""
    seed: ShortText | None = None
    """For the first game. Everyone is told if the host has chosen it."""
    parcel_bytes: Number = 0
    """The size of what the host's packs bring. It is sent when the server asks for it."""


class Versioned(msgspec.Struct, frozen=True):
    """All that another version's first message is sure to share with ours."""

    version: int


class Hello(Message, frozen=True, kw_only=True):
    """The player makes the table's id, its key and their token, so saying it twice is harmless."""

    version: int = PROTOCOL
    table: TableId
    token: Secret
    key: Secret | None = None
    """From the invitation. Someone who is coming back needs none."""
    opens: NewTable | None = None
    name: Name = ""
    watch: bool = False
    seen: Number = 0
    """How far along the table's log they have been told."""
    game: Number = 0
    """The game whose board they hold."""
    run: Name = ""
    attempt: Number = 0
    """With `run`, these tell a link that was given up, and has come late, from a second window."""


class ParcelPart(Message, frozen=True):
    """The next bytes of a `Parcel`."""

    data: Annotated[bytes, msgspec.Meta(min_length=1)]


class MakeMove(Message, frozen=True):
    seat: Number
    command: Command
    seen: Number
    """A move is refused if it was chosen before this seat's present choice arose."""


class Chat(Message, frozen=True):
    text: Annotated[str, msgspec.Meta(min_length=1, max_length=CHAT_CHARACTERS)]


class PointAt(Message, frozen=True):
    room: ShortText


class Introduce(Message, frozen=True):
    """In the lobby. Whichever is empty stays as it is."""

    name: Name = ""
    character: ShortText = ""


class Arrange(Message, frozen=True):
    plan: TablePlan


class Begin(Message, frozen=True):
    pass


class Cover(Message, frozen=True):
    """Gives an empty seat, or that of someone who is away, to a bot."""

    seat: Number


class HandBack(Message, frozen=True):
    seat: Number


class Remove(Message, frozen=True):
    member: Number
    key: Secret = "0" * 32
    """For a new invitation, since they know the old one. A `Sitting` fills it in."""


class Rematch(Message, frozen=True):
    pass


Deed = MakeMove | Chat | PointAt | Introduce | Arrange | Begin | Cover | HandBack | Remove | Rematch


class Request(Message, frozen=True):
    id: Annotated[str, msgspec.Meta(min_length=1, max_length=32)]
    """One that a member has used before is answered, and not done again."""
    deed: Deed
