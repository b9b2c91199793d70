"""Steps in the story: matters, the rival's moves, the informer and preparations."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.rules.campaign import informer
from game.rules.campaign.script import ACCUSE, EVERYONE, Effects
from game.rules.campaign.state import CampaignState
from game.rules.campaign.steps.step import WEEKS_IN_HAND, NextStep, spare_nerve, wages_short
from game.rules.campaign.story_view import StoryView
from game.rules.city.book import SCOUT
from game.rules.outfit.view import DeskView

WORTH_PREPARING = 15
"""Odds this far below the most that they can be are worth spending on."""


def answering(
    story: CampaignState, desk: DeskView, told: StoryView, met: dict[str, bool], *, pressing: bool
) -> Iterator[NextStep]:
    """The rival's moves wait for weeks, so they are left until they can be spoilt or are close."""
    keeps = wages_short(story, desk, WEEKS_IN_HAND) + story.rules.finale.stake * (
        met["blows"] and met["holds"]
    )
    for matter in told.matters:
        last_stand = matter.id == story.script.rules.warnings.last_stand
        if pressing != last_stand:
            continue
        close = matter.due - story.city.day <= story.script.rules.pace.reminder
        answers = sorted(matter.answers, key=lambda answer: -_prudence(answer.effects, last_stand))
        answers.sort(key=lambda answer: -answer.effects.nerve > max(0, spare_nerve(story, desk)))
        for answer in matter.answers[:1] if matter.of_the_plan and not close else answers:
            reserve = keeps * (answer.effects.cash < 0 and not last_stand)
            yield NextStep("matter", answer.command, matter.id, reserve)


def _prudence(effects: Effects, last_stand: bool) -> float:
    """A rule of thumb that takes no account of how things stand."""
    people = sum(n * (4 if who == EVERYONE else 1) for who, n in effects.opinion.items()) / 8
    losses = 12 * bool(effects.releases or effects.leaves) + sum(effects.away.values()) / 5
    law = effects.heat / 2 + effects.bounty / 30 + effects.exposure / 4
    purse = effects.cash / 30 + effects.nerve / 3
    return effects.odds + purse + people - losses - law - effects.grip * (9 if last_stand else 1.5)


def spoiling(story: CampaignState, desk: DeskView, told: StoryView) -> Iterator[NextStep]:
    scheme = story.desk.rules.schemes["befriend"]
    for matter in told.matters:
        in_time = matter.due - story.city.day > scheme.days
        for move in matter.toward if in_time and spare_nerve(story, desk) >= scheme.nerve else ():
            about, keeps = move.object.split()[-1], wages_short(story, desk, WEEKS_IN_HAND)
            yield NextStep(f"spoil_{move.verb}", move, about, keeps * (move.verb == SCOUT))


def unmasking(story: CampaignState) -> Iterator[NextStep]:
    """Only once the player has had a leak's time in which to work it out."""
    leaks = story.leaks
    if leaks.open and len(left := informer.consistent(leaks.suspects, leaks.clues[:-1])) == 1:
        yield NextStep("accuse", Command(ACCUSE, left[0]), left[0])


def preparing(story: CampaignState, desk: DeskView, told: StoryView) -> Iterator[NextStep]:
    job = desk.job
    if job and job.odds.percent <= job.odds.ceiling - WORTH_PREPARING:
        for choice in sorted(told.preparations, key=lambda choice: -choice.effects.odds):
            costless = not (choice.effects.pressure or choice.effects.nerve or choice.promise)
            if choice.effects.odds and costless:
                yield NextStep(
                    "prepare", choice.command, job.target, wages_short(story, desk, WEEKS_IN_HAND)
                )
