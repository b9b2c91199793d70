"""Which medals a job earns, and how they and the best scores are filed in the settings."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from game.play.review import Par
from game.rules.burglary.outcome import Outcome
from game.rules.burglary.view import View
from game.saves.settings import Settings

MEDALS = ("unseen", "swift", "everything")
SWIFT_PERCENT = 90
"""Of the cadence: what counts as swift where there is no par."""
CHANGED_BY_A_PACK = "A pack has changed this job or its kit, so it sets no best score or medal."


def house(target: str, security: int = 1) -> str:
    return target if security == 1 else f"{target}@{security}"


def key(target: str, thief: str, security: int = 1) -> str:
    return f"{house(target, security)}/{thief}"


def by_house(scores: Mapping[str, int]) -> dict[str, int]:
    """The best of any thief, for each target and level that has been robbed."""
    return {id.partition("/")[0]: scores[id] for id in sorted(scores, key=scores.__getitem__)}


def _target(key: str) -> str:
    return key.partition("/")[0].partition("@")[0]


def has_robbed(settings: Settings, target: str) -> bool:
    return target in map(_target, (*settings.best_scores, *settings.medals))


def held(settings: Settings, key: str) -> list[str]:
    return [medal for medal in MEDALS if medal in settings.medals.get(key, ())]


def medal_count(settings: Settings, target: str) -> int:
    """At every level, with every class."""
    return sum(len(held(settings, key)) for key in settings.medals if _target(key) == target)


def award(settings: Settings, key: str, medals: Collection[str]) -> list[str]:
    """Returns those that are new."""
    before = settings.medals.get(key, [])
    if new := [medal for medal in medals if medal not in before]:
        settings.medals[key] = sorted([*before, *new])
    return new


def swift_within(par: Par | None, cadence: int) -> int:
    return par.turns if par and par.has_run else cadence * SWIFT_PERCENT // 100


def earned(outcome: Outcome, view: View, within: int | None) -> list[str]:
    """`within` is the turns that count as swift, or None until they are known."""
    any_goal = outcome.everything or any(goal.carried for goal in view.goals)
    won = {
        "unseen": outcome.kind == "clean" and any_goal,
        "swift": outcome.everything and within is not None and outcome.turns <= within,
        "everything": outcome.everything,
    }
    return [medal for medal in MEDALS if won[medal]]
