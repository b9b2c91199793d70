"""`python -m tools.matters`: checks that no answer to a matter is best whatever the state."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterator
from itertools import permutations

from game.bots.campaign import weighing
from game.content.campaign.scenario import shipped_scenario
from game.core.command import Command
from game.core.dice import Dice
from game.rules.campaign import components as c
from game.rules.campaign import conditions, effects
from game.rules.campaign.game import Campaign
from game.rules.campaign.scenario import SKIP, Beginning
from game.rules.campaign.script import AMOUNTS, NAMING, UNWANTED, Effects, Matter, Script
from game.rules.campaign.state import CampaignState
from game.rules.campaign.view import view
from game.rules.city import components as town
from game.rules.city import houses
from game.rules.outfit import components as county

STATES = 160
SAMPLED = ("cash", "nerve", "heat", "bounty", "grip", "holds", "job", "hit", "rampage")
"""The conditions that the sampled states vary. A matter's others are supposed to hold."""
CAST = {"seated": "vera", "crew": "mina", "other": "otto", "house": "temple_vault"}
"""Any other subject is an outsider."""


def at_once(script: Script, marks: tuple[str, ...]) -> list[str]:
    """Of those set by matters that stand in for each other, a campaign can have only one."""
    places = {
        mark: matter.instead_of or id
        for id, matter in script.matters.items()
        for answer in matter.answers.values()
        for mark in answer.sets
    }
    return list({places.get(mark, mark): mark for mark in reversed(marks)}.values())


def measures(script: Script, of: Effects) -> dict[str, int]:
    """Each thing that a player is shown, signed so that more is better."""
    found = {key: getattr(of, key) for key in AMOUNTS}
    for key in ("opinion", "trust", "pressure", "away"):
        found |= {f"{key} {who}": n for who, n in getattr(of, key).items()}
    found |= {f"{key} {getattr(of, key)}": 1 for key in NAMING if getattr(of, key)}
    found = {key: -n if key.split()[0] in UNWANTED else n for key, n in found.items()}
    for ids, sign in ((of.sets, 1), (at_once(script, of.clears), -1)):
        for burden in filter(None, map(script.rules.burdens.get, ids)):
            for key, n in measures(script, burden).items():
                found[key] = found.get(key, 0) + sign * weighing.WEEKS * n
    return found


def dominated(script: Script, matter: Matter) -> Iterator[tuple[str, str]]:
    """Each answer that another, which needs nothing, equals or beats in every way."""
    for worse, better in permutations(matter.answers, 2):
        low, high = (measures(script, matter.answers[id]) for id in (worse, better))
        beaten = all(high.get(key, 0) >= low.get(key, 0) for key in low | high)
        if beaten and not matter.answers[better].needs:
            yield worse, better


def states(count: int) -> Iterator[CampaignState]:
    """One campaign, put into state after state. Each figure is within what play can make it."""
    game = Campaign(shipped_scenario(), Beginning("rogue", Dice("matters")))
    game.apply(SKIP)
    starts = []
    for order in (
        None,
        Command("hit", "sid_marr"),
        Command("hit", "moss_tully"),
        Command("rampage", "huntsville"),
    ):
        idle = game.snapshot()
        for command in (order, Command("fill"), Command("start")) if order else ():
            game.apply(command)
        starts.append(game.snapshot())
        game.restore(idle)
    chance, story = random.Random(0), game._story
    city, desk = story.city, story.desk
    secrets = list({secret.owner: id for id, secret in city.book.secrets.items()}.values())
    secrets.sort(key=lambda id: -city.book.clout(city.book.secrets[id].owner))
    for _ in range(count):
        game.restore(chance.choice(starts))
        cash, bounty = chance.choice((100, 250, 450, 900, 2500)), chance.choice((0, 0, 100, 300))
        city.world.change(town.BOSS, town.Standing, cash=cash, bounty=bounty)
        nerve, heat = chance.choice((15, 25, 44, 95)), chance.choice((0, 16, 60))
        desk.world.change(desk.yours, county.Chair, nerve=nerve, heat=heat)
        story.world.change(c.STORY, c.Grip, points=chance.choice((20, 46, 70, 92)))
        story.note(blows=chance.choice((0, story.bank_terms.blows)))
        city.mark("robbed:ashworth_villa", chance.random() < 0.7)
        if story.job and story.job.kind == "hit":
            desk.world.change(desk.yours, county.Job, fires_in=chance.choice((8, 25, 45)))
        for id in secrets[: chance.choice((0, 3, 10, 14))]:
            ware = houses.evidence_of(city, id)
            city.world.spawn(town.goods_id(ware.id), town.Goods(ware, ""))
        mood = chance.choice((-30, 0, 30))
        for id in desk.underlings():
            desk.sway(id, desk.you, mood)
        for id in ("silas", "felix", "big_wen")[: chance.choice((0, 0, 3))]:
            if not (story.job and id in story.job.crew):
                desk.world.put(id, county.Health("hurt", 20))
        yield story


def never_chosen(count: int = STATES) -> list[str]:
    """The answers that the bot's weighing picks in none of the states where they could be given."""
    script = shipped_scenario().script
    left = {(id, answer) for id, matter in script.matters.items() for answer in matter.answers}
    for story in states(count):
        seen = view(story, {})
        at = weighing.rates(seen, story.desk.rules.hit.nerve)
        for id in {id for id, _ in left}:
            matter = script.matters[id]
            sampled = (when for when in matter.when if when.startswith(SAMPLED))
            if conditions.met(story, sampled, {}):
                left -= {(id, answer) for answer in _picks(story, matter, at)}
    return sorted(f"{id} {answer}" for id, answer in left)


def _picks(story: CampaignState, matter: Matter, at: weighing.Rates) -> set[str]:
    """The best answer with any `needs` met, and the best with them unmet."""
    yours, worths = tuple(story.desk.underlings()), {}
    for id, answer in matter.answers.items():
        burdens = {
            b: row
            for b, row in story.script.rules.burdens.items()
            if b in (*answer.sets, *answer.clears)
        }
        if not effects.unaffordable(story, answer):
            worths[id] = weighing.worth(answer.bound(CAST), at, yours, burdens)
    plain = [id for id in worths if not matter.answers[id].needs]
    if len(worths) < 2:
        return set()
    return {max(ids, key=worths.__getitem__) for ids in (list(worths), plain) if len(ids) > 1}


def main() -> int:
    script = shipped_scenario().script
    faults = [
        f"{id}: `{better}` is as good as `{worse}` in every way."
        for id, matter in script.matters.items()
        for worse, better in dominated(script, matter)
    ]
    faults += [f"{answer}: the bot never chooses it." for answer in never_chosen()]
    answers = sum(len(matter.answers) for matter in script.matters.values())
    print(
        *faults,
        f"{len(script.matters)} matters, {answers} answers, {len(faults)} faults.",
        sep="\n",
    )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
