"""What the screens of online play can ask for."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.rules.bank.box import Setup


class HostOnline(NamedTuple):
    setup: Setup | None = None
    """What the lobby starts from."""
    seed: str = ""


class JoinOnline(NamedTuple):
    """It lists the tables to come back to as well."""


class ShowCompany(NamedTuple):
    """At a table: who is here, and the chat."""

    typing: bool = False


class PauseOnline(NamedTuple):
    pass


class LeaveTable(NamedTuple):
    """The player has been told what that means."""
