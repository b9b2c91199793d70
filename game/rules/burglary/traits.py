"""What people can do. Systems query for these, so a guard and the watch differ only in data."""

from game.core.schema import Schema
from game.core.world import Trait


class Sees(Trait, frozen=True):
    lantern: bool = False
    """Neither the dark nor sneaking gets past them."""
    nose: bool = False
    """Nor do hiding, smoke or a disguise."""
    searches: bool = False
    """They find a hidden thief, once they have swept the house often enough."""


class Hears(Trait, frozen=True):
    """Awake, they come to look at a noise. Asleep, they wake to one."""


class Patrols(Trait, frozen=True):
    """They walk their round, and go wherever they are drawn."""

    climbs: bool = False


class NoticesTraces(Trait, frozen=True):
    """They know how things were left, so a body, a forced door or an empty drawer tells."""


class Grabs(Trait, frozen=True):
    """Once hostile, they take hold of a thief."""

    overrules: bool = False
    """Even one whom somebody else is holding."""


class Seasoned(Trait, frozen=True):
    """They are a tier harder than the house, to fight or to talk down."""


class KnowsWhoBelongs(Trait, frozen=True):
    """From security 2, one sight of a stranger turns them hostile."""


class Beast(Trait, frozen=True):
    """It is hostile to any stranger. It takes meat, and no talk."""


class Law(Trait, frozen=True):
    """Meeting them is a crime. They never stop being hostile, and their round cannot be cased."""


class PersonKind(Schema, frozen=True):
    sees: Sees | None = None
    hears: Hears | None = None
    patrols: Patrols | None = None
    notices: NoticesTraces | None = None
    grabs: Grabs | None = None
    seasoned: Seasoned | None = None
    law: Law | None = None
    knows: KnowsWhoBelongs | None = None
    beast: Beast | None = None
