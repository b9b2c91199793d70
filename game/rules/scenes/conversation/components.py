"""What can change at a party. Saves store these, so a new field needs a default."""

from typing import Annotated, Literal

from game.core.invariants import DEALT, Lasting, NamesA
from game.core.world import Component
from game.rules.scenes.conversation.logic import Clue, Form, Pair


class Sale(Lasting, frozen=True, tag="sale"):
    pair: Pair


class Nature(Lasting, frozen=True, tag="nature"):
    traits: dict[str, bool]
    talks_of: str
    """Whose rumour they repeat."""


class Keeps(Lasting, frozen=True, tag="keeps"):
    """A guest has a clue. `other` is whom they would tell, or whose rumour they would trade for."""

    form: Form
    trait: str
    way: Literal["meeting", "warmth", "trade", "force"]
    other: str


class Gossips(Component, frozen=True, tag="gossips"):
    tale: int = 0
    """The talk that they will make in the next company they join."""
    fed: bool = False


class Noted(Lasting, frozen=True, tag="noted"):
    """What the player knows of a guest, and has had from them."""

    table: Annotated[str, DEALT]
    traits: dict[str, bool] = {}  # noqa: RUF012 (msgspec copies it)
    heard: bool = False
    sounded: bool = False
    """Whether they keep a clue is known, and how it would come out."""
    source: Annotated[str, NamesA("person", optional=True)] = ""
    """Who repeats the rumour that would help with them."""
    told: bool = False
    stale: bool = False
    """The rumour about them has been given to a gossip, and is worth nothing now."""
    mood: Literal["civil", "warm", "cold"] = "civil"


class Leaving(Component, frozen=True, tag="leaving"):
    """A guest's next move, which is secret until shortly before it."""

    to: Annotated[str, NamesA("room")]
    turn: int


class Startled(Component, frozen=True, tag="startled"):
    """A guest overheard a pointed question. In so many moves it shows whether they took fright."""

    moves: int


class Soiree(Lasting, frozen=True, tag="soiree"):
    ends: int
    talk: int = 0
    clues: tuple[Clue, ...] = ()
    cleared: Annotated[tuple[str, ...], NamesA("person")] = ()
    """Those whose nerve has shown that they are not the seller."""


SAVED = (Sale, Nature, Keeps, Gossips, Noted, Leaving, Startled, Soiree)
