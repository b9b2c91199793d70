"""The desk with no campaign round it, and a campaign that is ready for the bank."""

from dataclasses import replace

from game.content.campaign.scenario import shipped_scenario
from game.core.dice import Dice
from game.core.quotes import NO_WARNING
from game.rules.outfit import components as c
from game.rules.outfit import crews, firing, odds, orders, overnight, perks, schemes, towns, view
from game.rules.outfit.desk import Desk
from tests.campaign.rig import BOOK

LEDGER, CAMPAIGN = shipped_scenario().ledger, shipped_scenario().rules
RULES, FINALE = LEDGER.rules, CAMPAIGN.finale
YOURS, RIVAL = LEDGER.county.yours, LEDGER.county.rival
JOEY, MAGS, FRANK, SID, TOWN = "joey", "mags_dugan", "frank_marr", "sid_marr", "huntsville"
EVIDENCE = {s.owner: s.evidence for s in BOOK.secrets.values() if len(BOOK.proves[s.evidence]) == 1}
"""Something that gives a hold on each of these, and on nobody else."""


class NoLinks:
    def assured_fuse(self, kind, target):
        return None

    def edges(self, victim, target):
        return ()

    def would_lose(self, mark):
        return NO_WARNING

    def hush(self):
        return ()


class County(Desk):
    def __init__(self, seed="test", luck="fair", *, rivals=False, rules=RULES):
        self.events = []
        nightly = [x for x in overnight.in_order() if rivals or type(x) is not overnight.Rivals]
        ledger = LEDGER if rules is RULES else replace(LEDGER, rules=rules)
        super().__init__(ledger, Dice(str(seed), luck), nightly, self.events.append, NoLinks())

    @property
    def seen(self):
        return view.view(self)

    @property
    def nerve(self):
        return self.chair(YOURS).nerve

    def offer(self, line):
        offers = (offer for part in (orders, schemes, towns, perks) for offer in part.offers(self))
        return next(offer for offer in offers if str(offer.command) == line)

    def grey(self, line):
        return self.offer(line).blocked or ""

    def do(self, *lines):
        for line in lines:
            offer = self.offer(line)
            assert not offer.blocked, offer.blocked
            offer.play()
        return self

    def order(self, kind, target, outfit=YOURS):
        """With the best crew. Returns its odds."""
        job = crews.filled(self, outfit, orders.drafted(self, outfit, kind, target))
        orders.start(self, outfit, job)
        return odds.odds(self, outfit, job).percent

    def fire(self, outfit=YOURS):
        """Without waiting for the fuse."""
        firing.fire(self, outfit, self.job(outfit))
        return self.told("job_fired")[-1]

    def sleep(self, nights=1):
        for _ in range(nights):
            self.world.process(self)
        return self

    def told(self, kind):
        return [event for event in self.events if event.kind == kind]

    def befall(self, person, condition, days=None):
        self.world.put(person, c.Health(condition, days))
        return self


def outcomes(kind, target, how, count=6):
    """Counties where the job has just ended that way."""
    luck, found = "best" if how in ("kill", "success") else "worst", []
    for seed in range(400):
        county = County(seed, luck)
        county.order(kind, target)
        county.crew = county.job(YOURS).seated
        if county.fire().how == f"{kind}.{how}":
            found.append(county)
        if len(found) == count:
            return found
    raise AssertionError(f"{how} is too rare")


def chair(rig, **fields):
    rig.story.desk.world.change(YOURS, c.Chair, **fields)
    return rig.set()


def until(rig, kind):
    """Wait for an event. Returns all that happened on the way."""
    events = []
    while kind not in [event.kind for event in events]:
        events += rig.type("wait 100 days")
    return events


def ready_for_the_bank(rig, spare=0):
    rig.story.note(blows=FINALE.blows)
    short = FINALE.holds + spare
    for person, clout in BOOK.rules.clout.items():
        if clout <= short:
            rig.holding(EVIDENCE[person])
            short -= clout
    return rig.set(cash=3 * FINALE.stake)
