"""A scene's console: its moves, and its free commands."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.content.scenes.site import SceneSite
from game.core.command import Command
from game.core.errors import FileFault, Refused
from game.play import scene_maps
from game.play.orders import UNLIMITED, Orders
from game.saves.format import Line
from game.scene.events import Moved
from game.seats.scene import SceneSeat
from game.text.console import OPENING_TIP, Console, Json, Reply, help_lines, refusal
from game.text.reading import Words
from game.text.scenes import advice, as_json, parser, reports, wording
from game.text.scenes.wording import say
from game.text.starting import start_notice

if TYPE_CHECKING:
    from game.play.reloading import FileWatch


class SceneConsole(Console):
    mode = "scene"
    seat: SceneSeat
    orders: Orders | None = None
    """For a restart. Without them it is the same class, with a new seed."""
    _watch: FileWatch[SceneSite] | None = None

    def watch(self, file: Path) -> None:
        """Restart on this map whenever it has been saved since the last line."""
        self._watch = scene_maps.watch(file)

    def restart(self, site: SceneSite) -> None:
        """On a new version of the map."""
        host = self.seat.host
        self.seat = SceneSeat(host.restarted(site, self.orders or host.orders_again()))

    def _reloaded(self) -> Reply | None:
        try:
            if not (site := self._watch and self._watch.saved_again()):
                return None
        except FileFault as fault:
            return refusal(f"{fault}\n{say('last_good')}")
        self.restart(site)
        return Reply([Line(say("restarts"), "warning"), *self.opening().lines])

    def opening(self) -> Reply:
        seat = self.seat
        if seat.view.over:
            return Reply(reports.result(seat))
        told = [Line(notice, "note")] if (notice := self.start_notice()) else []
        lines = [*reports.briefing(seat), *told, *reports.look(seat), reports.dials(seat)]
        return Reply([*lines, *self._hint(), OPENING_TIP])

    def start_notice(self) -> str:
        host, asked = self.seat.host, self.orders.room if self.orders else ""
        return "" if self.seat.view.turn else start_notice(host.site, asked, host.start_room)

    def _hint(self) -> list[Line]:
        return [Line(advice.hint(self.seat), "note")] if self.seat.view.hint else []

    def _read(self, line: str) -> Command | Reply:
        if reloaded := self._reloaded():
            return reloaded
        if command := parser.listed_move(self.seat, line):
            return command
        verb, rest = parser.split(self.seat, line)
        if verb in parser.typing().free:
            return self._free(verb, rest, line)
        return parser.parse(self.seat, verb, rest)

    def play(self, command: Command, sender: int | None = None) -> Reply:
        seat, before = self.seat, self.seat.view
        try:
            events = seat.send(command)
        except Refused as reason:
            return refusal(reason)
        lines = wording.narrate(seat, events)
        seat.story += lines
        if self.in_window:
            return Reply(lines, events=events)
        if seat.view.over:
            return Reply([*lines, *reports.result(seat)], events=events)
        moved = any(isinstance(event, Moved) for event in events)
        room = reports.contents(seat) if moved else reports.comings_and_goings(seat, before, lines)
        lines = [*lines, *room, reports.dials(seat)]
        is_new = seat.view.hint and seat.view.hint.key != (before.hint and before.hint.key)
        return Reply([*lines, *(self._hint() if is_new else ())], events=events)

    def as_json(self) -> tuple[list[Json], Json]:
        return as_json.state(self.seat)

    def _typeable(self) -> list[str]:
        moves = [str(move.command) for move in self.seat.options if not move.blocked]
        return [*moves, *parser.typing().free]

    def afterword(self) -> list[Line]:
        return reports.timeline(self.seat, self.seat.host.debrief())[-1:]

    def _free(self, verb: str, rest: Words, line: str) -> Reply:
        seat = self.seat
        if verb in ("quit", "save", "record"):
            return super()._free(verb, rest, line)
        if verb in ("debrief", "par") and not seat.view.over:
            raise Refused(say("not_over"))
        if verb == "debrief":
            return Reply(reports.timeline(seat, seat.host.debrief()))
        if verb == "hint":
            return Reply([Line(say("over")) if seat.view.over else Line(advice.hint(seat), "note")])
        told = {"look": reports.look, "status": reports.status, "notes": reports.notes}
        if tell := {**told, "map": reports.plan}.get(verb):
            return Reply(tell(seat))
        answers = {
            "help": self._help,
            "options": self._options,
            "forecast": self._forecast,
            "rewind": self._rewind,
            "par": self._par,
        }
        return Reply(answers[verb](rest))

    def _help(self, rest: Words) -> list[Line]:
        book, topic = self.seat.book, " ".join(rest)
        if topic == "rules":
            return reports.manual(self.seat)
        if dial := next((row for row in book.dials.values() if row.label.lower() == topic), None):
            return [Line(f"{dial.label}: {dial.help}")]
        moves = {verb: row.help for verb, row in book.verbs.items()}
        verb = parser.verbs(book.kind).phrases.get(rest, topic)
        return help_lines(moves, parser.typing().free, verb)

    def _options(self, rest: Words) -> list[Line]:
        seat = self.seat
        if not rest:
            return reports.options(seat)
        verb = parser.verbs(seat.book.kind).phrases.get(rest[:1])
        moves = (
            parser.about(seat, rest[1:] if verb else rest) if rest[bool(verb) :] else seat.options
        )
        return reports.options(seat, [m for m in moves if verb in (None, m.command.verb)])

    def _forecast(self, rest: Words) -> list[Line]:
        if not rest:
            raise Refused(say("forecast_what"))
        seat, line = self.seat, " ".join(rest)
        if (command := parser.listed_move(seat, line)) is None:
            verb, rest = parser.split(seat, line)
            if verb in parser.typing().free:
                return [Line(say("free", verb=verb))]
            command = parser.parse(seat, verb, rest)
        return [Line(wording.weigh(seat, seat.weigh(command)))]

    def _rewind(self, rest: Words) -> list[Line]:
        seat = self.seat
        text, rewinds = say("rewound", command=seat.rewind()), seat.update.rewinds
        left = "" if rewinds == UNLIMITED else f" {say('rewinds_left', rewinds=rewinds)}"
        seat.story.append(line := Line(text + left, "note"))
        return [line] if self.in_window else [line, *reports.look(seat), reports.dials(seat)]

    def _par(self, rest: Words) -> list[Line]:
        _, run = self.seat.host.par()
        if run.commands is None:
            return [Line(say("no_par"))]
        return [Line(say("par", turns=run.turns, commands="; ".join(map(str, run.commands))))]
