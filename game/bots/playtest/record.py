"""Plays one game with bots, and notes down its events."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.bots import BOTS
from game.bots.hostile import BEST, POLICIES
from game.core.events import Event
from game.play.match import open_bank
from game.play.players import ask
from game.rules.bank import events as e
from game.rules.bank.box import GameBox, Setup
from game.rules.bank.full import events as full_events
from game.rules.bank.full.view import FullView, Take
from game.rules.bank.verbs import TALK

UNCOUNTED = {e.Moved, e.TensionChanged, e.Kept, e.RoomRevealed, e.RoundEnded, e.LockTried}
"""These are half of all events, and to fall through a `match` is slow."""
SHOWN = {"crew": "innocent_convicted", "traitor": "found_out", "cop": "cop_found"}
"""The flag for a role card that an accusation turns up."""


@dataclass(slots=True)
class GameRecord:
    seed: str
    won: bool = False
    police: bool = False
    rounds: int = 1
    alarm_round: int | None = None
    abrupt: bool = False
    """The police came before everyone inside had begun a turn since the alarm."""
    loot: int = 0
    arrested: int = 0
    loot_rolls: int = 0
    empty_rolls: int = 0
    silent_rolls: int = 0
    silent_wakes: int = 0
    actions: Counter[str] = field(default_factory=Counter)
    complications: list[str] = field(default_factory=list)
    guard_cards: list[str] = field(default_factory=list)
    choices: list[tuple[str, int]] = field(default_factory=list)
    firsts: dict[str, int] = field(default_factory=dict)
    """The round in which each thing that `--find` can ask for first happened."""

    # The rest stay empty unless a part of the `full` rules fills them.
    characters: tuple[str, ...] = ()
    plans: tuple[str, ...] = ()
    agendas: tuple[str, ...] = ()
    agendas_met: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    traitor: bool = False
    traitor_won: bool = False
    found_out: bool = False
    innocent_accused: bool = False
    chased: bool = False
    caught: bool = False
    innocent_convicted: bool = False
    cop: bool = False
    cop_won: bool = False
    cop_found: bool = False


class RecordBuilder:
    """Fills in a record from events, and from what is face up at the end."""

    def __init__(self, seed: str, players: int) -> None:
        self.record, self._players = GameRecord(seed), players
        self._inside = set(range(players))
        self._warned: set[int] = set()
        self._stung = False
        self._accused: dict[int, int] = {}
        self._shown: dict[int, int] = {}
        """By seat, the round in which it was first accused, and in which it showed its role."""

    def _note_first(self, happening: str) -> None:
        self.record.firsts.setdefault(happening, self.record.rounds)

    def note(self, event: Event) -> None:
        if type(event) in UNCOUNTED:
            return
        record = self.record
        match event:
            case e.TurnBegan():
                record.rounds = event.round
                if record.alarm_round:
                    self._warned.add(event.seat)
            case e.LootRolled():
                record.loot_rolls += 1
                record.empty_rolls += event.chips == 0
                if event.bust:
                    self._note_first("bust")
            case e.GuardRolled():
                record.silent_rolls += event.tension == 0
                record.silent_wakes += event.tension == 0 and event.woke
                if event.woke:
                    self._note_first("wake")
            case e.ComplicationDrawn():
                record.complications.append(event.card)
                self._note_first(f"card={event.card}")
            case e.GuardCardDrawn():
                record.guard_cards.append(event.card)
                self._note_first(f"card={event.card}")
            case e.Chose():
                record.choices.append((event.card, event.choice))
            case e.Escaped():
                self._inside.remove(event.seat)
            case full_events.Unmasked():
                self._inside.discard(event.seat)
            case full_events.Stung():
                self._stung = True
            case e.AlarmSounded():
                record.alarm_round = record.rounds
                self._note_first("alarm")
            case e.GameEnded():
                self._end(event)
            case full_events.Afflicted() if event.condition not in record.conditions:
                record.conditions += (event.condition,)
                self._note_first(f"condition={event.condition}")
            case full_events.VoteCalled() | full_events.Accused():
                self._accused.setdefault(event.accused, record.rounds)
                if isinstance(event, full_events.Accused):
                    self._shown[event.accused] = record.rounds
            case full_events.ChaseEnded():
                record.chased, record.caught = True, event.caught
                self._note_first("chased")
                if event.caught:
                    self._note_first("caught")

    def reveal(self, full: FullView, *, abilities: bool) -> None:
        """No event holds a secret, so these come from the cards turned up at the end."""
        record, takes = self.record, full.takes or []
        record.characters, record.plans = full.characters if abilities else (), full.plans
        record.agendas = tuple(take.secret.agenda for take in takes if take.secret.agenda)
        record.agendas_met = tuple(take.secret.agenda for take in takes if take.agenda_met)
        for name, round in sorted(self._of_the_roles(takes), key=lambda found: found[1]):
            setattr(record, name, True)
            record.firsts.setdefault(name, round)
        from_the_start = [
            *(f"character={id}" for id in record.characters),
            *(f"plan={id}" for id in record.plans),
            *(f"agenda={id}" for id in record.agendas),
        ]
        record.firsts |= dict.fromkeys(from_the_start, 1)
        for id in record.agendas_met:
            self._note_first(f"met={id}")

    def _of_the_roles(self, takes: list[Take]) -> Iterator[tuple[str, int]]:
        """Each flag of the record that is true, with the round in which it became so."""
        for seat, take in enumerate(takes):
            role = take.secret.role
            if seat in self._shown:
                yield SHOWN[role], self._shown[seat]
            if role == "crew":
                if seat in self._accused:
                    yield "innocent_accused", self._accused[seat]
                continue
            yield role, 1
            if take.won and not self.record.won:
                yield f"{role}_won", self.record.rounds

    def _end(self, ending: e.GameEnded) -> None:
        record = self.record
        record.won, record.police, record.loot = ending.won, ending.police, ending.loot
        record.arrested = self._players if record.caught else len(self._inside)
        if self._stung:
            record.arrested = self._players - 1
        record.abrupt = bool(self._inside - self._warned)
        self._note_first("won" if ending.won else "lost")
        if record.police:
            self._note_first("police")
        if record.abrupt:
            self._note_first("abrupt")


def play(box: GameBox, setup: Setup, policy: str = BEST) -> GameRecord:
    """Move for move as `heist bank` plays the same bots. Raises `FileFault`."""
    game, builder, moves = open_bank(box, setup), RecordBuilder(setup.seed, len(setup.seats)), 0
    players = [
        (POLICIES[policy] if (hand := game.secret(seat)) and hand.role != "crew" else None)
        or BOTS[who.bot]
        for seat, who in enumerate(setup.seats)
    ]
    while (seat := game.to_act()) is not None:
        command = ask(players[seat], game, seat, moves)
        if command.verb not in TALK:
            builder.record.actions[command.verb] += 1
        for event in game.apply(command, seat):
            builder.note(event)
        moves += 1
    if full := game.view(None).full:
        builder.reveal(full, abilities=setup.levers.abilities)
    return builder.record
