"""What happens where the campaign's parts meet."""

from game.core.rules import Event
from game.rules.city.events import News


class WentIn(Event, frozen=True):
    target: str


class CameBack(Event, frozen=True):
    target: str
    how: str
    haul: int


class Pocketed(Event, frozen=True):
    cash: int


class Payday(Event, frozen=True):
    how: str
    cash: int


class GripTightened(News, frozen=True):
    grip: int


class CampaignEnded(News, frozen=True):
    how: str
