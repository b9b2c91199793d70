"""The list of jobs, the thieves, and the plans of a large house."""

import pygame
import pytest

from game.content import catalogue
from game.gui import lettering
from game.gui.burglary import choices, plan
from game.gui.burglary.overlay import clear_of
from game.gui.burglary.requests import ChooseThief, ShowBriefing
from game.gui.burglary.targets import Targets
from game.gui.pen import Pen
from game.gui.screens.title import Title
from game.play.orders import Orders
from game.play.session import Session
from game.seats.opening import seat_at
from tests.helpers import SAFE_RUN
from tests.tiled.drawing import properties, shed

SMALL = (1024, 640)


@pytest.fixture
def written(monkeypatch):
    """Every text that is lettered, as it is shown."""
    texts, plain = [], lettering.lettered

    def lettered(text, *more):
        texts.append(text)
        return plain(text, *more)

    monkeypatch.setattr(lettering, "lettered", lettered)
    return texts


def test_own_maps_come_last_whole_and_marked_and_back_returns_to_their_page(launch, written):
    catalogue.own_maps().mkdir(parents=True)
    story = "A long story. " * 50 + "The end."
    shed(catalogue.own_maps(), file="a_shed.tmx", says=properties(briefing=story, cadence=9))
    player = launch(SMALL)
    for label in ("Other jobs", "More targets", "A Shed", "Rogue", "Back", "Back"):
        player.click_button(label)
    screen = player.app.screen
    assert isinstance(screen, Targets) and screen.pages[screen.page][-1] == "a_shed"
    assert {"Page 2 of 3", "Your map: a_shed.tmx", story} <= set(written)
    assert not any(text.endswith("…") for text in written)
    for label in ("Back", "Rob", "Back"):
        player.click_button(label)
    assert isinstance(player.app.screen, Title)


def test_each_job_on_the_list_has_its_own_picture(launch):
    catalogue.own_maps().mkdir(parents=True)
    shed(catalogue.own_maps(), file="a_shed.tmx")
    player = launch(SMALL)
    player.click_button("Other jobs")
    screen, pictures = player.app.screen, set()
    for page in screen.pages:
        for card in screen.buttons[: len(page)]:
            pictures.add(pygame.image.tobytes(card.faces[0].subsurface(20, 20, 100, 60), "RGB"))
        screen.turn(1)
    assert len(pictures) == len(screen.targets) + len(screen.scenes)


def test_every_card_has_as_many_pips(player, monkeypatch):
    widths, plain = set(), Pen.fill

    def fill(pen, colour, box, radius=0):
        widths.update([box[2]] * (box[3] == 9))
        plain(pen, colour, box, radius)

    monkeypatch.setattr(Pen, "fill", fill)
    player.app.ask(ChooseThief(catalogue.site("strake_hall"), Orders(rank=8)))
    assert len(widths) == 1


@pytest.mark.parametrize("size", [SMALL, (1280, 720)])
def test_strake_hall_is_planned_whole_and_keeps_its_pocket_plan(launch, written, size):
    player, site = launch(size), catalogue.site("strake_hall")
    player.app.ask(ShowBriefing(site, Orders(rank=8)))
    assert {"Landing", "Boathouse"} <= set(written)
    assert not any(text.endswith("…") for text in written)
    session, sheet = player.app.screen.preview, pygame.FRect(0, 0, 654, 366)
    _, boxes = plan.draw_house(player.app.pen(), sheet, session, session.view)
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)
    player.click_button("Start")
    assert set(player.job.panels.side.slots) >= set(session.view.rooms)


def test_go_to_stars_the_rooms_with_prizes_and_lists_them_first():
    session = Session.start(catalogue.site("ashworth_villa"), Orders())
    rows, prized = choices.places(seat_at(session)).rows, {goal.room for goal in session.view.goals}
    assert {row.move.command.object for row in rows[: len(prized)] if row.starred} == prized
    assert not any(row.starred for row in rows[len(prized) :])


def test_overlay_labels_make_way_for_each_other():
    placed = []
    for _ in range(6):
        placed.append(clear_of(pygame.Rect(0, 0, 80, 20), placed))
    assert all(len(rect.collidelistall(placed)) == 1 for rect in placed)


def test_par_says_that_it_is_with_real_dice(inside, written):
    for line in SAFE_RUN[1:]:
        inside.command(line)
    inside.settle()
    assert "with real dice" in written
    assert "allowed for fumbles" in inside.app.screen.buttons[-1].tip


@pytest.mark.parametrize("size", [SMALL, (1280, 720)])
def test_the_five_houses_share_a_page_at_every_level(launch, written, size):
    player = launch(size)
    player.click_button("Other jobs")
    for level in (1, 2, 3):
        player.click_button(f"Level {level}")
        assert [len(page) for page in player.app.screen.pages] == [5, 3]
    assert not any(text.endswith("…") for text in written)


def test_the_result_leads_back_to_the_job_list(player):
    for label in ("Other jobs", "Ashworth", "Rogue", "Start"):
        player.click_button(label)
    for line in ("sneak scullery", "leave"):
        player.command(line)
    player.click_button("Job list")
    assert isinstance(player.app.screen, Targets)
