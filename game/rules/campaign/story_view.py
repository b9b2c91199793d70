"""What the boss knows of the story: matters, preparations, the act, the plan and the leaks."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.core.command import Command
from game.rules.campaign import acts, conditions, matters, meters, perils, preparations, subjects
from game.rules.campaign.components import Clue, OpenMatter
from game.rules.campaign.script import ANSWER, Act, Burden, Effects
from game.rules.campaign.state import CampaignState
from game.rules.outfit import groundwork


@dataclass(frozen=True, slots=True)
class Choice:
    """An answer or a preparation. Its move says whether it is open."""

    command: Command
    label: str
    effects: Effects
    text: str = ""
    price: int = 0
    played: bool = False
    """Its effects come only once a burglary has been played and won."""


@dataclass(frozen=True, slots=True)
class MatterView:
    id: str
    title: str
    by: str
    text: str
    due: int
    answers: tuple[Choice, ...]
    """The last is the default."""
    of_the_plan: bool
    toward: tuple[Command, ...] = ()
    """Moves that would help to open its first answer."""


@dataclass(frozen=True, slots=True)
class PlanView:
    title: str
    text: str
    moves: tuple[tuple[str, str], ...]
    """Each move's title, and how it stands: `ahead`, `waiting`, `past` or its answer's id."""


@dataclass(frozen=True, slots=True)
class LeaksView:
    suspects: tuple[str, ...]
    clues: tuple[Clue, ...]
    baited: str
    informer: str
    """Empty until it has come out."""


@dataclass(frozen=True, slots=True)
class StoryView:
    act: int = 1
    acts: tuple[Act, ...] = ()
    meters: tuple[str, ...] = ()
    matters: tuple[MatterView, ...] = ()
    preparations: tuple[Choice, ...] = ()
    arranged: tuple[str, ...] = ()
    papers: tuple[str, ...] = ()
    """The houses that hold something for the job under way."""
    plan: PlanView | None = None
    burdens: dict[str, Burden] = field(default_factory=dict)
    """All that there are."""
    in_force: tuple[str, ...] = ()
    weekly_cash: int = 0
    """What those in force add to each Monday, or take from it."""
    leaks: LeaksView | None = None
    peril: int | None = None
    """The days until a job fires that could end the campaign."""
    lie_low: Effects = field(default_factory=Effects)
    editions: dict[str, int] = field(default_factory=dict)
    """How often each kind of news has broken."""


def view(story: CampaignState) -> StoryView:
    rules, leaks, job = story.script.rules, story.leaks, story.job
    known = LeaksView(leaks.suspects, leaks.clues, leaks.baited, leaks.informer * leaks.closed)
    return StoryView(
        act=story.arc.act,
        acts=rules.acts,
        meters=meters.shown(story),
        matters=tuple(_matter(story, open_) for open_ in matters.waiting(story)),
        preparations=tuple(_preparation(story, way) for way in preparations.ways(story)),
        arranged=groundwork.of(story.desk, job).arranged if job else (),
        papers=tuple(preparations.papers_wanted(story)),
        plan=_plan(story) if story.arc.moves else None,
        burdens=rules.burdens,
        in_force=tuple(acts.burdens(story)),
        weekly_cash=acts.weekly_cash(story),
        leaks=known if leaks.clues else None,
        peril=min((job.fires_in or 0 for job in perils.fatal(story).values()), default=None),
        lie_low=rules.warnings.lie_low,
        editions=story.arc.editions,
    )


def _matter(story: CampaignState, open_: OpenMatter) -> MatterView:
    matter, who = story.script.matters[open_.id], matters.cast(story, open_)
    title, text = (subjects.worded(story, words, who) for words in (matter.title, matter.text))
    answers = tuple(
        Choice(
            Command(ANSWER, f"{open_.id} {id}"),
            subjects.worded(story, answer.label, who),
            answer.bound(who),
        )
        for id, answer in matter.answers.items()
    )
    hers = open_.id in story.script.rules.plans[story.plan].moves
    toward = tuple(conditions.toward(story, next(iter(matter.answers.values())).needs, who))
    by = who.get(matter.by, matter.by)
    return MatterView(open_.id, title, by, text, open_.due, answers, hers, toward)


def _preparation(story: CampaignState, way: preparations.Arrangement) -> Choice:
    row = story.script.preparations[way.id]
    label, text = (preparations.worded(story, words) for words in (row.label, row.text))
    return Choice(way.command, label, way.effects, text, row.price, row.sort == "burglary")


def _plan(story: CampaignState) -> PlanView:
    plan, moves = story.script.rules.plans[story.plan], []
    waiting = [open_.id for open_ in matters.waiting(story)]
    for number, id in enumerate(plan.moves):
        matter = story.script.matters[id]
        given = (
            answer for answer in matter.answers if story.city.marked(f"answered:{id}:{answer}")
        )
        state = "waiting" if id in waiting else "ahead" if number >= story.arc.moves else "past"
        moves.append((matter.title, next(given, state)))
    return PlanView(plan.title, plan.text, tuple(moves))
