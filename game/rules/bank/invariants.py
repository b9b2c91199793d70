"""What a saved bank job may refer to, and the invariants that span its components."""

from collections.abc import Iterator
from itertools import product

from game.core.invariants import StoredWorld, check_kept, check_number_bounds, check_world, each
from game.rules.bank import components as c
from game.rules.bank.full.components import Act, BoughtPlans, Coins, Doubts, Inquiry, Minutes
from game.rules.bank.game import Bank
from game.rules.bank.verbs import AIMS


def check_saved(new: Bank, world: StoredWorld) -> None:
    """Raises ValueError."""
    box, fresh = new.box, new.snapshot()
    seats, guards = range(len(new.setup.seats)), dict(each(world, c.Guard))
    if any(seat.character not in box.characters for seat in new.setup.seats):
        raise ValueError("a seat's character is not in the box")
    if any(world.get(room) is None for room in new.layout.laid):
        raise ValueError("a room is missing")
    check_number_bounds(world)
    check_world(
        dict.fromkeys(fresh, ()) | dict(world),
        fresh,
        room=new.layout.laid,
        seat=seats,
        guard=guards,
        aim=AIMS,
        meeting=set(product(seats, guards)),
        tile=box.tiles,
        guard_card=box.guard_cards,
        plan=box.full.plans,
        chase_card=box.full.chase,
        agenda=box.full.agendas,
        favour=new.setup.finale.favours if new.setup.finale else (),
    )
    for kind in (c.Meetings, BoughtPlans, Doubts, Coins):
        check_kept(world, fresh, kind)
    face_up = dict(each(world, c.Revealed))
    if dict(each(world, c.Robber)).keys() != dict(each(fresh, c.Robber)).keys():
        raise ValueError("its robbers are not those of its seats")
    if any(robber.loot < 0 for _, robber in each(world, c.Robber)):
        raise ValueError("someone has less than no loot")
    if any(box.tiles[room.tile].exit and not room.exit for room in face_up.values()):
        raise ValueError("a room has lost its exit")
    if any(robber.room not in face_up for _, robber in each(world, c.Robber)):
        raise ValueError("someone is in a room that is face down")
    if any(len(coins.seats) != len(coins.plans) for _, coins in each(world, Coins)):
        raise ValueError("a coin is nobody's")
    for _, act in each(world, Act):
        if act.name == "heist" or bool(act.waiting) == (act.name == "over"):
            raise ValueError(f"the wrong seats are waiting for the act {act.name}")
        if act.name == "vote" and not any(inquiry.votes for _, inquiry in each(world, Inquiry)):
            raise ValueError("there is a vote on nobody")
    if any(seat not in seats for seat in _seats_on_record(world)):
        raise ValueError("a frisk, a vote or a huddle names a seat that is not there")


def _seats_on_record(world: StoredWorld) -> Iterator[int]:
    for _, inquiry in each(world, Inquiry):
        for frisk in inquiry.frisks:
            yield from (frisk.seat, frisk.frisked)
        for vote in inquiry.votes:
            yield from (vote.seat, vote.accused, *vote.convict, *vote.acquit)
        if inquiry.unmasked:
            yield inquiry.unmasked.seat
    for _, minutes in each(world, Minutes):
        for hat in minutes.hats:
            yield from (seat for seat, _ in zip(hat.seats, hat.cards, strict=True))
        yield from (moment.seat for moment in minutes.moments if moment.seat is not None)
