"""What is to be played: one trial, or one for each value that a sweep tries."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.bots import BOTS
from game.bots.hostile import BEST, POLICIES
from game.content.bank.box import crew
from game.content.bank.rules_files import pulled, rules_title
from game.content.pieces import as_id
from game.core.dice import Dice
from game.core.errors import FileFault, Refused
from game.core.spelling import advice
from game.play.seating import bots_named, default_seats, with_bots
from game.rules.bank.box import Occupant, Setup
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS, Levers

MOST_TRIALS = 200
SWEEPABLE = (
    "players",
    "bot",
    "policy",
    "mission",
    "goal",
    *(lever for lever in Levers.__struct_fields__ if lever != "goals"),
)


@dataclass(frozen=True)
class Trial:
    """Everything about a run of games but their seeds."""

    rules: str
    levers: Levers
    players: int
    bot: str
    mission: str
    label: str = ""
    """What sets it apart from the trials beside it."""
    deals: bool = True
    """Whether characters with abilities are dealt by seed, or sit as `heist bank` seats them."""
    policy: str = BEST
    """How a seat plays if it is dealt a hidden role."""
    characters: tuple[str, ...] = ()
    """Those who have the first seats in every game."""

    @property
    def role(self) -> str:
        return self.levers.role

    @property
    def name(self) -> str:
        return self.label or rules_title(self.rules)

    @property
    def goal(self) -> int:
        return self.levers.goal(self.mission, self.players)

    @cached_property
    def _seats(self) -> tuple[Occupant, ...]:
        return default_seats(len(crew().characters), first=self.characters)

    def setup(self, seed: str) -> Setup:
        seats, named = self._seats, len(self.characters)
        if self.deals and self.levers.abilities:
            seats = (*seats[:named], *Dice(seed).stream("playtest crew").shuffled(seats[named:]))
        seats = with_bots(seats[: self.players], self.players, self.bot)
        return Setup(seats, self.mission, self.rules, self.levers, seed)

    def require_seats(self) -> None:
        """Raises `Refused` if it names more bots or characters than it can seat."""
        if (named := len(self.characters)) > self.players:
            raise Refused(f"--characters names {named}, for a crew of {self.players}.")
        if (named := len(bots_named(self.bot))) > self.players:
            raise Refused(f"{self.bot} names {named} bots, for a crew of {self.players}.")

    def changed(self, name: str, value: str) -> Trial:
        """With one setting or lever changed. Raises `Refused`."""
        if name == "bot":
            return replace(self, bot="+".join(_one_of("bot", n, BOTS) for n in bots_named(value)))
        if name == "policy":
            return replace(self, policy=_one_of("policy", value, POLICIES))
        if name == "role":
            value = _one_of("role", value, ("any", "none", "traitor", "cop"))
        if name == "mission":
            return replace(self, mission=_one_of("mission", value, crew().missions))
        if name == "players":
            if value not in map(str, range(FEWEST_SEATS, MOST_SEATS + 1)):
                raise Refused(f"a crew has {FEWEST_SEATS} to {MOST_SEATS} players, not {value!r}.")
            return replace(self, players=int(value))
        change: dict[str, object] = {name: _literal(value)}
        if name == "goal":
            goals = [_literal(value)] * (MOST_SEATS - FEWEST_SEATS + 1)
            change = {"goals": dict.fromkeys(self.levers.goals, goals)}
        try:
            return replace(self, levers=pulled(self.levers, change, name))
        except FileFault as fault:
            why = f"goal cannot be {value!r}:{fault.faults[0].rpartition(':')[2]}"
            raise Refused(why if name == "goal" else fault.faults[0]) from None


def _one_of(what: str, value: str, known: Iterable[str]) -> str:
    if as_id(value) not in known:
        raise Refused(f"there is no {what} {value!r}. {advice(value, known)}")
    return as_id(value)


def _literal(value: str) -> object:
    try:
        return int(value)
    except ValueError:
        return {"true": True, "false": False}.get(value.lower(), value)


def swept(trials: Sequence[Trial], sweep: str) -> list[Trial]:
    """Each trial with each value of `LEVER=V1,V2`. Raises `Refused`."""
    name, _, listed = sweep.partition("=")
    values = [value.strip() for value in listed.split(",")]
    if not all(values):
        raise Refused(f"a sweep looks like track_base=16,20,24, not {sweep!r}.")
    name = _one_of("lever", name.strip(), SWEEPABLE)
    if len(trials) * len(values) > MOST_TRIALS:
        raise Refused(f"that is over {MOST_TRIALS} trials. Sweep fewer values.")
    return [
        replace(trial.changed(name, value), label=f"{trial.label} {name}={value}".strip())
        for trial in trials
        for value in values
    ]
