"""Choosing a level and a kit, and what the result makes of a win."""

import pygame

from game.content import catalogue
from game.gui.burglary.requests import ShowBriefing
from game.play.orders import Orders
from game.saves.settings import Settings, load_settings, store_settings
from game.text.burglary import briefing
from tests.gui.reading import words_on
from tests.helpers import SAFE_RUN


def click(player, *labels):
    for label in labels:
        player.click_button(label)
    return player.app.screen


def labels(player):
    return [button.label for button in player.app.screen.buttons]


def museum():
    return catalogue.read(
        catalogue.shipped_files()["ashworth_villa"].parent / "examples/museum.tmx"
    )


def test_a_newcomers_villa_is_level_1_and_the_job_list_opens_on_level_2(player):
    orders = click(player, "Rob", "Rogue").orders
    assert (orders.security, orders.kit) == (1, ()) and "Choose your kit" not in labels(player)
    orders = click(player, "Back", "Back", "Other jobs", "Ashworth", "Rogue").orders
    assert (orders.security, len(orders.kit)) == (2, 3)
    assert not set(orders.kit) & set(briefing.of_no_use(player.app.screen.preview))
    assert click(player, "Level 1", "Start").seat.view.kit == {}


def test_released_settings_with_a_score_in_the_villa_are_no_newcomers(launch):
    store_settings(Settings(best_scores={"ashworth_villa/mage": 400}))
    assert click(launch(), "Rob", "Rogue").orders.security == 2


def test_the_kit_is_carried_remembered_and_kept_for_another_go(launch):
    player = launch()
    click(player, "Other jobs", "Level 3", "Ashworth", "Bard", "Choose your kit")
    click(player, "Door wedge", "Air pistol", "Acid", "Felt mat", "Done", "Start")
    view, kit = player.job.seat.view, ("airgun", "acid", "mat")
    assert view.security == 3 and set(view.kit) == {*kit, "disguise"}
    player.press(pygame.K_ESCAPE)
    player.command("abort")
    orders = click(player, "Another go").orders
    assert (orders.security, orders.kit) == (3, kit)
    assert click(launch(), "Other jobs", "Pike", "Rogue").orders.kit == kit


def test_a_kit_that_was_asked_for_is_kept_and_a_damaged_one_is_not(launch):
    store_settings(Settings(kit=["crowbar"]))
    player, site = launch(), catalogue.site("ashworth_villa")
    player.app.ask(ShowBriefing(site, Orders(security=2, kit=("meat",)), pack=True))
    assert player.app.screen.orders.kit == ("meat",)
    player.app.ask(ShowBriefing(site, Orders(security=2), pack=True))
    assert len(player.app.screen.orders.kit) == 3


def test_the_briefing_tells_of_goals_needs_and_the_night(player, monkeypatch):
    player.app.ask(ShowBriefing(museum(), Orders(security=2), pack=True))
    seat = player.app.screen.preview
    told = " ".join(one.text for one in words_on(player, monkeypatch))
    for part in (
        "Swap the",
        "Photograph the",
        "fuse box",
        "key, on the night guard",
        seat.fixed.twists,
    ):
        assert part in told
    assert all(step.text in told for step in seat.view.escalations)
    assert not {"meat", "mirror", "stethoscope"} & set(briefing.of_no_use(seat))


def test_a_clean_win_earns_medals_once_and_offers_the_next_level(inside, monkeypatch):
    heard = []
    monkeypatch.setattr(inside.app.audio, "play", lambda name, *_, **__: heard.append(name))
    for line in SAFE_RUN[1:]:
        inside.command(line)
    inside.settle()
    assert load_settings()[0].medals == {"ashworth_villa/rogue": ["everything", "unseen"]}
    assert heard.count("medal") == 2
    click(inside, "Rewind")
    inside.command(SAFE_RUN[-1])
    inside.settle()
    assert heard.count("medal") == 2
    orders = click(inside, "Try level 2").orders
    assert (orders.security, len(orders.kit)) == (2, 3)


def test_the_daily_is_at_level_2_and_its_line_can_be_copied(player, capsys):
    click(player, "Other jobs", "Level 3", "Today's contract", "Mage")
    assert "Level 1" not in labels(player)
    click(player, "Start")
    player.press(pygame.K_ESCAPE)
    player.command("abort")
    click(player, "Copy")
    line = capsys.readouterr().out.strip()
    assert "security 2 · Mage" in line and pygame.scrap.get_text() == line
