"""The shape of a rules file. Saves store it, so a new lever needs a default."""

from __future__ import annotations

from functools import cache
from math import comb
from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.core.adding import add_up
from game.core.schema import Schema

FEWEST_SEATS, MOST_SEATS = 2, 6
SIDES = 6

DieFace = Annotated[int, Meta(ge=1, le=SIDES)]
Small = Annotated[int, Meta(ge=0, le=20)]
Goals = Annotated[
    tuple[Annotated[int, Meta(ge=0, le=1000)], ...],
    Meta(min_length=MOST_SEATS - FEWEST_SEATS + 1, max_length=MOST_SEATS - FEWEST_SEATS + 1),
]


Part = Literal["planning", "abilities", "conditions", "agendas", "traitor", "getaway", "split"]
PARTS: tuple[Part, ...] = get_args(Part)
Positive = Annotated[int, Meta(ge=1, le=20)]
Role = Literal["crew", "traitor", "cop"]
Percent = Annotated[int, Meta(ge=0, le=100)]


class Levers(Schema, frozen=True):
    action_points: Annotated[int, Meta(ge=1, le=10)]
    track_base: Annotated[int, Meta(ge=1, le=200)]
    track_per_player: Small

    loot_dice: Annotated[int, Meta(ge=1, le=8)]
    chip_on: DieFace
    bust_on: Annotated[int, Meta(ge=0, le=SIDES)]
    bust_voids_roll: bool
    push_tension: Small
    push_action_points: Small
    deep_from: Small
    deep_bonus: Small

    move_tension: Small
    hide_tension: Small
    escape_tension: Small
    pick_tension: Small
    hack_tension: Small
    distract_tension: Small
    loot_tension: Small
    force_tension: Small

    pick_on: DieFace
    hack_on: DieFace
    wake_on: Annotated[int, Meta(ge=1, le=30)]
    guard_steps: Small

    countdown_dice: Annotated[int, Meta(ge=0, le=6)]
    countdown_bonus: Small
    # This and `late_tension` must be at least 1, or a game might never end.
    countdown_per_round: Annotated[int, Meta(ge=1, le=20)]
    countdown_per_tension: Small
    late_round: Annotated[int, Meta(ge=1, le=50)]
    late_tension: Annotated[int, Meta(ge=1, le=50)]

    goals: dict[str, Goals]
    """By mission: the loot needed by each size of crew, from the fewest seats to the most."""

    chip_clatter: Small = 0
    friend_catches: Small = 0
    hide_calm: Small = 0
    dye_one_in: Small = 0
    countdown_fade: Small = 0
    noise_per_player: Small = 0
    talk: bool = False

    card_bonus: Small = 0

    planning: bool = False
    abilities: bool = False
    conditions: bool = False
    agendas: bool = False
    traitor: bool = False
    getaway: bool = False
    split: bool = False

    budget: Small = 3
    laden_from: Annotated[int, Meta(ge=1, le=1000)] = 22
    huddle_every: Positive = 2
    cover_steady: Positive = 4
    skim: Small = 2
    rat: Small = 3
    accusations: Small = 2
    quarrel: Small = 3
    unmasked_calm: Small = 2
    chase_legs: Positive = 3
    chase_lead: Positive = 3
    chase_spare: Small = 2

    own_coins: bool = False
    cheat_cut: Small = 0
    votes: bool = False
    cop: bool = False
    role: Literal["any", "none", "traitor", "cop"] = "any"
    """Anything but `any` fixes the deal. Bots do not read it."""
    fair_part: Percent = 50
    amends: Percent = 50
    evidence: Percent = 60
    papers: Positive = 4
    shady_crew: Small = 1
    shady_role: Small = 3
    frisk_tension: Small = 1

    def __post_init__(self) -> None:
        if self.bust_on >= self.chip_on:
            raise ValueError("`bust_on` must be below `chip_on`: one face cannot be both")
        if not self.shady_crew <= self.shady_role <= self.papers:
            raise ValueError("`shady_role` must be from `shady_crew` to `papers`")
        if self.role == "cop" and not (self.votes and self.cop):
            raise ValueError("`role` can be `cop` only with `votes` and `cop`")

    @property
    def parts(self) -> tuple[Part, ...]:
        """Of the `full` rules, those that are switched on."""
        return tuple(part for part in PARTS if getattr(self, part))

    @property
    def secret_cards(self) -> bool:
        """Whether there are any, and so a briefing and huddles."""
        return self.agendas or self.traitor

    @property
    def original(self) -> bool:
        """Whether it has none of the rules that `standard` adds to `classic`."""
        added = self.chip_clatter, self.friend_catches, self.hide_calm, self.dye_one_in
        return not (self.talk or self.countdown_fade or self.noise_per_player or any(added))

    @property
    def deduction(self) -> bool:
        """Whether a hidden role is hunted by frisks and votes, rather than by one seat's word."""
        return self.traitor and self.votes

    @property
    def hidden_roles(self) -> tuple[Role, ...]:
        """Those that a game might have. It has at most one."""
        if not self.traitor:
            return ()
        return ("traitor", "cop") if self.votes and self.cop else ("traitor",)

    def share(self, mission: str, seats: int, percent: int = 100) -> int:
        """So much of one seat's part of the goal, rounded up."""
        return -(-self.goal(mission, seats) * percent // (100 * seats))

    def case(self, seats: int) -> int:
        """On how many of the others the cop needs evidence."""
        return max(1, -(-(seats - 1) * self.evidence // 100))

    def track(self, seats: int) -> int:
        return self.track_base + self.track_per_player * seats

    def goal(self, mission: str, seats: int) -> int:
        return self.goals[mission][seats - FEWEST_SEATS]

    def hastened(self, tension: int, noise: int, seats: int) -> int:
        """After the alarm: what so much tension takes off the countdown, on top of this noise."""
        lap = self.noise_per_player * seats
        return tension * self.countdown_per_tension + ((noise + tension) // lap if lap else 0)

    def countdown_added(self, round: int) -> int:
        """To the dice, if the alarm sounds in this round."""
        return max(0, self.countdown_bonus - min(round - 1, self.countdown_fade))

    def dyed(self, loot: int) -> int:
        """What the alarm costs someone inside who carries so much."""
        return loot // self.dye_one_in if self.dye_one_in else 0

    def tension_of(self, verb: str) -> int:
        tension: int = getattr(self, _TENSIONS.get(verb, ""), 0)
        return tension

    def loot_odds(self, left: int) -> tuple[float, float, float]:
        """With so many chips left: a roll's odds of a chip and of a bust, and its mean chips."""
        return _loot_odds(self.loot_dice, self.chip_on, self.bust_on, self.bust_voids_roll, left)


_TENSIONS = {
    lever.removesuffix("_tension"): lever
    for lever in Levers.__struct_fields__
    if lever.endswith("_tension")
}


@cache
def _loot_odds(
    dice: int, chip_on: int, bust_on: int, voids: bool, left: int
) -> tuple[float, float, float]:
    chip, bust = (SIDES + 1 - chip_on) / SIDES, bust_on / SIDES
    other = 1 - chip - (bust if voids else 0)
    chances = {n: comb(dice, n) * chip**n * other ** (dice - n) for n in range(1, dice + 1)}
    mean = add_up(min(n, left) * chance for n, chance in chances.items())
    return add_up(chances.values()), 1 - (1 - bust) ** dice, mean


def odds_of(least: int | None) -> float:
    """That a die shows at least this. With no roll to make, 1."""
    return (SIDES + 1 - least) / SIDES if least else 1.0
