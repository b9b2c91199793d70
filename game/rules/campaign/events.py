"""What happens where the campaign's parts meet."""

from game.core.events import Event, News
from game.rules.campaign.script import Effects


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


class MatterRaised(News, frozen=True):
    matter: str
    title: str
    due: int


class MatterPressing(News, frozen=True):
    """One that has waited a long time is nearly due."""

    matter: str
    title: str
    due: int


class MatterSettled(Event, frozen=True):
    matter: str
    title: str
    how: str
    words: str
    effects: Effects


class Arranged(Event, frozen=True):
    preparation: str
    words: str
    effects: Effects


class BurdenFelt(Event, frozen=True):
    title: str
    effects: Effects


class ActBegan(News, frozen=True):
    act: int
    title: str
    words: str


class PlanLearned(News, frozen=True):
    person: str
    title: str
    words: str


class LeakTraced(News, frozen=True):
    how: str
    words: str
    knew: tuple[str, ...]
    effects: Effects


class LeaksStopped(News, frozen=True):
    person: str


class BaitLaid(Event, frozen=True):
    person: str
    days: int


class Accused(News, frozen=True):
    person: str
    how: str
    effects: Effects


class InPeril(News, frozen=True):
    """A job that could end the campaign is close."""

    how: str
    outfit: str
    target: str
    days: int


class LayLow(Event, frozen=True):
    how: str
    effects: Effects


class LastWeek(News, frozen=True):
    """Next Monday would bring the takeover."""

    grip: int


class BlowCounted(Event, frozen=True):
    """Whether the job that has fired was a blow toward the bank, and if not, why."""

    how: str
    blows: int
    needed: int


class Published(News, frozen=True):
    person: str
    title: str
    words: str
    effects: Effects


class SecretSpent(Event, frozen=True):
    """Handed on, or given back."""

    how: str
    person: str
    to: str
    thing: str
    effects: Effects


class FavourDone(Event, frozen=True):
    person: str
    title: str
    effects: Effects
    words: str = ""
    """What it did that `effects` cannot say."""


class WedgeDriven(Event, frozen=True):
    words: str
    day: int
    effects: Effects


class RanksOpened(News, frozen=True):
    pass


class CloutExplained(Event, frozen=True):
    clout: int
    needed: int


class SecurityRaised(Event, frozen=True):
    target: str
    level: int


class Plundered(Event, frozen=True):
    cash: int


class OutingEnded(Event, frozen=True):
    target: str
    how: str
    words: str
    effects: Effects


class HaulSold(Event, frozen=True):
    cash: int


class AdvantageGained(Event, frozen=True):
    how: str


class SecretFound(Event, frozen=True):
    how: str
    person: str
    thing: str


class LootFenced(Event, frozen=True):
    """What got out of the bank on a try that fell short."""

    loot: int
    cash: int
