"""Tells a command's events as a story."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import msgspec

from game.core.events import Event
from game.rules.burglary import events as e
from game.saves.format import Line, Tone
from game.seats.burglary import BurglarySeat
from game.text.words import counted, listed, prose, sentences

NAMED_FIELDS = ("room", "door", "thing", "item", "person", "object", "cover")
NARROWING_FIELDS = ("cause", "outcome", "verb", "result", "holds", "condition", "level")


def keys_for(event: Event, special: str = "") -> list[str]:
    """The keys under which an event may be worded, narrowest first."""
    fields = (*NARROWING_FIELDS, "drawn", "evidence")
    narrow = [special, *(str(getattr(event, field, "")) for field in fields)]
    return [*(f"{event.kind}.{value}" for value in narrow if value), event.kind]


def bark(event: Event, turn: int) -> str:
    """What the event's person calls out, if anything."""
    choices = next((prose().barks[key] for key in keys_for(event) if key in prose().barks), ("",))
    return choices[turn % len(choices)]


def narrate(session: BurglarySeat, events: Sequence[Event]) -> list[Line]:
    teller = _Teller(session, events)
    for event in _worth_telling(events):
        teller.tell(event)
    return teller.lines


def _worth_telling(events: Sequence[Event]) -> list[Event]:
    """Several turns pass in one command; only the last word on each passer-by is news."""
    last = {(event.kind, getattr(event, "person", "")): index for index, event in enumerate(events)}
    repeats = (e.Footsteps, e.Overlooked, e.Found)
    return [
        event
        for index, event in enumerate(events)
        if not isinstance(event, repeats) or last[event.kind, getattr(event, "person", "")] == index
    ]


class _Teller:
    def __init__(self, session: BurglarySeat, events: Sequence[Event]) -> None:
        self.session, self.events = session, events
        self.target = session.site.target
        self.lines: list[Line] = []
        self.said: Counter[str] = Counter()
        """By kind, so that three rooms crossed at once get three different sentences."""

    def _any(self, kind: type[Event]) -> bool:
        return any(isinstance(event, kind) for event in self.events)

    def tell(self, event: Event) -> None:
        match event:
            case e.Moved(room=room) if room == self.target.street:
                pass
            case e.Moved(room=room, first_time=first_time):
                self._say(event)
                if first_time:
                    self._add(self.target.building.rooms[room].description, "plain")
            case e.Seen(again=True):
                pass
            case e.Examined(thing=thing):
                text = getattr(self.target.named.get(thing), "text", "")
                self._say(event, "" if text else "blank", text=text)
            case e.Found():
                found = [found.thing for found in self.events if isinstance(found, e.Found)]
                self._say(event, things=listed([self.session.game.label(id) for id in found]))
            case e.Searched() if not self._any(e.Found):
                self._say(event, "empty")
            case e.Peeked() if not self._any(e.Spotted):
                self._say(event, "empty")
            case e.Hid(cover=""):
                self._say(event, "open")
            case e.Took(value=0):
                self._say(event, "worthless")
            case e.EvidenceGained(item=id):
                item = self.target.items[id]
                self._say(event, secret_of=item.secret_of or "someone", secret=item.secret)
            case e.Stirred(person="") | e.Woke(person=""):
                self._say(event, "unknown")
            case e.AlarmRaised(turns=turns):
                self._say(event)
                if turns:
                    due = prose().lines["watch_due"][0].format(turns=counted(turns, "turn"))
                    self._add(due, "danger")
            case _:
                self._say(event)

    def _say(self, event: Event, special: str = "", **extra: str) -> None:
        keys = keys_for(event, special)
        choices = next((prose().lines[key] for key in keys if key in prose().lines), None)
        if choices is None:
            return
        fields = msgspec.structs.asdict(event)
        if room := fields.get("room"):
            where = self.session.game.where(room)
            fields |= {"in_room": where, "into_room": where.replace(" ", "to ", 1)}
        for field in NAMED_FIELDS:
            if fields.get(field):
                fields[field] = self.session.game.label(fields[field])
        template = choices[(self.session.view.turn + self.said[event.kind]) % len(choices)]
        self.said[event.kind] += 1
        tones = [tone for tone, toned in prose().tones.items() if set(keys) & set(toned)]
        self._add(sentences(template.format_map(fields | extra)), tones[0] if tones else "plain")

    def _add(self, text: str, tone: Tone) -> None:
        if not text.strip():
            return
        if self.lines and self.lines[-1].tone == tone:
            text = f"{self.lines.pop().text} {text}"
        self.lines.append(Line(text.strip(), tone))
