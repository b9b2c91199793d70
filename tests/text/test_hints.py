"""Hints lead into nobody, and teach each working when it matters."""

from dataclasses import replace

import pytest

from game.content import catalogue
from game.core.command import Command
from game.play.orders import Orders
from game.play.session import Session
from game.scene.things import Lamp
from game.seats.opening import seat_at
from game.testing import door, guard, house, item, resident, room, sleeper, spot
from game.text.burglary import hints
from tests.houses import FUSES, SCREEN, WORKED, at_level_2, console_in, session_in

GEM = item("gem", "attic", value=90, prize=True)
BOXED = replace(GEM, inside="box")


def follow(seat, most=45):
    """Makes each hint's move, or waits if it has none. Returns the hints as they are typed."""
    told = []
    while (hint := hints.pick(seat)) and len(told) < most:
        told.append(hints.word(seat, hint, typed=True))
        move, known = hint.move or Command("wait"), set(seat.view.people) - {"watch"}
        if seat.weigh(move).forecast.unseen_odds < 1:
            assert not hint.move and hint.person, told
            break
        seers = {event.person for event in seat.send(move) if event.kind == "seen"}
        assert not seers & known, told
        if seers:
            break
    return told


def says(target, *lines, **how):
    return console_in(target, *lines, **how).submit("hint").text


@pytest.mark.parametrize("thief", ["rogue", "mage", "warrior"])
def test_hints_alone_rob_the_villa(thief):
    orders = Orders(thief, seed="hints", luck="best")
    seat = seat_at(Session.start(catalogue.site("ashworth_villa"), orders))
    follow(seat)
    assert seat.view.outcome == "clean" and seat.view.evidence


@pytest.mark.parametrize(("name", "security"), [("temple_vault", 1), ("pikes_pawnshop", 2)])
def test_hints_lead_into_nobody_in_a_real_house(name, security):
    site = catalogue.site(name)
    orders = Orders(seed="hints", security=security).fit_for(site.target)
    assert len(follow(seat_at(Session.start(site, orders)), 15)) > 5


@pytest.mark.parametrize("seed", "abcd")
def test_hints_lead_into_nobody_in_a_house_with_everything(seed):
    follow(seat_at(session_in(WORKED, luck="fair", seed=seed, security=2, kit=["meat"])), 25)


@pytest.mark.parametrize(
    ("parts", "lesson"),
    [
        (
            [GEM, FUSES, door("second", "study", "attic", alarm=True, switch="fuses")],
            "The second is alarmed. The fuses turns that off. Try `flip fuses`.",
        ),
        (
            [GEM, FUSES, door("second", "study", "attic", shutter="down", switch="fuses")],
            "The fuses raises the second.",
        ),
        (
            [
                BOXED,
                spot("box", "attic", opens="lock", tier=1, proof=True, key="key"),
                item("key", "study", kind="key"),
            ],
            "Only the key opens the box. Now `take key`.",
        ),
        (
            [
                BOXED,
                spot("box", "attic", opens="lock", tier=1, proof=True, combination="code"),
                item("note", "study", teaches="code"),
            ],
            "The note gives the combination of the box. Read it: `examine note`.",
        ),
        (
            [
                BOXED,
                SCREEN,
                spot("box", "attic", opens="lock", tier=1, proof=True, key="key"),
                item("key", "loft", kind="key", carried_by="guard"),
                room("yard"),
                door("gate", "hall", "yard"),
                guard("yard", "yard", "yard", "yard", "hall"),
            ],
            "The guard carries the key. Now `pickpocket guard`.",
        ),
        (
            [
                replace(GEM, goal="photograph"),
                Lamp(id="attic_lamp", label="lamp", room="attic", lit=False),
            ],
            "A photograph needs light. Try `kindle attic_lamp`.",
        ),
        ([replace(GEM, goal="swap")], "`swap gem`"),
        ([replace(BOXED, goal="plant"), spot("box", "attic", opens="lid")], "`plant gem`"),
        (
            [GEM, guard("study", id="dog", role="dog")],
            "A dog smells you out, even in hiding. Try `feed dog`.",
        ),
    ],
)
def test_hints_teach_each_working_and_get_past_it(parts, lesson):
    seat = seat_at(session_in(house(*parts), kit=["meat"]))
    assert lesson in " ".join(follow(seat))
    assert seat.view.outcome == "clean" and seat.update.ending.outcome.everything


def test_a_hint_counts_the_turns_to_a_gap():
    target = house(item("gem", "study", prize=True), guard(*["study"] * 4, *["attic"] * 6))
    assert says(target, "sneak hall") == "The guard would see you. `wait` 3 turns for a gap."
    assert "`sneak study`" in says(target, "sneak hall", *["wait"] * 3)


def test_a_hint_says_to_hide_from_a_guard_and_to_leave_for_a_dog():
    rooms, slow = ("attic", "attic", "study", "hall", "study"), spot("box", "hall", opens="lock")
    parts = (SCREEN, slow, replace(BOXED, room="hall"), room("yard"), door("gate", "hall", "yard"))
    assert "about to come in. `hide`" in says(house(*parts, guard(*rooms)), "sneak hall", "wait")
    dog = guard(*rooms, id="dog", role="dog")
    assert "about to come in. Try `sneak yard`" in says(house(*parts, dog), "sneak hall", "wait")


def test_a_hint_goes_round_someone_and_names_one_who_cannot_be_passed():
    maid, ring = resident("maid", "study"), (door("gate", "hall", "yard"), room("yard"))
    way_round = house(GEM, maid, *ring, door("back", "yard", "attic"))
    assert "`skirt attic`" in says(way_round, "sneak hall")
    assert "The maid is in the way, and is not moving" in says(house(GEM, maid), "sneak hall")


def test_a_hint_suggests_nothing_that_wakes_a_sleeper():
    parts = (BOXED, spot("box", "attic", opens="planks"), sleeper("attic"))
    assert "no quiet way" in says(house(*parts), "walk attic", "walk study", "sneak attic")


def test_a_hint_never_counts_turns_to_a_gap_that_somebody_will_walk_in_on():
    rooms = ("study", "study", "study", "hall", "hall", "yard", "yard", "yard")
    parts = (item("gem", "study", prize=True), room("yard"), door("gate", "hall", "yard"))
    assert "in 2 turns. `hide`" in says(house(*parts, SCREEN, guard(*rooms)), "sneak hall")
    assert "be ready to move" in says(house(*parts, guard(*rooms)), "sneak hall")


def test_a_hint_says_that_nothing_is_safe_only_if_no_gadget_is():
    target = house(GEM, guard("attic", "study", "hall", "study"))
    assert "`smoke`" in says(target, "sneak hall", security=2, kit=["smoke"], thief="warrior")
    assert "nothing is safe" in says(target, "sneak hall", security=2, thief="warrior")


def test_a_hint_picks_up_a_key_on_the_way():
    seat = at_level_2("ashworth_villa", "rogue", (), "sneak scullery")
    assert hints.pick(seat).move == Command("take", "study_key")


def carried_key():
    """The box can be forced, but its key comes by."""
    return house(
        replace(BOXED, room="hall"),
        SCREEN,
        spot("box", "hall", opens="lock", tier=3, key="key"),
        item("key", "loft", kind="key", carried_by="guard"),
        guard("attic", "attic", "study", "hall", "hall", "study"),
    )


def test_a_hint_waits_for_a_carried_key_rather_than_force_a_lock():
    seat = seat_at(session_in(carried_key(), kit=["meat"]))
    told = " ".join(follow(seat))
    assert "pickpocket guard" in told and "force" not in told and "no quiet way" not in told
    assert seat.update.ending.outcome.everything


def test_a_hint_leaves_by_a_locked_door_whose_key_is_in_the_bag():
    back = door("back", "street", "attic", tier=2, key="key")
    seat = seat_at(session_in(house(GEM, back, item("key", "hall", kind="key")), kit=["meat"]))
    for move in ("sneak hall", "take key", "sneak attic", "take gem"):
        seat.send(Command(*move.split()))
    assert "the key to the back" in follow(seat)[0]
    assert seat.view.outcome == "clean" and seat.view.turn == 7


def test_a_hint_does_not_wait_for_ever_for_a_pocket_that_is_never_safe():
    seat = seat_at(session_in(replace(carried_key(), tier=3), "warrior", kit=["meat"]))
    assert "may feel you take it" in " ".join(follow(seat, 9))
