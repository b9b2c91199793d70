"""Steps toward the scenes: the party for a job, and the two ways of sizing up the bank."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.rules.campaign import outings
from game.rules.campaign.scenario import RECCE
from game.rules.campaign.script import ARRANGE
from game.rules.campaign.state import CampaignState
from game.rules.campaign.steps.step import NextStep, wages_short
from game.rules.outfit.view import DeskView

TRIES = 2
"""At a scene that has yielded nothing, before the journal lets it be."""


def sizing_up(story: CampaignState, desk: DeskView, stake: int = 0) -> Iterator[NextStep]:
    for id, row in story.rules.outings.items():
        nothing_yet = len(outings.lacking(story, id)) == len(row.advantages) > 0
        if nothing_yet and outings.tries(story, id) < TRIES and not outings.given_up(story, id):
            yield NextStep(id, Command(RECCE, id), id, stake + wages_short(story, desk, 1))


def partying(story: CampaignState, desk: DeskView) -> Iterator[NextStep]:
    """Once, when there is an informer to hear about."""
    for id, row in story.script.preparations.items():
        if row.scene and story.leaks.open and not outings.tries(story, row.scene):
            yield NextStep("party", Command(ARRANGE, id), row.scene, wages_short(story, desk, 1))
