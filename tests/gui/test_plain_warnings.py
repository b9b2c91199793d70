"""What the job screen marks can be clicked, and what it promises is so."""

import pytest

from game.core.command import Command
from game.gui import colours
from game.gui.burglary import choices, plan, safety, strip, tips
from game.gui.burglary.foreseen import preview_of
from game.seats.opening import seat_at
from game.testing import guard, house
from game.text.burglary import forecasts
from tests.houses import SCREEN, SEEDS, at_level_2, session_in

IN_THE_STUDY = "sneak scullery, take study_key, sneak study, use study_key, hide"


def told(seat, move):
    return " ".join(line.text for line in forecasts.consequences(seat, move.forecast))


def play(player, moves):
    for move in moves.split(", "):
        player.job.attempt(Command(*move.split()))
        player.job.hurry()
    player.send()


def test_a_click_on_a_badge_opens_its_thing(rob):
    player = rob("ashworth_villa", security=2)
    play(player, "sneak scullery")
    player.settle()
    stage = player.job.stage
    corner = stage.camera.to_screen(stage.rect_of("study_key").topright)
    at = round(corner.x), round(corner.y)
    assert stage.subject_at(at) != "study_key"
    player.click(at)
    assert player.job.menu.choices.title == "Study key"


def test_the_nights_notice_keeps_off_the_thief_and_a_stowed_man_is_behind_the_curtains(rob):
    player = rob("ashworth_villa", security=2, kit=("cosh",), seed=SEEDS["ashworth_villa"])
    play(player, f"{IN_THE_STUDY}, cosh footman, stow footman")
    player.wait(1)
    job, surface = player.job, player.app.surface
    notice = next(effect for effect in job.stage.effects if effect.kind == "banner")
    surface.fill((0, 0, 0))
    notice.paint(surface, job.stage.camera, 0.5)
    surface.set_colorkey((0, 0, 0))
    covered = surface.get_bounding_rect()
    surface.set_colorkey(None)
    assert covered and not covered.colliderect(job.stage.camera.frame(job.stage.rect_of("study")))
    curtains = next(id for id, x in job.seat.view.things.items() if x.label == "curtains")
    assert job.stage.rect_of("footman").colliderect(job.stage.rect_of(curtains))


def test_a_move_that_draws_somebody_names_them_and_is_not_green():
    seat = at_level_2("strake_hall", "ranger", (), "climb broken_wall, sneak boathouse")
    force = Command("force", "tackle_locker")
    assert safety.figure(seat.view, seat.weigh(force).forecast) == ("100%", colours.GREEN)
    for _ in range(2):
        seat.send(Command("wait"))
    assert safety.figure(seat.view, seat.weigh(force).forecast) == ("heard", colours.AMBER)
    assert "The mastiff will hear it" in told(seat, seat.weigh(force))
    seat.send(force)
    assert seat.view.people["mastiff"].path[1].room == "boathouse"


def test_the_strip_counts_a_failed_hide_in_its_odds():
    target = house(SCREEN, guard("attic", "study", "hall", "study"), tier=3)
    seat = seat_at(session_in(target, "mage", kit=["meat"]))
    seat.send(Command("sneak", "hall"))
    hide = seat.weigh(Command("hide"))
    preview = preview_of(seat.view, hide)
    assert preview.odds_of(preview.meetings[0]) == pytest.approx(hide.forecast.odds) != 1


def test_get_out_offers_a_locked_door_whose_key_is_in_the_bag():
    moves = "sneak foyer, take house_key, sneak study"
    rows = choices.ways_out(at_level_2("ashworth_villa", "rogue", (), moves)).rows
    assert {row.label: row.move.command for row in rows}["Towards front door"] == ("sneak", "foyer")


def test_a_move_that_stops_short_does_not_claim_to_end_the_job():
    seat = at_level_2("ashworth_villa", "rogue", (), f"{IN_THE_STUDY}, wait")
    words = told(seat, seat.weigh(Command("sneak", "servant_entrance")))
    assert "stop short" in words and "ends the job" not in words


def test_a_menu_says_what_is_improvised_where_a_door_leads_and_who_would_notice():
    seat = at_level_2("pikes_pawnshop", "wanderer", ("meat",), "feed dog, sneak back_room")
    row = choices.row_for(seat, seat.weigh(Command("wedge", "stock_door")))
    assert "to the shop" in row.aside and "spends Improvise" in row.aside
    assert "It holds the steel key" in tips.about(seat, "sea_chest")
    assert "The watchman comes by" in tips.about(seat, "sea_chest")


def test_nothing_is_foretold_of_a_man_who_is_tied_up():
    moves = "lockpick garage_doors, sneak garage, hide, wait, cosh doorman"
    seat = at_level_2("dugan_manse", "bard", ("cosh",), moves)
    assert any("doorman" in omen.text for omen in strip.omens(seat.view))
    seat.send(Command("stow", "doorman"))
    assert not any("doorman" in omen.text for omen in strip.omens(seat.view))


def test_the_plan_shows_people_where_the_job_will():
    seat = at_level_2("pikes_pawnshop", "rogue", (), "wait")
    rooms = {
        room for room in seat.view.rooms if plan.LEGEND["awake"] in plan._marks(seat.view, room)
    }
    assert rooms == {p.path[0].room for p in seat.view.people.values() if p.path[0].awake}
