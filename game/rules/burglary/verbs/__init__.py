"""Each verb is two functions: one lists its objects, one turns an object into an `Attempt`."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.rules.burglary.attempt import Attempt
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.verbs import handling, looking, moving, opening, people, stance

ABORT = "/heist abort"


class Handler(NamedTuple):
    objects: Callable[[BurglaryState, str], Iterable[str]] | None
    """None for a verb that takes no object."""
    plan: Callable[[BurglaryState, str, str], Attempt]
    """Raises `Refused`, and never changes the world."""
    when_caught: bool = False


HANDLERS: dict[str, Handler] = {
    "take": Handler(handling.items_here, handling.take),
    "sneak": Handler(moving.destinations, moving.go),
    "use": Handler(opening.keys, opening.use_key),
    "lockpick": Handler(opening.fastened, opening.lockpick),
    "magic_open": Handler(opening.fastened, opening.cast),
    "knock": Handler(opening.fastened, opening.cast),
    "pry": Handler(opening.fastened, opening.break_open),
    "force": Handler(opening.fastened, opening.break_open),
    "stomp": Handler(opening.fastened, opening.break_open),
    "bash": Handler(opening.fastened, opening.break_open),
    "climb": Handler(moving.scrambles, moving.scramble),
    "slip_through": Handler(moving.scrambles, moving.scramble),
    "examine": Handler(looking.examinable, looking.examine),
    "search": Handler(looking.searchable, looking.search),
    "peek": Handler(looking.next_rooms, looking.peek),
    "listen": Handler(looking.next_rooms, looking.listen),
    "douse": Handler(handling.lamps_here, handling.douse),
    "drug": Handler(people.sleepers_here, people.drug),
    "persuade": Handler(people.awake_here, people.persuade, when_caught=True),
    "attack": Handler(people.anyone_here, people.attack, when_caught=True),
    "submit": Handler(None, people.submit, when_caught=True),
    "walk": Handler(moving.destinations, moving.go, when_caught=True),
    "distract": Handler(people.rooms_in_range, people.distract),
    "hide": Handler(None, stance.hide),
    "wait": Handler(None, stance.wait),
    "draw": Handler(None, stance.handle_weapon, when_caught=True),
    "sheathe": Handler(None, stance.handle_weapon, when_caught=True),
    "drop": Handler(handling.droppable, handling.drop, when_caught=True),
    ABORT: Handler(None, stance.abort, when_caught=True),
}
UNKNOWN = Handler(None, stance.act_out)
