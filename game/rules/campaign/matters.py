"""Matters: decisions that come up, wait for an answer, and take their default when due."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import esper

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import Quote
from game.core.reasons import Reason
from game.rules.campaign import components as c
from game.rules.campaign import conditions, effects, subjects
from game.rules.campaign import events as e
from game.rules.campaign.components import PLOT, OpenMatter
from game.rules.campaign.script import ANSWER, Answer, Effects
from game.rules.campaign.state import CampaignState
from game.rules.city import talk


def waiting(story: CampaignState) -> list[OpenMatter]:
    """The soonest due first. A save may hold one that the data no longer has."""
    known = (open_ for open_ in story.docket.waiting if open_.id in story.script.matters)
    return sorted(known, key=lambda open_: open_.due)


def cast(story: CampaignState, open_: OpenMatter) -> dict[str, str]:
    """Its subjects, with whoever runs the rival outfit today."""
    return open_.subjects | {"boss": story.rival_boss}


def refusal(story: CampaignState, answer: Answer, who: dict[str, str]) -> Reason | None:
    return first_reason(
        not conditions.met(story, answer.needs, who)
        and Reason("story.lacks", why=subjects.worded(story, answer.lacks, who)),
        effects.unaffordable(story, answer),
    )


def possible(story: CampaignState, id: str, given: dict[str, str]) -> dict[str, str] | None:
    """Its subjects, if it could come up now and leave a choice of answers."""
    matter, job = story.script.matters[id], story.job
    if matter.about_the_job and not (job and (job.fires_in or 0) > matter.days + 1):
        return None
    if not subjects.on_hand(story, matter):
        return None
    who = subjects.bind(story, matter, story.city.dice.stream("cast", id, story.city.day), given)
    if who is None or not subjects.still_fit(story, matter, who):
        return None
    if not conditions.met(story, matter.when, who):
        return None
    return who if sum(not refusal(story, a, who) for a in matter.answers.values()) > 1 else None


def bring_up(story: CampaignState, id: str, given: dict[str, str] | None = None) -> None:
    """Whatever its conditions. It does not come if it lacks a subject, or is waiting already."""
    matter, docket, day = story.script.matters[id], story.docket, story.city.day
    who = subjects.bind(story, matter, story.city.dice.stream("cast", id, day), given or {})
    if who is None or any(open_.id == id for open_ in docket.waiting):
        return
    job = story.job.target if story.job and matter.about_the_job else ""
    least, most = story.script.rules.pace.gap
    story.world.change(
        PLOT,
        c.Docket,
        waiting=(*docket.waiting, OpenMatter(id, day + matter.days, who, job)),
        raised=docket.raised | {id: day},
        next_day=day + least + story.city.dice.stream("gap", day).below(most - least + 1),
    )
    story.tell(e.MatterRaised(id, subjects.worded(story, matter.title, who), day + matter.days))


def offers(story: CampaignState) -> Iterator[Offer[Quote]]:
    for open_ in waiting(story):
        who = cast(story, open_)
        for id, answer in story.script.matters[open_.id].answers.items():
            command = Command(ANSWER, f"{open_.id} {id}")
            give = partial(_settle, story, open_, id, "answered")
            blocked, quote = refusal(story, answer, who), effects.quote(story, answer.bound(who))
            host = who.get(answer.calls_on, answer.calls_on)
            if host and not (story.city.jailed or talk.unavailable(story.city, host)):
                yield talk.errand(story.city, host, command, give, blocked, quote, open_.id)
            else:
                yield Offer(command, give, blocked, quote, ("", open_.id))


def _close(story: CampaignState, open_: OpenMatter) -> str:
    """Returns its title."""
    rest = tuple(other for other in story.docket.waiting if other.id != open_.id)
    story.world.change(PLOT, c.Docket, waiting=rest)
    return subjects.worded(story, story.script.matters[open_.id].title, cast(story, open_))


def _settle(story: CampaignState, open_: OpenMatter, id: str, how: str) -> None:
    answer, who = story.script.matters[open_.id].answers[id], cast(story, open_)
    title, done = _close(story, open_), answer.bound(who)
    words = subjects.worded(story, answer.says, who)
    story.tell(e.MatterSettled(open_.id, title, how, words, done))
    story.city.mark(f"answered:{open_.id}:{id}")
    effects.apply(story, done, title)
    if answer.then:
        effects.follow(story, answer.then, open_.subjects)


def drop_overtaken(story: CampaignState) -> None:
    """Those whose job is over, or whose people are gone."""
    for open_ in waiting(story):
        matter = story.script.matters[open_.id]
        job_over = open_.job and not (story.job and story.job.target == open_.job)
        if job_over or not subjects.still_fit(story, matter, open_.subjects):
            story.tell(e.MatterSettled(open_.id, _close(story, open_), "overtaken", "", Effects()))


def _draw(story: CampaignState) -> None:
    """One that has not come up, or failing that, one that came up long ago."""
    pace, raised, day = story.script.rules.pace, story.docket.raised, story.city.day
    drawn = {id: matter for id, matter in story.script.matters.items() if matter.weight}
    fresh = [id for id in drawn if id not in raised]
    stale = [id for id in drawn if day - raised.get(id, day) >= pace.again_after]
    for ids in (fresh, stale):
        weights = {id: drawn[id].weight + pace.job_weight * drawn[id].about_the_job for id in ids}
        cards = [id for id, weight in weights.items() for _ in range(weight)]
        for id in dict.fromkeys(story.city.dice.stream("matter", day).shuffled(cards)):
            if (who := possible(story, id, {})) is not None:
                bring_up(story, id, who)
                return


def _raise_sequel(story: CampaignState) -> None:
    """The first that is ripe. One that can never come is forgotten."""
    day, pace = story.city.day, story.script.rules.pace
    for sequel in story.docket.coming:
        known = sequel.id in story.script.matters
        who = possible(story, sequel.id, sequel.subjects) if known and sequel.due <= day else None
        if who is not None or day - sequel.due > pace.again_after:
            rest = tuple(other for other in story.docket.coming if other is not sequel)
            story.world.change(PLOT, c.Docket, coming=rest)
        if who is not None:
            bring_up(story, sequel.id, who)
            return


class Matters(esper.Processor):
    def process(self, story: CampaignState) -> None:
        if story.ending:
            return
        day, pace = story.city.day, story.script.rules.pace
        drop_overtaken(story)
        for open_ in waiting(story):
            matter = story.script.matters[open_.id]
            if open_.due <= day:
                _settle(story, open_, matter.default, "default")
            elif open_.due - day == pace.reminder and matter.days > pace.gap[1]:
                title = subjects.worded(story, matter.title, cast(story, open_))
                story.tell(e.MatterPressing(open_.id, title, open_.due))
        if day < pace.first_day or story.in_the_tutorial or story.city.jailed:
            return
        if day >= story.docket.next_day:
            _raise_sequel(story)
        if day >= story.docket.next_day:
            _draw(story)
