"""One of your own talks to the rival. Each errand that leaks, or does not, narrows down who."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

import esper

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.campaign import components as c
from game.rules.campaign import effects, matters
from game.rules.campaign import events as e
from game.rules.campaign.components import PLOT, Clue
from game.rules.campaign.script import ACCUSE, BAIT, Effects
from game.rules.campaign.state import CampaignState


def consistent(suspects: Iterable[str], clues: Iterable[Clue]) -> list[str]:
    """Those who knew of everything that leaked, and of nothing that did not."""
    known = list(clues)
    return [id for id in suspects if all((id in clue.knew) == clue.leaked for clue in known)]


def _present(story: CampaignState) -> list[str]:
    desk = story.desk
    yours = desk.underlings()
    return [id for id in story.leaks.suspects if id in yours and not desk.in_prison(id)]


def _begin(story: CampaignState) -> None:
    desk, rules = story.desk, story.script.rules.informer
    old_hands = (id for id in desk.underlings() if desk.ledger.people[id].outfit == desk.yours)
    suspects = [id for id in old_hands if desk.adult(id) and id not in rules.never]
    if len(suspects) > rules.told:
        who = desk.dice.stream("informer").pick(suspects)
        story.world.put(PLOT, c.Leaks(who, tuple(suspects)))


def _errand(story: CampaignState) -> None:
    """While several could be the informer, it is known to some of them and not to the rest."""
    leaks, rules, present = story.leaks, story.script.rules.informer, _present(story)
    fate, count = story.desk.dice.stream("leak", story.city.day), len(leaks.clues)
    left = consistent(present, leaks.clues)
    # The first must leak, or there would be nothing to suspect. After that, most do.
    leaked = not count or len(left) < 2 or fate.below(3) > 0
    innocent = fate.shuffled(id for id in left if id != leaks.informer)
    cleared = fate.shuffled(id for id in present if id not in left)
    some = innocent[: (len(innocent) + (not leaked)) // 2]
    knew = [*[leaks.informer] * leaked, *some, *cleared][: rules.told]
    errand = story.desk.dice.stream("errands").shuffled(rules.errands)[count % len(rules.errands)]
    harm = (rules.on_a_job if story.job else rules.otherwise) if leaked else Effects()
    _record(story, Clue(story.city.day, errand, tuple(sorted(knew)), leaked), harm)
    story.world.change(PLOT, c.Leaks, next_day=story.city.day + rules.every)


def _record(story: CampaignState, clue: Clue, harm: Effects, how: str = "") -> None:
    first = not story.leaks.clues
    story.world.change(PLOT, c.Leaks, clues=(*story.leaks.clues, clue))
    how = "first" if first else how + ("leaked" if clue.leaked else "kept")
    story.tell(e.LeakTraced(how, clue.errand, clue.knew, harm))
    effects.apply(story, harm, str(Reason("story.leaked")))


class Leaking(esper.Processor):
    def process(self, story: CampaignState) -> None:
        rules, day = story.script.rules.informer, story.city.day
        if story.ending or story.in_the_tutorial or day < rules.first_day:
            return
        if not story.leaks.informer:
            _begin(story)
        leaks = story.leaks
        if not leaks.informer or leaks.closed:
            return
        if leaks.informer not in story.desk.underlings():
            story.world.change(PLOT, c.Leaks, closed=True, baited="")
            if leaks.clues:
                story.tell(e.LeaksStopped(leaks.informer))
        elif leaks.baited and day >= leaks.bait_day:
            story.world.change(PLOT, c.Leaks, baited="")
            took = leaks.baited == leaks.informer
            clue = Clue(day, str(Reason("story.bait")), (leaks.baited,), took)
            hurt = Effects() if took else Effects(opinion={leaks.baited: rules.bait_opinion})
            _record(story, clue, hurt, "bait_")
        elif day >= leaks.next_day and leaks.informer in _present(story):
            _errand(story)


def offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    leaks, rules, desk = story.leaks, story.script.rules.informer, story.desk
    if not leaks.open:
        return
    busy = leaks.baited and Reason("story.baiting", name=desk.name(leaks.baited))
    for id in _present(story):
        blocked = first_reason(busy, desk.short_of(rules.bait_nerve))
        bait, price = partial(_bait, story, id), Quote(nerve=-rules.bait_nerve)
        yield Offer(Command(BAIT, id), bait, blocked, price, (id, ""))
        risk = Quote(warning=Reason("story.accusing", name=desk.name(id)))
        yield Offer(Command(ACCUSE, id), partial(_accuse, story, id), None, risk, (id, ""))


def _bait(story: CampaignState, person: str) -> None:
    rules = story.script.rules.informer
    story.desk.gain(story.desk.yours, nerve=-rules.bait_nerve)
    story.world.change(PLOT, c.Leaks, baited=person, bait_day=story.city.day + rules.bait_days)
    story.tell(e.BaitLaid(person, rules.bait_days))


def _accuse(story: CampaignState, person: str) -> None:
    rules = story.script.rules.informer
    if person == story.leaks.informer:
        story.world.change(PLOT, c.Leaks, closed=True, baited="")
        story.city.mark("informer_unmasked")
        story.tell(e.Accused(person, "rightly", Effects()))
        matters.bring_up(story, story.dealt(rules.unmasked), {"crew": person})
    else:
        harm = rules.wrongly.bound({"crew": person})
        rest = tuple(id for id in story.leaks.suspects if id != person)
        story.world.change(PLOT, c.Leaks, suspects=rest)
        story.tell(e.Accused(person, "wrongly", harm))
        effects.apply(story, harm)
