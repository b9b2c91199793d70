"""What a player needs before a choice is said, in the window and in the terminal."""

import pygame

from game.content import catalogue
from game.content.campaign.scenario import shipped_scenario
from game.content.campaign.script import papers
from game.core.quotes import total
from game.play import scene_maps
from game.play.orders import Orders
from game.play.scene_session import SceneSession
from game.play.session import Session
from tests.bank.test_finale import Night
from tests.campaign.rig import VILLA, Rig, begin, window
from tools.rigging import console_at, show_changes


def at_the_villa(*lines):
    site = catalogue.site(VILLA)
    console = console_at(Session.start(site, Orders(seed="7").fit_for(site.target)))
    for line in lines:
        assert console.submit(line).ok, line
    return console


def test_a_way_in_that_casing_reveals_is_offered_at_once():
    with window() as player:
        player.app.screen.controls.turn_to("plan", VILLA)
        player.send()
        page = player.app.screen
        page.way_in = "front_door"
        assert "garden_wall" not in page.ways
        Rig(player.career).case()
        show_changes(player.app.console.seat)
        page.build()
        assert "garden_wall" in page.ways and page.way_in == "front_door"


def test_the_small_hours_say_whose_night_they_are():
    rig = begin()
    assert "still" not in rig.read("wait until 23")
    assert "it is still Monday night" in rig.read("wait 1 hour")
    assert "still" not in rig.read("wait until 9")


def test_a_typed_briefing_says_whose_secret_each_prize_is():
    rig = begin().knowing()
    told = rig.read(f"/heist start {VILLA} thursday")
    assert "the correspondence in the study (evidence on Lady Ashworth)" in told


def test_options_in_a_burglary_can_list_one_verb():
    console = at_the_villa()
    listed = [line.text for line in console.submit("options lockpick").lines]
    assert listed and all(text.startswith("lockpick ") for text in listed)
    assert "nothing to `take`" in console.submit("options take").text
    assert console.submit("options please").text == console.submit("options").text


def test_taking_back_a_roll_warns_that_it_will_fall_the_same_way():
    console = at_the_villa("force front door")
    assert "dice are not thrown again" in console.submit("rewind").text
    assert "dice" not in at_the_villa("wait").submit("rewind").text


def test_a_favours_tension_is_said_once():
    console = console_at(Night(held=["colonel_strake"]).match)
    lines = [line.text for line in console.submit("options").lines]
    assert [text.count("+2 tension") for text in lines if "Zero hour" in text] == [1]


def test_the_papers_for_a_job_are_described_in_a_sentence():
    found = papers(shipped_scenario().script, ["mags_dugan"]).values()
    assert found and all(secret.text.endswith(".") for secret in found)


def test_the_help_on_befriending_gives_the_opinion_that_it_takes():
    rig = begin()
    assert f" {rig.story.desk.rules.schemes['befriend'].joins_from} " in rig.read("help befriend")


def test_payday_says_what_the_next_monday_adds_to_the_grip():
    rig = begin(calm=False, cash=5000)
    told = ""
    while rig.view.day < 8:
        told += rig.read("wait 1 day")
    assert told.count("grip tightens every Monday") == 1
    assert f"rise by {total(rig.career.view.tightening)}." in told


def test_the_terminal_tells_who_walks_in_and_out_during_the_con():
    site = scene_maps.site("mutual_by_day")
    console = console_at(SceneSession.start(site, Orders(seed="test")))
    console.submit("go banking hall")
    seat, changes = console.seat, 0

    def company():
        return {id for id, one in seat.view.people.items() if one.room == seat.view.room}

    for _ in range(12):
        before, told = company(), console.submit("wait").text.lower()
        for id in before ^ company():
            changes += 1
            assert seat.label(id).lower() in told
    assert changes


def test_a_way_in_that_was_chosen_at_another_house_is_forgotten():
    with window() as player:
        Rig(player.career).knowing()
        player.app.console.seat.refresh()
        player.app.screen.controls.way_in = "garage_doors"
        player.type("t/heist start ashworth_villa monday")
        player.press(pygame.K_RETURN)
        player.settle()
        assert player.job.seat.view.phase == "plan" and not player.job.menu
