"""What can change in an infiltration. Saves store these, so a new field needs a default."""

from typing import Annotated, Literal

from game.core.invariants import Lasting, NamesA
from game.core.world import Component

Subject = Literal["key_impression", "vault_place", "guard_weakness", "staff"]
KEY, VAULT, GUARD = PRIZES = ("key_impression", "vault_place", "guard_weakness")
CLUES = 2
"""For each prize: one is heard and one is read, in either order."""


class Cover(Lasting, frozen=True, tag="cover"):
    outfit: Annotated[str, NamesA("item")]
    doubt: int = 0
    liberties: int = 0
    clues: tuple[Subject, ...] = ()
    takings: tuple[Subject, ...] = ()


class BankSecrets(Lasting, frozen=True, tag="bank_secrets"):
    holder: Annotated[str, NamesA("person", optional=True)] = ""
    key_from: int = 0
    """The turn on which the key is left in its holder's desk."""
    cabinet: Annotated[str, NamesA("entity", optional=True)] = ""
    guard: Annotated[str, NamesA("person", optional=True)] = ""
    trusts: Annotated[str, NamesA("item", optional=True)] = ""


class OnRound(Component, frozen=True, tag="on_round"):
    step: int
    learnt: bool = False


class ClueSource(Component, frozen=True, tag="clue_source"):
    subject: Subject


class KnowsFaces(Component, frozen=True, tag="knows_faces"):
    """They know everyone who has a right to this outfit."""

    outfit: Annotated[str, NamesA("item", optional=True)]
    learnt: bool = False


class MetIn(Component, frozen=True, tag="met_in"):
    """The story that they believe. A friend vouches for it once, and is then spent."""

    outfit: Annotated[str, NamesA("item")]
    standing: Literal["met", "friend", "spent"] = "met"


class Objecting(Component, frozen=True, tag="objecting"):
    """Once answered, they do not object again until they and the player part."""

    answered: bool = False


class Expected(Component, frozen=True, tag="expected"):
    turn: int


SAVED = (Cover, BankSecrets, OnRound, ClueSource, KnowsFaces, MetIn, Objecting, Expected)
