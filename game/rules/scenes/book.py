"""A kind of scene as data: its verbs, its dials, its numbers and all of its words."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import ValidationError, convert, field

from game.core.errors import FileFault
from game.core.schema import Schema
from game.core.spelling import advice
from game.scene.verbs import Verb

ABORT = "/heist abort"
ABANDONED = "abandoned"
Tone = Literal["plain", "good", "warning", "danger", "note", "speech"]


class SceneVerb(Verb, frozen=True, kw_only=True):
    label: str = ""
    """In a menu, with `{0}` and `{1}` for its objects. Without one, the verb's own name."""
    asks: str = ""
    """A question that the window puts before playing it."""
    button: str = ""
    """Its label on a button that is always on screen. A verb with no object needs none."""
    in_place_of: str = ""
    """A verb that is never open when this one is, and whose button it takes over."""
    costs: dict[str, int] = field(default_factory=dict)
    """Numbers of the kind's own, such as how loud it is."""


class DialRow(Schema, frozen=True, kw_only=True):
    label: str
    help: str
    icon: str
    reads: str
    """With `{value}`, `{most}` and `{left}`."""
    bad_end: Literal["high", "low"] = "high"
    danger: bool = False
    """The debrief blames the move that did this one most harm. A kind has one."""
    each_turn: int = 0
    """How far it moves with the clock alone, for which no move is blamed."""


class KnackRow(Schema, frozen=True, kw_only=True):
    """What a class gains by a bonus of `at` or more in a skill."""

    skill: str
    at: int
    words: str
    adds: int = 0
    """To the number that it is named for."""


class EventRow(Schema, frozen=True, kw_only=True):
    """Its fields go in {braces}, with ids turned into names."""

    words: tuple[str, ...] = ()
    """Variants, taken in turn. With none, it goes untold."""
    tone: Tone = "plain"
    sound: str = ""
    forecast: str = ""
    """How a forecast tells that it will happen. Without this, no forecast does."""
    slip: bool = False
    """It gives the player away, and the debrief says so."""
    seals: bool = False
    """It tells the player something, so neither its move nor an earlier one can be rewound."""
    headline: str = ""
    """It takes the whole screen, under this heading."""


class MarkRow(Schema, frozen=True, kw_only=True):
    """Something known of a room, a thing, a person or the player."""

    words: str
    icon: str = ""
    tone: Tone = "plain"
    shows: Literal["badge", "words", "arrow", "beside", "water", "ripple", "altered", "dark"] = (
        "badge"
    )
    """On the map. `arrow` and `beside` aim at its value `to`, and `water` has a `depth`, 1 to 3."""


class SectionRow(Schema, frozen=True, kw_only=True):
    title: str
    pinned: bool = False
    """It is always on screen. The rest are read by opening the notebook."""


class NoteRow(Schema, frozen=True, kw_only=True):
    section: str
    words: str
    icon: str = "circle_small"


class HintRow(Schema, frozen=True, kw_only=True):
    words: str
    typed: str = ""
    """For the terminal, if the words speak of clicking."""
    until: str = ""
    """The verb whose first use shows that it has been understood."""


class EndingRow(Schema, frozen=True, kw_only=True):
    headline: str
    words: str
    won: bool = False
    final: bool = False
    """It cannot be rewound, since it tells the player what they were there to find out."""
    picture: str = ""
    """In assets/art/scenes."""
    sound: str = ""


class Billing(Schema, frozen=True, kw_only=True):
    """A scene that ships, as the job list shows it."""

    title: str
    pitch: str
    picture: str = ""
    generated: bool = False
    """From the seed. Any other is the map of its id in maps/scenes."""


class Ambience(Schema, frozen=True, kw_only=True):
    light: Literal["night", "day", "lantern"] = "night"
    rain: bool = False
    loop: str = ""
    """A sound that plays throughout."""


class SceneBook(Schema, frozen=True, kw_only=True):
    kind: str
    name: str
    """As in "this map is a conversation"."""
    manual: dict[str, str]
    """How to play: paragraphs, by their headings."""
    verbs: dict[str, SceneVerb]
    dials: dict[str, DialRow]
    events: dict[str, EventRow]
    """By kind, or by `kind.how` for an event with a field `how`."""
    marks: dict[str, MarkRow]
    sections: dict[str, SectionRow]
    notes: dict[str, NoteRow]
    hints: dict[str, HintRow]
    endings: dict[str, EndingRow]
    lines: dict[str, tuple[str, ...]]
    """By occasion, what is said by anyone whose map gives them no line for it."""
    names: dict[str, str]
    """For ids that are in no map."""
    numbers: dict[str, Any]
    levels: dict[str, dict[str, Any]]
    """By security level, the numbers that change from that level on."""
    scenes: dict[str, Billing]
    knacks: dict[str, KnackRow] = field(default_factory=dict)
    scoring: str = ""
    """How a score is made up, for the result. It may name `numbers` in {braces}."""
    ambience: Ambience = field(default_factory=Ambience)

    def event(self, kind: str, how: object = "") -> EventRow:
        return self.events.get(f"{kind}.{how}") or self.events[kind]

    def numbers_at(self, security: int) -> dict[str, Any]:
        numbers = dict(self.numbers)
        for level in range(2, security + 1):
            numbers |= self.levels.get(str(level), {})
        return numbers

    def knacks_of(self, bonuses: Mapping[str, int]) -> dict[str, KnackRow]:
        return {key: row for key, row in self.knacks.items() if bonuses.get(row.skill, 0) >= row.at}

    def numbers_as(self, schema: Any, security: int, bonuses: Mapping[str, int]) -> Any:
        """At a level and with a class's knacks. Raises `FileFault` unless they fit the schema."""
        numbers, file = self.numbers_at(security), f"assets/data/scenes/{self.kind}/rules.toml"
        for key, row in self.knacks_of(bonuses).items():
            if row.adds and not isinstance(numbers.get(key), int):
                raise FileFault(file, f"the knack `{key}` adds to no number of that name.")
            numbers |= {key: numbers[key] + row.adds} if row.adds else {}
        try:
            return convert(numbers, schema)
        except ValidationError as error:
            known = getattr(schema, "__struct_fields__", numbers)
            tip = next((f" {advice(key, known)}" for key in numbers if key not in known), "")
            raise FileFault(file, f"{error}.{tip}") from error
