"""The campaign's events as sentences."""

from __future__ import annotations

from collections.abc import Sequence

import msgspec

from game.core.rules import Event
from game.play.career import Career
from game.rules.city import events as e
from game.saves.format import Line, Tone
from game.text.campaign.prose import name, place_of, prose, span
from game.text.words import capital


def _keys(event: Event) -> tuple[str, str]:
    """The particular, then the general."""
    return f"{event.kind}.{getattr(event, 'how', '')}", event.kind


def _tone(event: Event) -> Tone:
    tones = prose().tones.items()
    return next((tone for key in _keys(event) for tone, kinds in tones if key in kinds), "plain")


def sentence(career: Career, event: Event) -> Line:
    fields = {
        key: name(career, value) if isinstance(value, str) and key != "words" else value
        for key, value in msgspec.structs.asdict(event).items()
    }
    if isinstance(event, e.Waited):
        fields["span"] = span(event.hours)
    if isinstance(event, e.Visited):
        fields["place"] = place_of(career, event.person)
    template = next(prose().lines[key] for key in _keys(event) if key in prose().lines)
    return Line(capital(template.format_map(fields)), _tone(event))


def narrate(career: Career, events: Sequence[Event]) -> list[Line]:
    lines = []
    for event in events:
        if isinstance(event, e.FactLearned):
            fact = career.game.scenario.targets[event.target].facts[event.fact]
            lines.append(Line(fact.text, "speech"))
        lines.append(sentence(career, event))
    return lines


def worth_noting(event: Event) -> bool:
    return any(key in prose().journal for key in _keys(event))
