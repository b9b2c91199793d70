"""The terminal tells all that the thief knows of a guarded house, and takes the new verbs."""

import random
import re
from dataclasses import replace

import pytest

from game.content import catalogue
from game.core.errors import Refused
from game.rules.burglary import events as e
from game.testing import door, guard, house, item, resident, room, spot
from game.text.burglary.narrator import bark
from game.text.burglary.parser import parse
from tests.helpers import kinds
from tests.houses import WORKED, at_level_2, console_in

KIT = ("wedge", "cosh", "mat")


def worked(*lines, **how):
    return console_in(replace(WORKED, twists="a dog"), *lines, **{"security": 2, "kit": KIT, **how})


def forecast(target, *lines, **how):
    *way, line = lines
    return console_in(target, *way, **how).submit(f"forecast {line}").text


def test_a_forecast_says_who_walks_in_and_on_which_roll():
    target = house(
        spot("box", "hall", opens="lock", tier=1), guard("loft", "attic", "study", "hall")
    )
    told = forecast(target, "sneak hall", "lockpick box")
    assert "+5 noise, seen." in told
    assert "The guard comes in on the second turn, and will see you." in told
    late = house(spot("box", "hall", opens="lock", tier=1), guard(*["study"] * 5, "hall"))
    told = forecast(late, "sneak hall", "lockpick box")
    assert "85% unseen. " in told
    assert "On a fumble (15%): the guard comes in on the fourth turn, and will see you." in told


def test_a_forecast_keeps_the_roll_apart_from_being_seen_and_says_where_a_sneak_stops():
    told = forecast(house(resident("maid", "study")), "sneak attic", thief="warrior")
    assert re.match(r"sneak attic: 70%, 3 turns, silent, \d\d% unseen\.", told)
    assert "The maid is in the study on the second turn, and misses you" in told
    assert "You would stop short in the study." in told


def test_without_the_schedule_a_forecast_goes_by_where_someone_was_last_seen():
    target = house(resident("maid", "study"))
    told = forecast(target, "sneak hall", "peek study", "wait", "sneak study", cased=["layout"])
    assert "The maid was last known to be in the study, and may see you." in told


def test_the_briefing_and_the_status_give_the_whole_plan():
    console = worked()
    for text in (console.opening().text, console.submit("status").text):
        for part in (
            "Security 2: Watchful.",
            "Tonight: a dog.",
            "To swap: the gem in the study.",
            "To photograph: the plans in the attic.",
            "To plant: the letter in the hall.",
            "The key (in the pocket of the guard) will open the iron.",
            "The note (in the hall) gives the combination of the safe.",
            "The lever (in the study) works the hatch.",
            "In 9 turns: The second is locked.",
            "oor wedge",
            "Flit",
        ):
            assert part in text
    assert "(`muffle`, 2 uses)" in console.submit("inventory").text


def test_things_and_people_are_described_by_their_workings():
    console = worked("sneak hall", "cut phone", "wedge gate")
    told = console.submit("look").text + console.submit("status").text
    for part in ("phone (cut)", "note (worth reading)", "heavy, bulky", "wedged for 7 turns"):
        assert part in told
    for part in ("carries the key", "has a lantern", "smells even the hidden"):
        assert part in told


def test_each_move_is_followed_by_who_and_what_is_coming():
    console = console_in(house(guard("loft", "attic", "study", "hall")), security=2)
    told = console.submit("sneak hall").text
    assert "The guard will be here in 2 turns." in told
    assert "The night tightens in 13 turns." in told
    assert "The guard will be here next turn." in console.submit("wait").text


def test_rounds_is_a_free_table_of_the_next_turns():
    target = house(guard("attic", "study", "hall", "study"))
    console = console_in(target, "sneak hall")
    rows = [row.split() for row in console.submit("rounds").text.splitlines()]
    assert rows[:4] == [["turns", "guard"], ["now", "study"], ["1", "hall*"], ["2", "study"]]
    assert console.seat.view.turn == 1
    assert "nobody's habits" in console_in(target, cased=["layout"]).submit("rounds").text


def test_options_lists_skirt_only_where_it_is_safer():
    ring = (room("yard"), door("gate", "hall", "yard"), door("back", "yard", "attic"))
    told = console_in(house(*ring, resident("maid", "study")), "sneak hall").submit("options").text
    assert re.findall(r"skirt \w+", told) == ["skirt attic", "skirt loft"]
    assert "skirt" not in console_in(house(*ring), "sneak hall").submit("options").text


def test_help_covers_every_gadget_and_power():
    console, rules = worked(), catalogue.rulebook()
    for topic, tools in (("gadgets", rules.gadgets), ("powers", rules.powers)):
        for id, tool in tools.items():
            for asked in (topic, id, tool.name):
                assert tool.says in console.submit(f"help {asked}").text
    listing = console.submit("help").text
    assert "wedge:" in listing and "flit:" in listing and "etch:" not in listing


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("use the wedge on the gate", "wedge gate"),
        ("use felt mat", "muffle "),
        ("switch the fuses", "flip fuses"),
        ("sn yard", "sneak yard"),
        ("dis yard", "distract yard"),
        ("muff", "muffle "),
    ],
)
def test_loose_typing_finds_the_new_verbs_and_keeps_the_old(typed, meant):
    began = worked("sneak hall").submit(typed).events[0]
    assert f"{began.verb} {began.object}" == meant


def test_use_cosh_fells_the_one_person_here():
    console = console_in(house(resident("maid", "hall")), "sneak hall", kit=KIT)
    assert console.submit("use cosh").events[0] == e.Began("cosh", "maid")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("use wedge", "`wedge first`"),
        ("use acid on the desk", "do not have"),
        ("use fuses", "`flip fuses`"),
        ("throw cosh", "`cosh`"),
        ("wdege gate", "`wedge`"),
    ],
)
def test_a_near_miss_at_a_gadget_is_free(typed, said):
    reply = worked("sneak hall").submit(typed)
    assert not reply.ok and said in reply.text


@pytest.mark.parametrize("typed", ["dial", "cut", "smoke", "photo", "wedge", "phot", "ro", "ski"])
def test_a_plain_job_acts_out_a_new_verb(typed):
    reply = console_in(house(), "sneak hall").submit(f"{typed} lamp")
    assert e.ActedOut(typed) in reply.events


@pytest.mark.parametrize(
    ("typed", "meant"), [("dash", "bash"), ("flip", "slip_through"), ("stalk", "persuade")]
)
def test_a_plain_job_still_takes_one_for_a_typo(typed, meant):
    assert console_in(house()).submit(typed).text == f"Did you mean `{meant}`?"


def test_a_dog_barks_and_says_nothing():
    console = console_in(house(guard("hall", id="dog", role="dog")))
    reply = console.submit("sneak hall")
    told = reply.text + console.submit("status").text + console.submit("submit").text
    assert "barks" in told and "caught" in kinds(reply.events)
    assert not re.search("hostile|cry|collar|persuade", told)
    assert {bark(event, 0, "dog") for event in reply.events} == {"", "Woof! Woof!", "Grrr!"}


def test_the_result_words_each_missed_goal_by_its_deed():
    prizes = [item(g, "hall", value=9, prize=True, goal=g) for g in ("photograph", "plant")]
    target = house(*prizes, item("ring", "hall", value=5))

    def result(*lines):
        return console_in(target, "sneak hall", *lines).submit("leave").text

    assert "Missed: a photograph of the photograph and planting the plant." in result("take ring")
    assert "Missed" not in (told := result("photograph photograph", "plant plant"))
    assert "Left behind: 1 valuable, worth 5 coin." in told


@pytest.mark.parametrize("thief", list(catalogue.rulebook().classes))
def test_any_move_in_a_guarded_house_is_told_in_whole_sentences(thief):
    dice = random.Random(thief)
    kit = dice.sample(list(catalogue.rulebook().gadgets), 3)
    console = worked("sneak hall", thief=thief, kit=kit, luck="fair", seed=thief)
    for _ in range(15):
        moves = [o.command for o in console.seat.options if not o.blocked]
        new = [move for move in moves if not catalogue.rulebook().verbs[move.verb].plain]
        if console.seat.view.over:
            break
        move = dice.choice([*new * 4, *(move for move in moves if move.verb == "sneak")] or moves)
        for line in (f"forecast {move}", str(move), "hint", "status", "look"):
            reply = console.submit(line)
            assert reply.ok and reply.text, line
            assert not re.search(r"[{}]|  | \.|\.\.|None", reply.text), reply.text


def test_a_prize_that_is_not_yet_found_is_not_called_unknown():
    seat = at_level_2("ashworth_villa", "rogue", (), "sneak scullery, sneak study")
    with pytest.raises(Refused, match="not found the correspondence yet"):
        parse(seat, "take", ("correspondence",))
