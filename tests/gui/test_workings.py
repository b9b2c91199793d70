"""A house's workings and the thief's kit, in the job screen."""

import random

import pygame
import pytest

from game.content import catalogue
from game.core.command import Command
from game.gui.burglary import choices, tips
from game.gui.burglary.checklist import entries
from game.gui.burglary.workings import badges_for
from game.rules.burglary.components import THIEF
from tools.tour import MUSEUM


@pytest.fixture
def museum(rob):
    def museum(*lines, kit=("wedge", "smoke", "mirror"), **orders):
        player = rob(str(MUSEUM), security=2, rank=5, luck="best", kit=kit, **orders)
        play(player, "slip_through library_window", *lines)
        return player

    return museum


def play(player, *lines):
    for line in lines:
        player.job._play(Command(*line.split()))
        player.job.hurry()
    player.job.update(0.5)


def badges(player, id):
    view = player.job.seat.view
    return badges_for(view, id, view.things[id])


def test_a_switch_and_what_hangs_on_it_point_to_each_other_and_change_together(museum):
    player = museum("flit office")
    job = player.job
    player.hover(player.spot("lever"))
    assert "shutter" in job.tip.tip and tips.tied_to(job.seat.view, "lever") == ["shutter"]
    player.hover(player.spot("shutter"))
    assert "lever" in job.tip.tip and tips.tied_to(job.seat.view, "shutter") == ["lever"]
    assert not {"lever", "shutter"} & job.stage.ground.dressing.altered
    player.click(player.spot("lever"))
    player.click(player.row_spot("flip lever"))
    player.settle()
    assert {"lever", "shutter"} <= job.stage.ground.dressing.altered
    assert "shutter.up" in badges(player, "shutter")
    assert next(entry for entry in entries(job.seat) if entry.label == "Lever").met


def test_the_checklist_counts_down_to_the_turn_when_a_switch_is_put_back(museum):
    lines = "flit office, photograph dig_map, sneak great_hall, wait, sneak egyptian_room, hide"
    player = museum(*lines.split(", "), "wait", "sneak boiler_room", "flip fuse_box")
    play(player, "sneak egyptian_room", "flit gem_room", "hide")
    seat = player.job.seat
    said = next(entry.where for entry in entries(seat) if entry.label == "Fuse box")
    for _ in range(int(said.split()[-1])):
        assert seat.view.things["fuse_box"].workings.thrown
        play(player, "wait")
    assert not seat.view.things["fuse_box"].workings.thrown


def test_a_drugged_dog_lies_where_it_dropped(museum):
    player = museum(kit=("meat",))
    job = player.job
    play(player, "flit office", "photograph dig_map", "sneak great_hall", "wait")
    play(player, "sneak egyptian_room", "hide")
    rooms = [then.room for then in job.seat.view.people["dog"].path]
    play(player, *["wait"] * rooms.index("boiler_room"))
    play(player, "feed dog")
    assert job.stage.floors.room_at(job.stage.figure("dog").place) == "boiler_room"


def test_a_carried_key_is_listed_on_its_holder_and_is_not_lying_about(museum):
    job = museum().job
    key = next(entry for entry in entries(job.seat) if entry.label == "Case key")
    assert (key.subject, key.where) == ("guard", "on night guard")
    assert "gem case" in key.purpose
    assert "case_key" not in job.stage.items_on_show()


def test_a_room_beyond_a_live_beam_asks_first_and_the_mirror_is_on_the_doors_menu(museum):
    player = museum("flit office", "photograph dig_map", "sneak great_hall")
    player.click(player.job.panels.slots()["gem_room"].center)
    player.click_button("Think again")
    player.click(player.spot("gem_door"))
    player.click(player.row_spot("mirror gem_door"))
    player.settle()
    assert badges(player, "gem_door") == ["alarm.bypassed"]


def test_every_part_of_the_panels_can_be_pointed_at(museum):
    player = museum()
    job = player.job
    for zone in job.panels.zones():
        job.on_hover(zone.rect.center)
        assert job.marks.subject == zone.subject and (job.tip.tip or zone.subject)
    player.hover((5, 5))
    assert job.tip is None


def test_a_gadget_offers_its_moves_or_says_why_not(museum):
    player = museum()
    player.click_button("Mirror")
    assert not player.job.menu and "nothing here" in player.job.tip.tip
    player.click_button("Smoke")
    player.click(player.row_spot("smoke"))
    player.settle()
    player.click_button("Smoke")
    assert not player.job.menu and "used it up" in player.job.tip.tip


def test_a_pad_reaches_the_kit_and_improvising_offers_what_was_left_at_home(museum):
    player = museum(thief="wanderer", kit=("smoke",))
    player.pad(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    for _ in player.job.actions:
        if player.job.focused_action != "kit:improvise":
            player.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    player.pad(pygame.CONTROLLER_BUTTON_A)
    verbs = {row.move.command.verb for row in player.job.menu.rows}
    assert {"wind", "muffle"} <= verbs and "smoke" not in verbs


def test_the_night_tightening_is_announced_even_to_someone_in_a_hurry(museum):
    player = museum()
    job = player.job
    assert job.seat.view.escalations[0].text in job.actions["night"].tip
    while job.seat.view.escalations[0].turns:
        assert "banner" not in [effect.kind for effect in job.stage.effects]
        job._play(Command("wait"))
        job.hurry()
    assert "banner" in [effect.kind for effect in job.stage.effects]


@pytest.mark.parametrize("thief", ["rogue", "mage", "ranger"])
def test_every_new_move_is_on_a_menu_and_can_be_acted_out(museum, thief):
    chance, rules = random.Random(thief), catalogue.rulebook()
    player = museum(thief=thief, kit=tuple(chance.sample(sorted(rules.gadgets), 3)))
    job = player.job
    for _ in range(10):
        seat, view = job.seat, job.seat.view
        moves = [
            m.command for m in seat.options if m.forecast and m.command not in seat.update.exits
        ]
        new = [command for command in moves if not rules.verbs[command.verb].plain]
        for command in new:
            menu = choices.about(seat, command.object or THIEF)
            assert command in [row.move.command for row in menu.rows]
        job._play(chance.choice(new or [move for move in moves if move.verb == "sneak"]))
        while job.director.busy:
            job.update(0.2)
        view = seat.view
        if view.over or view.thief.held_by:
            break
        player.send()
        assert job.stage.floors.floor[view.room].collidepoint(job.stage.thief.place)
