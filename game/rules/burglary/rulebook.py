"""The shape of assets/data/burglary.toml, which holds every number of these rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from game.core.reasons import Reason
from game.core.schema import Schema
from game.core.spelling import advice
from game.rules.burglary.traits import PersonKind
from game.scene.verbs import Count, Verb

Level = Literal["clear", "wary", "alarmed", "hostile"]


class TheftVerb(Verb, frozen=True, kw_only=True):
    noise: Count
    rail: str = "silent"
    carries: bool = False
    """Everyone awake in the building hears it."""
    keeps_cover: bool = False
    stealthy: bool = False
    """It has a chance of going unseen even in the light, and stops short of anyone awake."""
    lures: bool = False
    """Its noise draws each person away once, and after that makes them suspicious."""
    suspicious: bool = False
    """Being seen at it is worse than being seen."""
    violent: bool = False
    """Anyone who sees it turns hostile."""
    when_caught: bool = False
    opens: tuple[str, ...] = ()
    """The fastenings it works on."""
    breaks: Count = 0
    """If it breaks things open: the faces of a d20 that damage something fragile inside."""
    plain: bool = True
    """A plain job has it. There, any other is an unknown verb."""
    tool: str = ""
    """The gadget or power that it spends."""


def by_tier(table: tuple[int, ...], tier: int) -> int:
    return table[max(0, min(tier, len(table) - 1))]


class NoiseRules(Schema, frozen=True):
    wakes_above: Count
    drugged_wakes_above: Count
    alarm_above: Count
    muffling: Count
    draws_from: Count
    draws_within: Count
    weapon: Count
    distract_within: Count


class RollRules(Schema, frozen=True):
    sides: Count
    difficulty: tuple[int, ...]
    certain_at_rank: tuple[int, ...]
    lockpick_needs_rank: tuple[int, ...]
    fumble_up_to: Count
    fumble_turns: Count
    jam_up_to: Count
    top_rank: Count
    weakness: Count
    stat_for: dict[str, str]


class SpellRules(Schema, frozen=True):
    cost: tuple[int, ...]
    least_cost: Count
    ranks_per_discount: Count
    prepared_discount: Count
    mana_per_rank: Count


class SuspicionRules(Schema, frozen=True):
    wary: Count
    alarmed: Count
    hostile: Count
    most: Count
    fade: Count
    stranger: Count
    private_room: Count
    caught_at_it: Count
    weapon: Count
    trace: Count
    tricked_again: Count

    def level(self, points: int) -> Level:
        if points >= self.hostile:
            return "hostile"
        if points >= self.alarmed:
            return "alarmed"
        return "wary" if points >= self.wary else "clear"


class PeopleRules(Schema, frozen=True):
    search_turns: Count
    distracted_turns: Count
    talked_down_turns: Count
    watch_delay: Count
    sweeps_survived: Count
    evidence_bonus: Count
    weapon_bonus: Count
    toughness: dict[str, int]
    unseen_by: str
    """The verb whose roll decides whether a thief in the open goes unnoticed."""
    roles: dict[str, PersonKind]
    watch_label: str
    watch_look: str


class Consequences(Schema, frozen=True):
    evidence_from: Count
    damaged_percent: Count
    bounty_per_sensitivity: Count
    watch_bounty: Count
    watch_standing: int
    fine: Count
    assault_notoriety: Count
    murder_notoriety: Count
    murder_watch_days: Count
    guild_per_job: Count
    guild_no_trace: Count


class Scoring(Schema, frozen=True):
    per_evidence: Count
    unseen: Count
    no_trace: Count
    per_turn_spare: Count
    per_notoriety: Count
    grades: dict[str, int]


class SecurityRules(Schema, frozen=True):
    name: str
    says: str
    thorough: bool = False
    """Hiding takes the dark, which is no use against a lantern, or a place that serves once."""
    tougher: Count = 0
    """More hits to fell anyone who grabs."""
    hastens: Count = 0
    """Turns, for each trace that is found."""
    escalations: dict[Literal["relight", "relock", "rise"], int] = {}  # noqa: RUF012
    """The turn of each, in a house that has none of its own."""


class WorkingRules(Schema, frozen=True):
    telephone_delay: Count
    heavy_turns: Count
    noisy: Count
    kit_size: Count
    foreseen_turns: Count


class Tool(Schema, frozen=True):
    """A gadget, or a class's power."""

    name: str
    says: str
    uses: Count
    lasts: Count = 0
    """Turns after the one that it is used on."""
    reach: Count = 0
    """In doorways."""
    amount: Count = 0
    like: str = ""
    """The gadget whose place it takes, if it is a variant of one."""
    noise: Count | None = None
    turns: Count | None = None
    """With `noise` and `told`, these are of using it, where they are not the verb's own."""
    told: str = ""


class Thief(Schema, frozen=True):
    """A thief as they walk up to the house. Saves store it, so a new field needs a default."""

    id: str
    name: str
    stats: dict[str, int]
    ranks: dict[str, int]
    health: Count
    mana: Count = 0
    prepared: tuple[str, ...] = ()
    draughts: Count = 0


class ThiefClass(Schema, frozen=True, kw_only=True):
    name: str
    rail: str
    pitch: str
    own_skills: tuple[str, ...]
    power: str = ""
    weak_at: tuple[str, ...] = ()
    """From security 2, these skills stay behind the rest."""
    stats: dict[str, int]
    ranks: dict[str, int]
    health: Count
    mana: Count = 0
    prepared: tuple[str, ...] = ()
    draughts: Count = 0


class Rulebook(Schema, frozen=True):
    noise: NoiseRules
    rolls: RollRules
    spells: SpellRules
    suspicion: SuspicionRules
    people: PeopleRules
    consequences: Consequences
    scoring: Scoring
    rewinds: dict[str, int]
    menu: tuple[str, ...]
    verbs: dict[str, TheftVerb]
    unknown_verb: TheftVerb
    classes: dict[str, ThiefClass]
    security: tuple[SecurityRules, ...]
    workings: WorkingRules
    gadgets: dict[str, Tool]
    powers: dict[str, Tool]

    def tool(self, id: str) -> Tool:
        return self.gadgets.get(id) or self.powers[id]

    def original(self, id: str) -> str:
        """The gadget that a variant is like. Any other id is returned as it is."""
        return (id in self.gadgets and self.gadgets[id].like) or id

    def tool_of(self, verb: str) -> Tool:
        return self.tool(self.verbs[verb].tool)

    def carrying(self, kit: Sequence[str]) -> Rulebook:
        """For a job with this kit: each gadget's verb is that of any variant in its place."""
        in_place = {self.original(id): id for id in kit}
        rows = {verb: self._spending(row, in_place) for verb, row in self.verbs.items()}
        return replace(self, verbs=rows)

    def _spending(self, row: TheftVerb, in_place: dict[str, str]) -> TheftVerb:
        if row.tool not in self.gadgets:
            return row
        tool = self.gadgets[id := in_place.get(row.tool, row.tool)]
        done = "opened" if "opened" in row.words else "handled"
        return replace(
            row,
            tool=id,
            help=tool.says if tool.like else row.help,
            noise=row.noise if tool.noise is None else tool.noise,
            turns=tool.turns or row.turns,
            words=row.words | {done: (tool.told,)} if tool.told else row.words,
        )

    def kit_fault(self, kit: Sequence[str]) -> Reason | None:
        """Why these gadgets cannot be carried, if they cannot."""
        for id in kit:
            if id not in self.gadgets:
                return Reason("burglary.no_gadget", name=repr(id), advice=advice(id, self.gadgets))
            if kit.count(id) > 1:
                return Reason("burglary.twice", name=id)
            if (first := next(x for x in kit if self.original(x) == self.original(id))) != id:
                return Reason("burglary.alike", one=self.tool(first).name, other=self.tool(id).name)
        most = self.workings.kit_size
        return Reason("burglary.kit_full", most=most, count=len(kit)) if len(kit) > most else None

    def for_a_plain_job(self) -> Rulebook:
        return replace(self, verbs={verb: row for verb, row in self.verbs.items() if row.plain})

    def verb(self, name: str) -> TheftVerb:
        return self.verbs.get(name, self.unknown_verb)

    def recruit(self, class_id: str, rank: int | None = None, security: int = 1) -> Thief:
        """A starting thief, or one with `rank` in each of the class's own skills."""
        kind = self.classes[class_id]
        ranks = kind.ranks | ({} if rank is None else dict.fromkeys(kind.own_skills, rank))
        for skill in kind.weak_at if security > 1 else ():
            ranks[skill] = min(
                ranks[skill], max(kind.ranks[skill], ranks[skill] - self.rolls.weakness)
            )
        studied = ranks.get("arcane", 0) - kind.ranks.get("arcane", 0)
        # A lower rank already reaches fewer locks, at a higher cost; it does not drain mana too.
        mana = kind.mana + max(0, studied) * self.spells.mana_per_rank
        return Thief(
            class_id, kind.name, kind.stats, ranks, kind.health, mana, kind.prepared, kind.draughts
        )
