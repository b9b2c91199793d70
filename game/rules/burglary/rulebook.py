"""The shape of assets/data/burglary.toml, which holds every number of these rules."""

from __future__ import annotations

from typing import Literal

from game.core.schema import Schema
from game.scene.verbs import Count, Verb

Level = Literal["clear", "wary", "alarmed", "hostile"]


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


class ThiefClass(Schema, frozen=True):
    name: str
    rail: str
    pitch: str
    own_skills: tuple[str, ...]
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
    verbs: dict[str, Verb]
    unknown_verb: Verb
    classes: dict[str, ThiefClass]

    def recruit(self, class_id: str, rank: int | None = None) -> Thief:
        """A starting thief, or one with `rank` in each of the class's own skills."""
        kind = self.classes[class_id]
        ranks = kind.ranks | ({} if rank is None else dict.fromkeys(kind.own_skills, rank))
        studied = ranks.get("arcane", 0) - kind.ranks.get("arcane", 0)
        # A lower rank already reaches fewer locks, at a higher cost; it does not drain mana too.
        mana = kind.mana + max(0, studied) * self.spells.mana_per_rank
        return Thief(
            class_id, kind.name, kind.stats, ranks, kind.health, mana, kind.prepared, kind.draughts
        )
