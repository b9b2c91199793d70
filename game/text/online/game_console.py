"""The bank's console, for a seat whose game is on a server."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.core.command import Command
from game.core.errors import Refused
from game.core.reasons import Reason
from game.online.sitting import Heard, Sitting
from game.saves.format import Line
from game.seats.bank import BankSeat
from game.text.bank import as_json, calling, parser
from game.text.bank.console import BankConsole
from game.text.bank.narrator import narrate
from game.text.console import Json, Reply, help_lines, refusal
from game.text.online import wording
from game.text.online.wording import say
from game.text.reading import Words


class OnlineGameConsole(BankConsole):
    """For one seat of one game. It posts a move, and tells of it when the server does."""

    def __init__(self, seat: BankSeat, sitting: Sitting, *, in_window: bool = False) -> None:
        super().__init__(seat, in_window=in_window)
        self.sitting = sitting
        self._asked: object = None
        """The face-down choice that has been put to the player, until they have made it."""

    @property
    def _waits(self) -> bool:
        return self.seat.update.acting is None and not self.seat.view.over

    def _read(self, line: str) -> Command | Reply:
        if not calling.is_call(line):
            verb, _ = parser.split(self.seat, line)
            about_a_move = verb in ("options", "hint") or verb not in parser.free(self.seat)
            if about_a_move and self._waits:
                if verb in ("options", "hint"):
                    return Reply(self._why_wait())
                raise Refused(" ".join(line.text for line in self._why_wait()))
        elif self.sitting.me.seat is None:
            raise Refused(Reason("online.watching"))
        return super()._read(line)

    def _free(self, verb: str, rest: Words, line: str) -> Reply:
        if verb == "save":
            raise Refused(Reason("online.kept_there"))
        reply = super()._free(verb, rest, line)
        return replace(reply, lines=self._helps_online(reply.lines)) if verb == "help" else reply

    def _helps_online(self, lines: Sequence[Line]) -> list[Line]:
        """There are no files here, and nobody has to look away."""
        free, cards = parser.free(self.seat), {"cards": say("cards_help")}
        usual = dict(zip(help_lines({}, free), free, strict=True))
        kept = [line for line in lines if usual.get(line) not in ("save", "record")]
        return [help_lines({}, cards)[0] if usual.get(x) == "cards" else x for x in kept] or [
            Line(Reason("online.kept_there"))
        ]

    def _why_wait(self) -> list[Line]:
        covered = self.sitting.me.seat in self.sitting.company.covered
        told = (wording.waiting(self.sitting), say("take_back") if covered else "")
        return [Line(text, "note") for text in told if text]

    def play(self, command: Command, sender: int | None = None) -> Reply:
        try:
            self.seat.send(command)
        except Refused as reason:
            return refusal(reason)
        return Reply(())

    def tell(self, heard: Heard) -> Reply:
        return self._tell(heard.events)

    def recap(self, heard: Heard) -> list[Line]:
        """It goes into the story too."""
        if lines := narrate(self.seat, heard.recap):
            lines.insert(0, Line(say("recap"), "note"))
            self.seat.story += lines
        return lines

    def where_that_leaves_us(self, told: Reply) -> Reply:
        """A choice is put once, however many others play their cards meanwhile."""
        view, asked = self.seat.view, self._asked
        self._asked = None
        if view.full and view.face_down and not self._waits:
            self._asked = view.full.act, view.round, view.full.vote
        return told if self._asked and self._asked == asked else self._follow(told)

    def _follow(self, reply: Reply, *, look: bool = False) -> Reply:
        if self._waits:
            return replace(reply, lines=[*reply.lines, *self._why_wait()])
        reply = super()._follow(reply, look=look)
        left = self.sitting.latest and self.sitting.latest.seconds_left
        after = (
            say("rematch") if self.seat.view.over else left and say("seconds_left", seconds=left)
        )
        return replace(reply, lines=[*reply.lines, *([Line(after, "note")] if after else [])])

    def _prompt(self) -> list[Line]:
        return self._why_wait() if self._waits else super()._prompt()

    def as_json(self) -> tuple[list[Json], Json]:
        options, view = super().as_json()
        cards = next(iter(self.seat.update.secrets.values()), None)
        if "secret" in view and not self.seat.view.over:
            view["secret"] = cards and as_json.secret_cards(cards)
        return options, view
