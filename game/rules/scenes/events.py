"""What happens in every kind of scene, besides `scene.events`."""

from game.core.events import Event


class Spoke(Event, frozen=True):
    person: str
    words: str


class Studied(Event, frozen=True):
    thing: str
    words: str


class SceneEnded(Event, frozen=True):
    outcome: str
    won: bool
