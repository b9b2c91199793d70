"""An online table's console. A line is answered at once, or else once the server has answered."""

from __future__ import annotations

from dataclasses import replace

from game.core.errors import Refused
from game.core.limits import LINE_CHARACTERS
from game.online.replies import Company
from game.online.sitting import Heard, Sitting
from game.saves.format import Line
from game.text.bank import reports
from game.text.console import Json, Reply, help_lines, refusal
from game.text.online import commands, wording
from game.text.online.game_console import OnlineGameConsole
from game.text.online.wording import say
from game.text.reading import words_of

__all__ = ["OnlineGameConsole", "TableConsole"]


def _seating(company: Company) -> object:
    return company.plan, [one.name for one in company.members if one.seat is not None]


class TableConsole:
    """For the whole sitting: the lobby, the talk, and each game in turn."""

    def __init__(self, sitting: Sitting, *, in_window: bool = False) -> None:
        self.sitting, self._in_window = sitting, in_window
        self._game: OnlineGameConsole | None = None
        self._company: Company | None = None
        self._linked = True
        self._moved = False

    @property
    def game(self) -> OnlineGameConsole | None:
        """None in the lobby."""
        seat = self.sitting.seat
        if seat is None or self.sitting.in_lobby:
            return None
        if self._game is None or self._game.seat is not seat:
            self._game = OnlineGameConsole(seat, self.sitting, in_window=self._in_window)
        return self._game

    def submit(self, line: str) -> Reply:
        """If it has asked the server for something, that is among the sitting's `unanswered`."""
        try:
            if len(line) > LINE_CHARACTERS:
                raise Refused(say("long_line", most=LINE_CHARACTERS))
            return self._submit(line)
        except Refused as reason:
            return refusal(reason)

    def _submit(self, line: str) -> Reply:
        sitting, game, typed = self.sitting, self.game, words_of(line)
        verb, rest = commands.split(line) or ("", "")
        if verb == "who" or (game is None and typed in (("look",), ("status",), ("options",))):
            return Reply([*wording.table(sitting), Line(wording.waiting(sitting), "note")])
        if verb == "invite":
            return Reply([self._invitation()])
        if verb:
            sitting.ask(commands.deed(sitting, verb, rest))
            return Reply(())
        helps = wording.words()["commands"]
        if typed[:1] == ("help",) and (topic := " ".join(typed[1:])) in helps:
            return Reply(help_lines(helps, {}, topic))
        if typed == ("help", "table") or (game is None and typed[:1] == ("help",)):
            return Reply(help_lines(helps, {}))
        if typed in (("quit",), ("exit",)):
            return Reply([Line(say("come_back", invitation=sitting.key.invitation))], quits=True)
        if game is None:
            raise Refused(say("in_the_lobby"))
        reply = game.submit(line)
        return reply.then(Reply([Line(say("tip"), "note")])) if typed == ("help",) else reply

    def _invitation(self) -> Line:
        return Line(say("invitation", invitation=self.sitting.key.invitation), "good")

    def tell(self, heard: Heard) -> Reply:
        """What one arrival brought. `sum_up` says where a run of them has left things."""
        sitting = self.sitting
        if sitting.latest is None or sitting.ended:
            return Reply(())
        before, self._company = self._company, sitting.company
        lines = [wording.remark(one) for one in heard.remarks]
        lines += wording.comings_and_goings(before, sitting.company) if before else []
        if sitting.linked != self._linked:
            self._linked = sitting.linked
            lines.append(Line(say("link_up" if sitting.linked else "link_down"), "warning"))
        if sitting.is_host and (before and before.last_removed) != sitting.company.last_removed:
            lines.append(self._invitation())
        if before is None or heard.new_game:
            lines += [*wording.table(sitting), Line(say("tip"), "note")]
            may_rename = (
                sitting.in_lobby and not sitting.expects_more and sitting.me.seat is not None
            )
            lines += [Line(say("name_tip"), "note")] if may_rename and not self._in_window else []
        elif sitting.in_lobby and not (self._in_window or sitting.expects_more or heard.remarks):
            lines += wording.table(sitting) if _seating(before) != _seating(sitting.company) else []
        seats_changed = before and (before.covered, before.plan) != (
            sitting.company.covered,
            sitting.company.plan,
        )
        self._moved |= bool(heard.events or seats_changed or before is None or heard.new_game)
        if heard.refusal:
            return Reply([*lines, Line(heard.refusal, "warning")], ok=False)
        game = self.game
        if game and heard.new_game and not self._in_window:
            lead = reports.status if game.seat.begun else reports.briefing
            lines += [*game.recap(heard), *lead(game.seat)]
        return Reply(lines).then(game.tell(heard) if game else Reply(()))

    def sum_up(self, told: Reply) -> Reply:
        """Adds whose move it is, if that may have changed."""
        moved, self._moved = self._moved, False
        if self.game:
            follows = self.game.where_that_leaves_us(told) if moved else told
            return replace(follows, ok=told.ok)
        waiting = [Line(wording.waiting(self.sitting), "note")] if told.lines or moved else []
        return replace(told, lines=[*told.lines, *waiting])

    def completions(self, typed: str) -> list[str]:
        own = [verb for verb in wording.words()["commands"] if verb.startswith(typed.lower())]
        return [*(self.game.completions(typed) if self.game else ()), *own]

    def as_json(self) -> tuple[list[Json], Json]:
        """Every key is promised for good; add, never change."""
        sitting = self.sitting
        assert sitting.latest
        options, view = self.game.as_json() if self.game else ([], {"mode": "lobby", "over": False})
        members = [
            {"name": one.name, "seat": one.seat, "here": one.here, "host": one.id == 0}
            for one in sitting.company.members
        ]
        return options, view | {
            "table": {
                "you": sitting.me.seat,
                "members": members,
                "empty": wording.empty_seats(sitting),
                "covered": list(sitting.company.covered),
                "waiting": list(wording.waited_on(sitting)),
                "seconds_left": sitting.latest.seconds_left,
                "seeded": sitting.company.seeded,
                "linked": sitting.linked,
                "seed": sitting.latest.seed or None,
                "packs": [
                    {"id": x.id, "title": x.title, "version": x.version} for x in sitting.packs
                ],
            }
        }
