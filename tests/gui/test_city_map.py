"""The city's markers, and pictures that follow the hour."""

import pygame
import pytest
from pygame import FRect

from game.gui import hours
from game.gui.campaign.city_map import CityMap
from game.gui.campaign.markers import Markers, address_of
from tests.campaign.rig import BOOK, RULES, begin
from tools.rigging import resume


def test_every_place_has_its_own_picture_for_each_light(launch):
    launch()
    places = {*BOOK.directory.places, *hours.HEADQUARTERS.values(), "cell", hours.STREET}
    shown = [hours.place_picture(place, hour) for place in places for hour in (12, 18, 23)]
    shown += map(hours.city_picture, (12, 18, 23))
    assert len({pygame.image.tobytes(art, "RGB") for art in shown}) == len(shown)
    for place in places:
        day, night = (
            pygame.transform.average_color(hours.place_picture(place, h)) for h in (12, 23)
        )
        assert sum(day) > sum(night), place
    assert hours.place_picture("nowhere", 12) is hours.place_picture(hours.STREET, 12)


def test_people_are_met_at_their_own_place_or_their_outfits():
    assert hours.meeting_place("club", "diggers") == "club"
    assert hours.meeting_place("", "diggers") == "quarry_office"
    assert hours.meeting_place("", None) == hours.STREET


def test_markers_that_want_one_point_each_get_their_own():
    markers = Markers(FRect(0, 0, 400, 300))
    placed = [markers.place(FRect(380, 10, 30, 45)) for _ in range(40)]
    assert all(
        markers.area.contains(box) and len(box.collidelistall(placed)) == 1 for box in placed
    )
    assert address_of("bram_house") != address_of("whisper_house")


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_every_known_house_has_a_marker_and_none_overlap(launch, size):
    rig = begin(cash=1000)
    rig.city.mark(f"robbed:{RULES.scouting.after}")
    rig.set().type("scout bram", "leave")
    player = launch(size)
    resume(player.app, rig.career)
    screen = player.app.screen
    assert isinstance(screen, CityMap)
    targets = screen.seat.view.city.targets
    assert len(targets) > 5
    labels = [button.label.lower() for button in screen.buttons if "Plan" not in button.label]
    assert all(
        any(label in one.title.lower() for label in labels if label) for one in targets.values()
    )
    rects = [button.rect.inflate(-1, -1) for button in screen.buttons]
    assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
    player.click(
        next(b for b in screen.buttons if b.label == targets["bram_house"].title).rect.center
    )
    assert not isinstance(player.app.screen, CityMap)
