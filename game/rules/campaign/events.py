"""What happens where the campaign's parts meet."""

from game.core.events import Event, News


class ChoseWay(Event, frozen=True):
    how: str


class LessonBriefed(Event, frozen=True, tag="briefed"):
    """What a new boss has to be told."""

    how: str
    takings: int
    wages: int
    blows: int


class WentIn(Event, frozen=True):
    target: str


class CameBack(Event, frozen=True):
    target: str
    how: str
    haul: int


class NeverWentIn(Event, frozen=True):
    target: str


class Pocketed(Event, frozen=True):
    cash: int


class Payday(Event, frozen=True):
    takings: int
    wages: int


class Unpaid(News, frozen=True):
    short: int


class Named(Event, frozen=True):
    bounty: int


class GripTightened(News, frozen=True):
    grip: int


class GripLoosened(Event, frozen=True):
    change: int
    grip: int


class BossRobbed(Event, frozen=True):
    person: str


class Condemned(News, frozen=True):
    """The rival's grip is firm enough for a vendetta."""

    outfit: str


class BankCrewChanged(Event, frozen=True):
    how: str
    person: str = ""


class BankFailed(News, frozen=True):
    days: int


class CampaignEnded(News, frozen=True):
    how: str
