"""The way from the title to the first burglary, and the meters that appear on it."""

import pytest

from game.gui.app import App
from game.gui.screens.title import Title
from game.saves.settings import load_settings
from tests.campaign.rig import VILLA, Player, begin
from tests.outfit.county import chair

MOST_CLICKS = 18


def clicks_to_the_first_burglary(seed, thief, way):
    """NEXT, and then whatever it has pointed at. Returns them, and the career."""
    app = App(load_settings()[0], (1024, 640))
    try:
        app.show(Title(app, seed))
        player, clicks = Player(app), ["Begin a campaign", thief]
        player.send()
        for label in clicks:
            player.click_button(label)
        career = player.career
        pointed = {
            "sit_down": f"The {way} way",
            "first_hit": "HIT",
            "first_rampage": "RAMPAGE on Huntsville",
            "fill": "FILL",
            "start": "START THE JOB",
        }
        while not career.job and len(clicks) < 2 * MOST_CLICKS:
            labels = [button.label for button in app.screen.buttons]
            wanted = ("Go on", pointed.get(career.view.step.key), "Next step")
            clicks.append(next(label for label in wanted if label in labels))
            player.tap(clicks[-1])
        return clicks, career
    finally:
        app.close()


@pytest.mark.parametrize(
    ("seed", "thief", "way"),
    [("1", "Rogue", "quiet"), ("2", "Warrior", "loud"), ("3", "Bard", "quiet")],
)
def test_following_next_the_first_burglary_begins_within_18_clicks(seed, thief, way):
    clicks, career = clicks_to_the_first_burglary(seed, thief, way)
    city = career.view.city
    assert len(clicks) <= MOST_CLICKS, clicks
    assert career.job and city.targets[VILLA].ready and (city.day, city.hour) == (4, 22)
    assert career.view.desk.job.started


def test_self_still_follows_the_job():
    rig = begin(tutorial=True, calm=False)
    rig.type("quiet", "hit frank", "start")
    rig.case()
    rig.rob()
    assert rig.career.view.step.key == "first_fuse"
    rig.type("wait")
    assert rig.career.view.step.key == "self"


def test_a_meter_appears_when_it_first_matters_and_stays():
    rig = begin(tutorial=True, calm=False)
    steps = {"": {"Cash"}, "quiet": {"Respect"}, "hit frank": {"Nerve"}, "start": set()}
    shown = set()
    for line, new in (steps | {"wait": {"Heat", "Grip"}}).items():
        rig.type(*filter(None, [line]))
        shown |= new
        assert set(rig.career.view.story.meters) == shown
    chair(rig, heat=0).type("wait 1 hour")
    assert not rig.career.view.desk.chair.heat and "Heat" in rig.career.view.story.meters
