"""The debrief and replays, in the window."""

import pygame

from game.gui.bank.ending import BankEnding
from game.gui.burglary.debrief.playback import Playback
from game.gui.burglary.debrief.screen import CHART, DebriefScreen
from game.gui.requests import ToTitle, Watch
from game.saves import shelf
from tests.cli.driving import VILLA, heist
from tests.helpers import SAFE_RUN
from tools.rigging import live

SHORT = ("sneak study", "lockpick desk_drawer", "take ledger", "sneak servant_entrance")


def until(player, kind):
    for _ in range(5000):
        if isinstance(player.app.screen, kind):
            return player.app.screen
        player.app.screen.update(0.5)
    raise AssertionError(player.app.screen)


def test_scrubbing_and_taking_over_is_practice_that_sets_no_best(inside):
    for line in SHORT:
        inside.command(line)
    best = dict(inside.app.settings.best_scores)
    inside.click_button("Debrief")
    screen, page = inside.app.screen, inside.app.pen().page()
    inside.click(page.point(screen.timeline.x(3), CHART.centery))
    assert str(screen.debrief.moments[screen.moment].command) == "sneak study"
    inside.press(pygame.K_DOWN)
    inside.click_button("Take over")
    assert live(inside.job.seat).commands == ["sneak servant_entrance", *SHORT[:2]]
    for line in ("take correspondence", *SHORT[2:]):
        inside.command(line)
    assert inside.app.screen.outcome.score > max(best.values())
    assert inside.app.settings.best_scores == best


def test_a_campaigns_job_can_be_gone_over_but_not_taken_over(player):
    for label in ("Begin a campaign", "Rogue"):
        player.click_button(label)
    player.type("t/heist start ashworth_villa thursday")
    player.press(pygame.K_RETURN)
    player.settle()
    for line in ("sneak scullery", "sneak servant_entrance"):
        player.command(line)
    for label in ("Debrief", "Earlier", "Take over"):
        player.click_button(label)
    assert isinstance(player.app.screen, DebriefScreen)


def test_a_recording_opens_from_the_title_plays_itself_and_gives_its_verdict(player):
    heist(*VILLA, "--text", typed=SAFE_RUN)
    player.app.ask(ToTitle())
    for label in ("Load a game", "Recordings", "Recording of"):
        player.click_button(label)
    assert isinstance(player.app.screen, Playback)
    watched = player.job.seat
    assert "Verified" in until(player, DebriefScreen).note
    assert watched.view.outcome == "clean"


def test_a_bank_recording_plays_to_its_ending(player):
    played = heist(
        "bank", "--players", 2, "--bots", 2, "--bot", "aggressive", "--rules", "classic", "--json"
    )
    player.app.settings.animation_speed = 10
    player.app.ask(Watch(next(shelf.recordings().glob("*.json"))))
    assert until(player, BankEnding).view.round == played.view["round"]


def test_taking_over_at_the_slip_starts_before_it_with_the_story_so_far(inside):
    for line in ("sneak study", "bash desk_drawer", "sneak servant_entrance"):
        inside.command(line)
    inside.click_button("Debrief")
    slip = inside.app.screen.debrief.slip.moment
    inside.click_button("Take over before it")
    session = inside.job.seat
    assert len(live(session).commands) == slip - 1 > 0
    assert "> Sneak study" in [line.text for line in session.story]
