"""A game as the window shows it: a move at a time, however quickly the moves arrive."""

from __future__ import annotations

from collections import deque

from msgspec.structs import replace

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.core.reasons import Reason
from game.gui.online.words import plain, plain_name
from game.hosts.bank import BankFixed, BankUpdate
from game.hosts.host import Response
from game.online.remote import RemoteHost
from game.online.requests import MakeMove
from game.online.sitting import Sitting
from game.play.seating import PARTNER
from game.rules.bank.verbs import CALL

HURRIED_FROM, FASTEST = 4, 5.0
"""Each so many moves in the queue add the usual speed again, up to so many times it."""
SKIPPED_FROM = 30
"""With so many in the queue, moves are told and not acted out."""


class Feed(RemoteHost):
    """The sitting is always up to date. This stays behind it, until each move has been polled."""

    def __init__(self, sitting: Sitting, fixed: BankFixed) -> None:
        super().__init__(sitting, fixed)
        assert sitting.latest and sitting.latest.update
        self.queue: deque[Response] = deque()
        self._shown = self._newest = sitting.latest.update
        self._offered = False
        self.take([])

    def fixed(self) -> BankFixed:
        """A seat that a bot is keeping shows as a bot's."""
        fixed, covered = super().fixed(), self.sitting.company.covered
        crew = tuple(
            replace(who, name=plain_name(who.name), bot=who.bot or PARTNER * (seat in covered))
            for seat, who in enumerate(fixed.crew)
        )
        return replace(fixed, crew=crew)

    def take(self, events: list[Event]) -> None:
        """What has just arrived. Chat alone changes nothing here."""
        latest, newest = self.sitting.latest, self._newest
        assert latest and latest.update
        self.seed, update = plain(latest.seed), latest.update
        if events or (update.moves_made, update.acting) != (newest.moves_made, newest.acting):
            self.queue.append(Response(events, update))
            self._newest = update

    @property
    def moving(self) -> bool:
        """Whether a move of ours is on its way."""
        return any(isinstance(deed, MakeMove) for deed in self.sitting.unanswered.values())

    @property
    def _may_offer(self) -> bool:
        # Someone else's face-down card changes nothing about our own.
        behind = self._lapsed if self._shown.view.face_down else self.queue
        return self._shown.acting is not None and not (self.moving or behind)

    @property
    def _lapsed(self) -> bool:
        """Whether the choice on the screen is one that the table has moved on from."""
        return any(step.update.acting is None for step in self.queue)

    @property
    def has_more(self) -> bool:
        return bool(self.queue) or self._offered != self._may_offer

    @property
    def pace(self) -> float:
        """How many times faster than usual to act moves out: more if our clock is running."""
        pressed = self._newest.acting is not None and self.sitting.company.clock and self.queue
        return min(FASTEST, 1 + len(self.queue) / HURRIED_FROM + 2 * bool(pressed))

    @property
    def far_behind(self) -> bool:
        return len(self.queue) >= SKIPPED_FROM

    def update(self) -> BankUpdate:
        self._offered = self._may_offer
        return self._shown if self._offered else replace(self._shown, moves=(), acting=None)

    def poll(self) -> Response | None:  # type: ignore[override]
        if not self.has_more:
            return None
        events, self._shown = self.queue.popleft() if self.queue else ([], self._shown)
        return Response(events, self.update())

    def send(self, seat: int, command: Command) -> Response:
        if command.verb != CALL and (self._lapsed or not self._offered):
            raise Refused(Reason("online.stale" if self._offered else "core.wait"))
        for move in self._shown.moves:
            if move.command == command and move.blocked:
                raise Refused(move.blocked)
        return super().send(seat, command)
