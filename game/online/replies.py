"""What a server sends to a player."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal, Union

import msgspec

from game.core.events import Event
from game.core.reasons import Reason
from game.hosts.bank import BankFixed, BankHost, BankUpdate
from game.online.parcel import Choices, PackLabel, Pictures
from game.online.requests import (
    CHAT_CHARACTERS,
    PROTOCOL,
    Message,
    Name,
    Number,
    ShortText,
    TablePlan,
)

if TYPE_CHECKING:
    BankEvent = Event
else:
    _named = (one for module in BankHost.messages[2] for one in vars(module).values())
    _kinds = (one for one in _named if isinstance(one, type) and issubclass(one, Event))
    BankEvent = Union[tuple(kind for kind in _kinds if not kind.__subclasses__())]  # noqa: UP007

Happening = Literal[
    "said", "pointed", "joined", "watching", "covered", "handed_back", "removed", "timed_out"
]


class MemberView(msgspec.Struct, frozen=True):
    id: Number
    name: Name
    seat: Number | None
    """None for a watcher."""
    here: bool


class Remark(msgspec.Struct, frozen=True):
    """Something said or done at the table that is no part of the game."""

    what: Happening
    name: Name
    text: Annotated[str, msgspec.Meta(max_length=CHAT_CHARACTERS)] = ""
    """The words said, or the room pointed at."""
    seat: Number | None = None


class Company(msgspec.Struct, frozen=True, kw_only=True):
    """Who is at the table. The host is member 0."""

    members: tuple[MemberView, ...]
    covered: tuple[Number, ...]
    """People's seats that a bot is playing."""
    game: Number
    """From 1. It is that of the last game, in the lobby."""
    seeded: bool
    """The host chose this game's seed, and so could know its secrets."""
    clock: Number
    plan: TablePlan | None
    """In the lobby."""
    last_removed: Number = 0
    """The member whose removal gave the table its present invitation, or 0."""


class ParcelWanted(Message, frozen=True):
    """The table is new, and there is room for it."""


class TablePacks(Message, frozen=True):
    """At a table that has packs, it comes before anyone's first `TableChanged`."""

    packs: tuple[PackLabel, ...]
    choices: Choices
    pictures: Pictures


class Dealt(Message, frozen=True):
    """Comes before the first `TableChanged` of a game."""

    game: Number
    fixed: BankFixed


class TableChanged(Message, frozen=True, kw_only=True):
    seen: Number
    you: Number
    company: Company
    update: BankUpdate | None
    """None in the lobby."""
    events: list[BankEvent]
    remarks: list[Remark]
    """With `events`, all since the last of these, even if that came by another link."""
    recap: tuple[BankEvent, ...] = ()
    """For whoever arrives in mid-game, and so gets no `events`: the last few that they missed."""
    more: bool = False
    """The server is about to move on by itself, as when a bot is next."""
    seconds_left: Number | None = None
    """On the clock of whoever has been waited on longest."""
    seed: ShortText = ""
    """Once the game is over."""
    done: str = ""
    """The id of this member's request, now that it is stored."""


class Declined(Message, frozen=True):
    id: str
    why: Reason


class ShutOut(msgspec.Struct, frozen=True, tag=True):
    """The last message on a link. Its shape never changes, so any version can read it."""

    why: Annotated[str, msgspec.Meta(max_length=100)]
    """A key in reasons/online.toml."""
    version: int = PROTOCOL


Reply = ParcelWanted | TablePacks | Dealt | TableChanged | Declined | ShutOut
PASSING = ("too_fast", "too_many", "store")
"""Reasons for being shut out that are worth trying again after."""
