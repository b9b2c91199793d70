"""Many campaigns on the load screen, and two copies of the game on one home."""

import pygame

from game.gui.campaign.ending import CampaignEnding
from game.gui.screens.saves import PER_PAGE
from game.play import keeping
from game.saves import shelf
from game.saves.settings import Settings, load_settings, store_settings
from tests.cli.driving import heist
from tools.rigging import resume


def begin(thief, days):
    typed = ["skip tutorial", *["wait 1 days"] * days]
    heist("campaign", "--class", thief, "--seed", "test", "--json", typed=typed)


def labels(player):
    return [button.label for button in player.app.screen.buttons]


def test_every_campaign_is_listed_with_its_class_and_day_and_opens(launch):
    begin("mage", 2)
    for _ in range(PER_PAGE):
        begin("bard", 0)
    player = launch()
    player.click_button("Load a game")
    assert sum("Bard, day 1" in label for label in labels(player)) == PER_PAGE
    player.click_button("Older")
    player.click_button("Mage, day 3")
    assert player.app.console.seat.view.thief.id == "mage"


def test_a_save_is_deleted_only_after_asking(launch):
    begin("mage", 0)
    (file,) = shelf.newest_first()
    player = launch()
    player.click_button("Load a game")
    player.click_button("Delete")
    player.press(pygame.K_RETURN)
    assert file.exists()
    player.click_button("Delete")
    player.click_button("Delete it")
    assert not file.exists()
    assert "Campaigns (0)" in labels(player)
    player.click_button("Back")
    assert "Continue" not in labels(player)


def test_an_ending_leads_back_to_before_it(player):
    heist("campaign", "--seed", "test", "--json", typed=["skip tutorial", *["wait 45 days"] * 60])
    resume(player.app, keeping.load(*shelf.newest_first()))
    player.type("twait 45 days")
    player.press(pygame.K_RETURN)
    assert isinstance(player.app.screen, CampaignEnding)
    player.click_button("before the end")
    assert not player.app.console.seat.view.over


def test_a_window_keeps_what_another_copy_has_set(player):
    store_settings(Settings(music=0.2, best_scores={"villa/rogue": 9, "villa/mage": 1}))
    player.app.settings.best_scores |= {"villa/rogue": 3, "villa/mage": 5}
    player.press(pygame.K_F11)
    kept = load_settings()[0]
    assert (kept.music, kept.full_screen) == (0.2, True)
    assert kept.best_scores == {"villa/rogue": 9, "villa/mage": 5}
