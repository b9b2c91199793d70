"""Small courtesies: where the focus, a tip and a notice go, and clicks that must not be lost."""

import pygame
import pytest

from game.gui import lettering
from game.gui.bank.full.crew_sheet import CrewSheet
from game.gui.campaign.boss import Boss
from tests.campaign.rig import window
from tests.gui.reading import words_on
from tests.gui.test_full_game import deal


def focused(player):
    return player.app.screen.buttons[player.app.screen.focus]


@pytest.mark.parametrize("face", ["sans", "bold", "serif", "heading"])
def test_no_sign_runs_into_the_next_word(player, face):
    for sign in '%"“”…':
        _, right, _, _, advance = lettering.font(face, 15).metrics(sign)[0]
        assert right <= advance + 1, sign


def test_a_notice_replaces_an_older_one_and_hides_no_words(player, monkeypatch):
    player.click_button("Rob")
    player.app.notify("That went wrong.")
    player.press(pygame.K_RIGHT)
    player.app.notify("That went well.")
    player.send()
    notices = player.app.notices
    assert notices.texts == ["That went well."]
    sheet = [one for one in words_on(player, monkeypatch) if one.sheet is player.app.screen.sheet]
    hidden = [one.ink for one in sheet] + [button.rect for button in player.app.screen.buttons]
    assert notices.rect.collidelist(hidden) < 0


def test_the_focus_in_the_campaign():
    with window(tutorial=True) as player:
        player.tap("The quiet way", "Go on")
        for page in ("PEOPLE", "TOWNS", "STASH"):
            player.tap(page)
            assert not focused(player).grey
        player.tap("PEOPLE", "Frank Marr", "HIT", "FILL")
        assert focused(player).label == "START THE JOB" and not player.app.screen.tips_showing
        player.press(pygame.K_8, pygame.KSCAN_8)
        assert isinstance(player.app.screen, Boss)


def test_a_click_goes_through_a_menu_that_the_game_opened(player):
    for label in ("Rob", "Rogue", "Start"):
        player.click_button(label)
    player.settle()
    assert player.job.menu
    player.click(player.spot("scullery"))
    assert player.job.seat.view.room == "scullery"


def test_tab_reaches_the_crew(player):
    deal(player, people=2, off=("Planning", "Agendas", "Traitor"))
    for _ in range(12):
        if not player.table.on_fixed:
            player.press(pygame.K_TAB)
    player.press(pygame.K_RETURN)
    assert isinstance(player.app.screen, CrewSheet)
