"""The bank job's console: its moves, its bots and its free commands."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.rules.bank import events as e
from game.rules.bank.verbs import CALL, FAVOUR, HAT_CARDS, SPLIT_CARDS, VOTE_CARDS
from game.saves.format import Line
from game.seats.bank import BankSeat
from game.text.bank import (
    as_json,
    board,
    calling,
    describe,
    finale,
    full_game,
    hints,
    parser,
    reports,
    talk,
)
from game.text.bank.naming import by_name
from game.text.bank.narrator import narrate
from game.text.console import Console, Json, Reply, help_lines, json_options, refusal
from game.text.reading import Words
from game.text.words import report


class BankConsole(Console):
    """In the window, bots wait to be asked, so that their moves can be watched."""

    mode = "bank"
    seat: BankSeat

    def __init__(self, seat: BankSeat, *, in_window: bool = False) -> None:
        super().__init__(seat, in_window=in_window)
        self._handed_over_at: int | None = None
        """The move for which the acting seat has asked for its cards."""

    def opening(self) -> Reply:
        if self.seat.view.over:
            return Reply(reports.result(self.seat))
        lead = reports.status(self.seat) if self.seat.begun else reports.briefing(self.seat)
        if self.in_window:
            return Reply(lead)
        tip = Line("`options` lists your moves, `map` draws the board, and `hint` advises.", "note")
        act = None if self.seat.begun else self.seat.view.other_act
        heading = [full_game.heading(self.seat, act)] if act else []
        begun = Reply([*lead, tip, *talk.tip(self.seat), *heading])
        return self._named(self._follow(begun, look=True))

    def _named(self, reply: Reply) -> Reply:
        lines = [Line(by_name(self.seat, line.text), line.tone) for line in reply.lines]
        return replace(reply, lines=lines)

    def submit(self, line: str, vet: Callable[[Command], bool] | None = None) -> Reply:
        guarded, moves_made = self._guarded, self.seat.moves_made
        private = self.in_window or self._handed_over_at == moves_made
        reply = self._named(super().submit(line, vet))
        if not guarded or (reply.ok and self.seat.moves_made == moves_made):
            return reply
        # Even a line that is refused shows what its seat meant to play.
        return replace(reply, face_down=True, secret=private and not reply.ok)

    @property
    def _shared(self) -> bool:
        """Whether anyone is reading who must not see the acting seat's secrets."""
        return (self.at_one_keyboard or self.in_window) and self.seat.shared

    @property
    def _guarded(self) -> bool:
        """Whether the next move is face down, and must be kept from others who are reading."""
        return self.seat.view.face_down and self._shared

    def _hand_over(self) -> Line | None:
        """Whom the keyboard must go to first. The window has a screen of its own for this."""
        if self.in_window or not self._guarded or self._handed_over_at == self.seat.moves_made:
            return None
        return full_game.says("hand_over", "warning", name=self.seat.acting.name)

    def _prompt(self) -> list[Line]:
        if hand_over := self._hand_over():
            return [hand_over]
        seat, player = self.seat, self.seat.view.seat
        if seat.view.face_down and seat.fixed.people == (player,) and not self.in_window:
            return full_game.own_cards(seat, player) + reports.prompt(seat)
        return reports.prompt(seat)

    def _cards(self) -> Reply:
        people = self.seat.fixed.people
        if self.seat.view.over:
            return Reply(full_game.reveal(self.seat))
        if self.in_window and self._shared:
            raise Refused(full_game.says("cards_in_window").text)
        player = people[0] if len(people) == 1 else self.seat.view.seat
        if player not in people:
            raise Refused(full_game.says("whose_cards").text)
        self._handed_over_at = self.seat.moves_made
        moves = reports.prompt(self.seat) if self.seat.view.face_down and not self.in_window else []
        secret = self._shared or self.in_window
        return Reply([*full_game.own_cards(self.seat, player), *moves], secret=secret)

    def play(self, command: Command, sender: int | None = None) -> Reply:
        if command.verb == CALL and sender is None:
            sender = calling.caller(self.seat)
        try:
            reply = self._tell(self.seat.send(command, sender))
        except Refused as reason:
            helpful = not (self.in_window or self.seat.view.over or command.verb == CALL)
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
        return json_options(self.seat, as_json.forecast), as_json.view(self.seat)

    def _tell(self, events: list[Event]) -> Reply:
        lines = narrate(self.seat, events)
        self.seat.story += lines
        return Reply(lines, events=events)

    def _follow(self, reply: Reply, *, look: bool = False) -> Reply:
        """Let the bots move, then say where that leaves whoever is next."""
        lines, events = list(reply.lines), list(reply.events)
        while moved := self.bot_move():
            lines += moved.lines
            events += moved.events
        view = self.seat.view
        if view.over:
            return Reply([*lines, *reports.result(self.seat)], events=events)
        if view.other_act:
            return Reply([*lines, *self._prompt()], events=events)
        here = view.me.room
        if look:
            lines += reports.look(self.seat, here)
        elif not view.card and any(isinstance(x, e.Moved | e.TurnBegan | e.Chose) for x in events):
            lines += reports.surroundings(self.seat, here, contents=not _just_found(here, events))
        return Reply([*lines, *reports.prompt(self.seat)], events=events)

    def _read(self, line: str) -> Command | Reply:
        if calling.is_call(line):
            return calling.parse(self.seat, line)
        verb, rest = parser.split(self.seat, line)
        if verb in parser.free(self.seat):
            return self._free(verb, rest, line)
        if verb == FAVOUR and not rest:
            return Reply(finale.hand(self.seat.view))
        if self.seat.acting.bot and not self.seat.view.over:
            raise Refused(f"Wait for {self.seat.acting.name} to move.")
        if hand_over := self._hand_over():
            raise Refused(hand_over.text)
        return parser.parse(self.seat, verb, rest)

    def _typeable(self) -> list[str]:
        # Completing `sk` would leave `skim` on a screen that others may see.
        moves = [] if self._guarded else parser.open_moves(self.seat)
        return [*(by_name(self.seat, str(move)) for move in moves), *parser.free(self.seat)]

    def _free(self, verb: str, rest: Words, line: str) -> Reply:
        if verb == "cards":
            return self._cards()
        if verb == "look" and not rest and (act := self.seat.view.other_act):
            return Reply([full_game.heading(self.seat, act), *self._prompt()])
        if verb == "look":
            return Reply(reports.look(self.seat, parser.room_meant(self.seat, verb, rest)))
        if verb == "hint":
            return Reply([Line(hints.hint(self.seat, typed=True))])
        if verb == "help":
            return Reply(_help(self.seat, rest))
        if verb == "options":
            return Reply(reports.options(self.seat, " ".join(rest)))
        tell = {"map": board.draw, "status": reports.status}
        return Reply(tell[verb](self.seat)) if verb in tell else super()._free(verb, rest, line)


def _just_found(room: str, events: list[Event]) -> bool:
    return any(isinstance(event, e.RoomRevealed) and event.room == room for event in events)


def _help(seat: BankSeat, rest: Words) -> list[Line]:
    helps = {verb: describe.action_help(seat, Command(verb)) for verb in parser.moves(seat)}
    for act, verbs in (("huddle", HAT_CARDS), ("vote", VOTE_CARDS), ("split", SPLIT_CARDS)):
        when = full_game.says(f"when.{act}").text
        helps |= {verb: f"{when} {helps[verb]}" for verb in verbs if verb in helps}
    helps["move"] += " Type `move b3`, `move north`, `n`, or `move` and a face-up room's name."
    helps["choose"] += " A chase card too." * seat.view.levers.getaway + " Type `1`, `2` or `3`."
    if seat.view.talk:
        helps[CALL] = talk.words().lines["help"]
    free, typed = parser.free(seat), " ".join(rest)
    if rest and typed != "rules":
        verb = typed if typed in helps | free else parser.split(seat, typed)[0]
        return help_lines(helps, free, verb)
    summary = report("bank.help", mission=describe.mission(seat), view=seat.view)
    return summary + help_lines(helps, free)
