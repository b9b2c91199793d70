"""Tells a command's events as a story."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Sequence

import msgspec

from game.core.events import Event
from game.play.glossary import NAMING_FIELDS, Glossary
from game.rules.burglary import events as e
from game.saves.format import Line, Tone
from game.seats.burglary import BurglarySeat
from game.text.burglary.naming import person_named
from game.text.burglary.outlook import came_to_nothing
from game.text.words import counted, listed, prose, sentences

LONGEST_BARK = 60
NARROWING_FIELDS = ("cause", "outcome", "verb", "result", "holds", "condition", "level")


def keys_for(event: Event, special: str = "") -> list[str]:
    """The keys under which an event may be worded, narrowest first."""
    fields = (*NARROWING_FIELDS, "drawn", "evidence", "thrown", "tool")
    narrow = [special, *(str(getattr(event, field, "")) for field in fields)]
    return [*(f"{event.kind}.{value}" for value in narrow if value), event.kind]


def bark(event: Event, turn: int, role: str = "") -> str:
    """What the event's person calls out, if anything. A dog has only its own."""
    if isinstance(event, e.CalledOut):
        return textwrap.shorten(event.words, LONGEST_BARK, placeholder="…")
    keys = keys_for(event, role)[: 1 if role == "dog" else None]
    choices = next((prose().barks[key] for key in keys if key in prose().barks), ("",))
    return choices[turn % len(choices)]


def narrate(seat: BurglarySeat, events: Sequence[Event], glossary: Glossary) -> list[Line]:
    narrator = _Narrator(seat, events, glossary)
    for event in _worth_telling(events):
        if not came_to_nothing(seat.view, event):
            narrator.tell(event)
    return narrator.lines


def _worth_telling(events: Sequence[Event]) -> list[Event]:
    """Several turns pass in one command; only the last event about each passer-by is told."""
    last = {(event.kind, getattr(event, "person", "")): index for index, event in enumerate(events)}
    repeats = (e.Footsteps, e.Overlooked, e.Found)
    return [
        event
        for index, event in enumerate(events)
        if not isinstance(event, repeats) or last[event.kind, getattr(event, "person", "")] == index
    ]


class _Narrator:
    def __init__(self, seat: BurglarySeat, events: Sequence[Event], glossary: Glossary) -> None:
        self.seat, self.events, self.glossary = seat, events, glossary
        self.lines: list[Line] = []
        self.said: Counter[str] = Counter()
        """By kind, so that three rooms crossed at once get three different sentences."""

    def _any(self, kind: type[Event]) -> bool:
        return any(isinstance(event, kind) for event in self.events)

    def tell(self, event: Event) -> None:
        match event:
            case e.Seen(again=True) | e.Moved(room=self.seat.fixed.house.street):
                pass
            case e.Moved(room=room, first_time=first_time):
                self._say(event)
                if first_time:
                    self._add(self.glossary.texts[room], "plain")
            case e.Examined(thing=thing):
                text = self.glossary.texts[thing]
                self._say(event, "" if text else "blank", text=text)
            case e.Found():
                found = [found.thing for found in self.events if isinstance(found, e.Found)]
                self._say(event, things=listed([self.glossary.names[id] for id in found]))
            case e.Searched() if not self._any(e.Found):
                self._say(event, "empty")
            case e.Peeked() if not self._any(e.Spotted):
                self._say(event, "empty")
            case e.Hid(cover=""):
                self._say(event, "open")
            case e.Took(value=0):
                self._say(event, "worthless")
            case e.EvidenceGained(item=id):
                secret_of, secret = self.glossary.secrets[id]
                self._say(event, secret_of=person_named(secret_of) or "someone", secret=secret)
            case e.Stirred(person="") | e.Woke(person=""):
                self._say(event, "unknown")
            case e.AlarmRaised(turns=turns):
                before = self.events[: self.events.index(event)]
                callers = [x for x in before if isinstance(x, e.Seen | e.CameRound)]
                barked = event.cause == "called" and callers and self._role(callers[-1]) == "dog"
                self._say(event, "dog" if barked else "")
                if turns:
                    due = prose().lines["watch_due"][0].format(turns=counted(turns, "turn"))
                    self._add(due, "danger")
            case _:
                self._say(event, self._role(event))

    def _role(self, event: Event) -> str:
        person = self.seat.view.people.get(getattr(event, "person", ""))
        return person.role if person else ""

    def _say(self, event: Event, special: str = "", **extra: str) -> None:
        keys = keys_for(event, special)
        own = self.seat.fixed.rulebook.verb(getattr(event, "verb", "")).words.get(event.kind)
        choices = own or next((prose().lines[key] for key in keys if key in prose().lines), None)
        if choices is None:
            return
        fields = msgspec.structs.asdict(event)
        if room := fields.get("room"):
            into = f"{self.glossary.prepositions[room]}to {self.glossary.names[room]}"
            fields |= {"in_room": self.glossary.where(room), "into_room": into}
        for field in NAMING_FIELDS:
            if fields.get(field):
                fields[field] = self.glossary.names[fields[field]]
        template = choices[(self.seat.view.turn + self.said[event.kind]) % len(choices)]
        self.said[event.kind] += 1
        self._add(sentences(template.format_map(fields | extra)), prose().tone(*keys))

    def _add(self, text: str, tone: Tone) -> None:
        if not text.strip():
            return
        if self.lines and self.lines[-1].tone == tone:
            text = f"{self.lines.pop().text} {text}"
        self.lines.append(Line(text.strip(), tone))
