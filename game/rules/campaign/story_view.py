"""What the boss knows of the story: matters, preparations, the act, the plan and the leaks."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.core.command import Command
from game.core.reasons import Reason
from game.rules.campaign import (
    acts,
    clout,
    conditions,
    favours,
    matters,
    meters,
    perils,
    preparations,
    scandals,
    spending,
    subjects,
    wedges,
)
from game.rules.campaign.components import Clue, OpenMatter
from game.rules.campaign.script import ANSWER, DIVIDE, FAVOUR, Act, Burden, Effects
from game.rules.campaign.state import CampaignState
from game.rules.city.book import SPENT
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
    """Its effects come only once a burglary or a scene has been played and won."""
    clout: int = 0
    blow: bool = False
    owes: str = ""
    """Who will owe you."""
    promise: str = ""
    """What else it does, in a few words."""


@dataclass(frozen=True, slots=True)
class HeldSecret:
    owner: str
    ways: tuple[Choice, ...]
    wronged: str = ""
    why: str = ""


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
    secrets: dict[str, HeldSecret] = field(default_factory=dict)
    clout: dict[str, int] = field(default_factory=dict)
    """What each person would count for, if held."""
    counted: dict[str, int] = field(default_factory=dict)
    """What each counts for now."""
    owing: tuple[str, ...] = ()
    spent: dict[str, str] = field(default_factory=dict)
    """Whose secret has been spent: `disgraced`, `exposed` or `freed`."""
    favours: dict[str, Choice] = field(default_factory=dict)
    """Of each of the main people. Its command is the one for a favour that is owed."""
    owed: tuple[str, ...] = ()
    """Whose favour is still to be called in."""
    closed_for: int = 0
    """The days until a disgrace or a defection is a blow again."""
    wedges: tuple[Choice, ...] = ()
    """The ways of making that sooner."""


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
        secrets=_secrets(story),
        clout={id: clout.of(story, id) for id in story.city.book.people},
        counted=clout.counted(story),
        owing=tuple(clout.owing(story)),
        spent={
            id: mark
            for id in story.city.book.people
            for mark in story.city.regard(id).marks
            if mark in SPENT
        },
        favours={
            id: Choice(
                Command(FAVOUR, id),
                row.favour.label,
                row.favour.bound({}),
                promise=row.favour.promise,
            )
            for id, row in story.script.notables.items()
        },
        owed=tuple(favours.owed(story)),
        closed_for=scandals.closed_for(story),
        wedges=tuple(_wedge(story, id) for id in wedges.ways(story)),
    )


def _wedge(story: CampaignState, id: str) -> Choice:
    rules = story.script.rules.wedges
    sooner = Reason("story.ranks_sooner", days=rules.days, instead=scandals.closed_for(story))
    way, cost = rules.ways[id], wedges.price(story, id)
    return Choice(Command(DIVIDE, id), way.label, cost, way.text, promise=str(sooner))


def _secrets(story: CampaignState) -> dict[str, HeldSecret]:
    held, owing, now = clout.held(story), clout.owing(story), clout.total(story)
    theirs, found = scandals.in_good_standing(story), dict[str, HeldSecret]()
    for way in spending.ways(story):
        lost = spending.lost_to_the_rival(story, way)
        blow = bool(lost) and scandals.would_count(story, lost)
        eased = Effects(grip=-scandals.loosens(story, theirs[lost]) if blow else 0)
        why_not = "story.no_blow_again" if lost in story.record.struck else "story.no_blow_yet"
        choice = Choice(
            way.command,
            str(Reason(f"story.{way.verb}", name=story.city.name(way.to or way.owner))),
            way.effects.plus(eased),
            str(Reason(why_not, day=story.scandals.quiet_until)) if lost and not blow else "",
            clout=spending.clout_after(story, way, held, owing) - now,
            blow=blow,
            owes=spending.debtor(story, way),
        )
        thread = story.script.threads.get(way.secret)
        ways = (*(found[way.secret].ways if way.secret in found else ()), choice)
        found[way.secret] = HeldSecret(
            way.owner, ways, *((thread.to, thread.why) if thread else ())
        )
    return found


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
    hers = open_.id in story.plan_moves
    toward = tuple(conditions.toward(story, next(iter(matter.answers.values())).needs, who))
    by = who.get(matter.by, matter.by)
    return MatterView(open_.id, title, by, text, open_.due, answers, hers, toward)


def _preparation(story: CampaignState, way: preparations.Arrangement) -> Choice:
    row = story.script.preparations[way.id]
    label, text = (preparations.worded(story, words) for words in (row.label, row.text))
    return Choice(
        way.command,
        label,
        way.effects,
        text,
        row.price,
        row.sort in ("burglary", "scene"),
        promise=row.prize * bool(row.scene),
    )


def _plan(story: CampaignState) -> PlanView:
    plan, moves = story.script.rules.plans[story.plan], []
    waiting = [open_.id for open_ in matters.waiting(story)]
    for number, id in enumerate(story.plan_moves):
        matter = story.script.matters[id]
        given = (
            answer for answer in matter.answers if story.city.marked(f"answered:{id}:{answer}")
        )
        state = "waiting" if id in waiting else "ahead" if number >= story.arc.moves else "past"
        moves.append((matter.title, next(given, state)))
    return PlanView(plan.title, plan.text, tuple(moves))
