"""The shape of assets/data/bank/full_cards.toml. Saves store it, so a new field needs a default."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from game.core.schema import Schema
from game.rules.bank.levers import DieFace, Levers, Part, Small

Ailment = Literal["hurt", "rattled", "marked", "laden"]
AgendaMeasure = Literal[
    "pocket", "out_before", "out_after", "vault", "richer", "rooms", "guards", "forced", "picked",
    "pushes", "arrested", "dishonesty", "alarm_heard", "vault_loot", "cheats", "harmed",
    "bell_beaten",
]  # fmt: skip
CONTESTS = ("rooms", "guards", "forced", "picked", "pushes", "vault_loot")
"""The measures in which an agenda may have to beat everyone else."""
Tweaks = dict[str, int]
"""Added to levers, by name."""
WAY_IN = "way in"


class Plan(Schema, frozen=True):
    title: str
    text: str
    kind: str
    cost: Annotated[int, Meta(ge=1, le=20)]
    starts: Literal["entrance", "exit", "deep"] = "entrance"
    """`exit` is the other exit nearest the vault; `deep` is next door to the vault."""
    tension: Small = 0
    reveals: Small = 0
    """The vault, and then the rooms nearest to it."""
    levers: Tweaks = {}  # noqa: RUF012 (msgspec copies it)
    needs: Part | None = None


class Ability(Schema, frozen=True):
    title: str
    free: Literal["", "move", "pick", "hack", "force", "distract", "hide"] = ""
    rewires: Small = 0
    """Tension taken off, once a turn, for an action point."""
    rewire_every: Annotated[int, Meta(ge=1, le=20)] = 1
    """Only in rounds whose number this divides."""
    sees: bool = False
    """The rooms next door are turned up as their turn begins."""
    levers: Tweaks = {}  # noqa: RUF012 (msgspec copies it)


class ConditionCard(Schema, frozen=True):
    title: str
    cause: str
    cure: str
    stops: Literal["", "push"] = ""
    lead: Small = 0
    """Lost at the start of the chase, if anyone in the car has it."""
    levers: Tweaks = {}  # noqa: RUF012 (msgspec copies it)


class Agenda(Schema, frozen=True):
    title: str
    text: str
    counts: AgendaMeasure
    reward: Small
    least: int = 0
    most: int | None = None
    beats: bool = False
    """Its count must also be higher than anyone else's."""


class Swerve(Schema, frozen=True):
    label: str
    roll: DieFace | None = None
    dump: Small = 0
    passed: int = 0
    failed: int = 0


class ChaseCard(Schema, frozen=True):
    title: str
    text: str
    choices: Annotated[tuple[Swerve, ...], Meta(min_length=2, max_length=3)]


class FullCards(Schema, frozen=True):
    plans: dict[str, Plan] = {}  # noqa: RUF012 (msgspec copies it)
    abilities: dict[str, Ability] = {}  # noqa: RUF012
    conditions: dict[Ailment, ConditionCard] = {}  # noqa: RUF012
    agendas: dict[str, Agenda] = {}  # noqa: RUF012
    chase: dict[str, ChaseCard] = {}  # noqa: RUF012

    def plans_under(self, levers: Levers) -> dict[str, Plan]:
        """Those that these rules use."""
        plans = self.plans.items() if levers.planning else ()
        return {id: plan for id, plan in plans if not plan.needs or getattr(levers, plan.needs)}
