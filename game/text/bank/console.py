"""The bank job's console: its moves, its bots and its free commands."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.rules.bank import events as e
from game.saves.format import Line
from game.seats.bank import BankSeat
from game.text.bank import as_json, board, describe, evening, hints, parser, reports
from game.text.bank.narrator import narrate
from game.text.console import Console, Json, Reply, refusal
from game.text.reading import Words


class BankConsole(Console):
    """In the window, bots wait to be asked, so that their moves can be watched."""

    mode = "bank"
    seat: BankSeat

    def __init__(self, seat: BankSeat, *, in_window: bool = False) -> None:
        super().__init__(seat, in_window=in_window)
        self._handed_over_at: int | None = None
        """The move for which the acting seat has asked for its cards."""

    def opening(self) -> Reply:
        match = self.seat
        if match.view.over:
            return Reply(reports.result(match))
        lead = reports.status(match) if match.begun else reports.briefing(match)
        if self.in_window:
            return Reply(lead)
        tip = Line("`options` lists your moves, `map` draws the board, and `hint` advises.", "note")
        act = None if match.begun else reports.other_act(match.view)
        heading = [evening.heading(match, act)] if act else []
        return self._follow(Reply([*lead, tip, *heading]), look=True)

    def submit(self, line: str, vet: Callable[[Command], bool] | None = None) -> Reply:
        match = self.seat
        guarded, moves_made = self._face_down and self._shared, match.moves_made
        private = self.in_window or self._handed_over_at == moves_made
        reply = super().submit(line, vet)
        if not guarded or (reply.ok and match.moves_made == moves_made):
            return reply
        # Even a line that is refused shows what its seat meant to play.
        return replace(reply, face_down=True, secret=private and not reply.ok)

    @property
    def _face_down(self) -> bool:
        act = self.seat.view.evening
        return bool(act and act.face_down)

    @property
    def _shared(self) -> bool:
        """Whether anyone is reading who must not see the acting seat's secrets."""
        return (self.at_one_keyboard or self.in_window) and len(evening.people(self.seat)) > 1

    def _hand_over(self) -> Line | None:
        """Whom the keyboard must go to first. The window has a screen of its own for this."""
        match = self.seat
        due = self._face_down and self._shared and self._handed_over_at != match.moves_made
        if not due or self.in_window:
            return None
        return evening.says("hand_over", "warning", name=match.acting.name)

    def _prompt(self) -> list[Line]:
        match = self.seat
        if hand_over := self._hand_over():
            return [hand_over]
        seat = match.view.seat
        alone = self._face_down and evening.people(match) == [seat] and not self.in_window
        return [*(evening.own_cards(match, seat) if alone else ()), *reports.prompt(match)]

    def _cards(self) -> Reply:
        match, people = self.seat, evening.people(self.seat)
        if match.view.over:
            return Reply(evening.reveal(match))
        if self.in_window and self._shared:
            raise Refused(evening.says("cards_in_window").text)
        seat = people[0] if len(people) == 1 else match.view.seat
        if seat not in people:
            raise Refused(evening.says("whose_cards").text)
        self._handed_over_at = match.moves_made
        moves = reports.prompt(match) if self._face_down and not self.in_window else []
        secret = self._shared or self.in_window
        return Reply([*evening.own_cards(match, seat), *moves], secret=secret)

    def play(self, command: Command, sender: int | None = None) -> Reply:
        try:
            reply = self._tell(self.seat.send(command, sender))
        except Refused as reason:
            helpful = not (self.in_window or self.seat.view.over)
            return refusal(f"{reason} {parser.alternatives(self.seat) if helpful else ''}")
        return reply if self.in_window else self._follow(reply)

    def asks_for_secrets(self, line: str) -> bool:
        """Whether it means `cards`, which the window answers by itself."""
        try:
            verb, _ = parser.split(self.seat, line)
        except Refused:
            return False
        return verb == "cards" and verb in parser.free(self.seat)

    def bot_move(self) -> Reply | None:
        """Lets a bot move. None when a person must act, or the game is over."""
        events = self.seat.poll()
        return None if events is None else self._tell(events)

    def as_json(self) -> tuple[list[Json], Json]:
        return as_json.options(self.seat), as_json.view(self.seat)

    def _tell(self, events: list[Event]) -> Reply:
        lines = narrate(self.seat, events)
        self.seat.story += lines
        return Reply(lines, events=events)

    def _follow(self, reply: Reply, *, look: bool = False) -> Reply:
        """Let the bots move, then say where that leaves whoever is next."""
        match, lines, events = self.seat, list(reply.lines), list(reply.events)
        while moved := self.bot_move():
            lines += moved.lines
            events += moved.events
        view = match.view
        if view.over:
            return Reply([*lines, *reports.result(match)], events=events)
        if reports.other_act(view):
            return Reply([*lines, *self._prompt()], events=events)
        here = view.robbers[view.seat].room
        if look:
            lines += reports.look(match, here)
        elif not view.card and any(isinstance(x, e.Moved | e.TurnBegan | e.Chose) for x in events):
            lines += reports.surroundings(match, here, contents=not _just_found(here, events))
        return Reply([*lines, *reports.prompt(match)], events=events)

    def _read(self, line: str) -> Command | Reply:
        match = self.seat
        verb, rest = parser.split(match, line)
        if verb in parser.free(match):
            return self._free(verb, rest, line)
        if match.acting.bot and not match.view.over:
            raise Refused(f"Wait for {match.acting.name} to move.")
        if hand_over := self._hand_over():
            raise Refused(hand_over.text)
        return parser.parse(match, verb, rest)

    def _typeable(self) -> list[str]:
        # Completing `sk` would leave `skim` on a screen that others may see.
        moves = [] if self._face_down and self._shared else parser.open_moves(self.seat)
        return [*map(str, moves), *parser.free(self.seat)]

    def _free(self, verb: str, rest: Words, line: str) -> Reply:
        match = self.seat
        if verb == "cards":
            return self._cards()
        if verb == "look" and not rest and (act := reports.other_act(match.view)):
            return Reply([evening.heading(match, act), *self._prompt()])
        if verb == "look":
            return Reply(reports.look(match, parser.room_meant(match, verb, rest)))
        if verb == "hint":
            return Reply([Line(hints.hint(match, typed=True))])
        if verb == "help":
            return Reply(_help(match, rest))
        tell = {"map": board.draw, "status": reports.status, "options": reports.options}
        return Reply(tell[verb](match)) if verb in tell else super()._free(verb, rest, line)


def _just_found(room: str, events: list[Event]) -> bool:
    return any(isinstance(event, e.RoomRevealed) and event.room == room for event in events)


def _help(match: BankSeat, rest: Words) -> list[Line]:
    helps = {verb: describe.action_help(match, Command(verb)) for verb in parser.moves(match)}
    for act, verbs in (("huddle", describe.HAT_CARDS), ("split", describe.SPLIT_CARDS)):
        when = evening.says(f"when.{act}").text
        helps |= {verb: f"{when} {helps[verb]}" for verb in verbs if verb in helps}
    helps["move"] += " Type `move b3`, `move north`, `n`, or `move` and a face-up room's name."
    helps["choose"] += " A chase card too." * match.view.levers.getaway + " Type `1`, `2` or `3`."
    helps |= {verb: f"{text} Free." for verb, text in parser.free(match).items()}
    if rest:
        typed = " ".join(rest)
        verb = typed if typed in helps else parser.split(match, typed)[0]
        if verb not in helps:
            raise Refused(f"There is no help on `{verb}`. `help` by itself lists every verb.")
        return [Line(f"{verb}: {helps[verb]}")]
    view = match.view
    summary = (
        f"{describe.mission(match)} A turn is {view.levers.action_points} actions. Noisy ones add "
        f"tension: at {view.tension_max} the alarm sounds, and a police countdown starts."
    )
    return [Line(summary), *(Line(f"{verb}: {text}", "note") for verb, text in helps.items())]
