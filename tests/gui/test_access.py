"""What must hold on every screen, checked in one walk through them at the smallest window."""

import re
from itertools import combinations, product

import pygame
import pytest

from game.gui import colours, text_size
from game.gui.screens.hot_spots import HotSpotScreen
from game.gui.screens.pause import Pause
from game.gui.screens.playing import Playing
from game.gui.screens.replay import ReplayingScreen
from game.gui.screens.title import Title
from game.gui.widgets.button import FACES
from game.saves.settings import Settings, store_settings
from tests.gui.reading import contrast, words_on
from tools.monkey_tour import every_screen
from tools.tour import tour

SMALLEST_PRINT = 11
RAW_ID = re.compile(r"^(?!> |Recorded as|Installed packs are in).*[a-z]_[a-z]")
"""Anywhere but in a command that the player typed, or a file's path."""


def collisions(words):
    """Text that leaves its sheet or runs into other text. The story scrolls off its top."""
    for one in words:
        width, height = one.sheet.get_size()
        if one.ink.left < 0 or one.ink.right > width or one.ink.bottom > height:
            yield f"clipped: {one.text}"
    for one, other in combinations(words, 2):
        apart = one.sheet is not other.sheet or one.text == other.text
        if not apart and one.ink.inflate(-2, -4).colliderect(other.ink.inflate(-2, -4)):
            yield f"overlap: {one.text} / {other.text}"


def faint(words):
    # Outlined and shadowed text is drawn several times, and its outline is its ground.
    outlined = {
        one.text
        for one, other in combinations(words, 2)
        if (one.text, one.sheet) == (other.text, other.sheet) and one.ink.colliderect(other.ink)
    }
    for one in words:
        if one.ground and one.text not in outlined and contrast(one.colour, one.ground) < 4.5:
            yield f"faint: {one.text} in {one.colour} on {one.ground}"


def out_of_reach(player):
    screen = player.app.screen
    if isinstance(screen, HotSpotScreen):
        if screen.menu:
            return []
        reached = set()
        for _ in range(60):
            screen.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, scancode=0, mod=0))
            reached.add(screen.focused_action)
        return [f"no focus on {name}" for name in screen.actions.keys() - reached]
    # A pad has no Tab where its shoulders turn pages, so arrows alone must do.
    arrows = (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT)
    reached, queue, start = {screen.focus}, [screen.focus], screen.focus
    for here in queue:
        for key in (pygame.K_TAB,) if isinstance(screen, Playing) else arrows:
            screen.focus = here
            screen.handle(pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0))
            if screen.focus not in reached:
                reached.add(screen.focus)
                queue.append(screen.focus)
    screen.focus = start
    return [
        f"no focus on {button.label}"
        for n, button in enumerate(screen.buttons)
        if n not in reached or len({pygame.image.tobytes(f, "RGBA") for f in button.faces}) < 2
    ]


def moves(player):
    frames = set()
    for _ in range(2):
        player.wait(0.35)
        frames.add(pygame.image.tobytes(player.app.surface, "RGB"))
    return len(frames) > 1


def test_every_screen_is_legible_still_and_within_reach_of_the_keys(launch, monkeypatch):
    store_settings(Settings(reduced_motion=True))
    player, faults, reached = launch((1024, 640)), [], set()
    for name in tour(player):
        reached.add(type(player.app.screen))
        screen, found, seen = player.app.screen, [], {}
        # A recording plays itself, and has no buttons to reach.
        if not isinstance(screen, ReplayingScreen):
            found += ["it moves"] * (isinstance(screen, Title | Playing) and moves(player))
            found += out_of_reach(player)
        for step in ("largest", "normal"):
            text_size.choose(step)
            seen[step] = words = words_on(player, monkeypatch)
            found += [*collisions(words), *faint(words)]
            found += [f"tiny: {one.text}" for one in words if one.pixels < SMALLEST_PRINT]
        usual = {one.text: one.pixels for one in seen["normal"]}
        found += [f"raw id: {text}" for text in usual if RAW_ID.search(text)]
        large = {one.text: one.pixels for one in seen["largest"]}
        found += [f"cut: {text}" for text in large.keys() - usual.keys() if text[-1] == "…"]
        found += [f"shrunk: {text}" for text in large if large[text] < usual.get(text, 0)]
        found += ["nothing grows"] * (large == usual)
        faults += [f"{name}: {fault}" for fault in dict.fromkeys(found)]
    faults += [f"{kind.__name__} is not on the tour" for kind in every_screen() - reached]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "labels",
    [
        ("How to play",),
        ("Settings", "Controls", "Hide"),
        ("Other jobs", "Ashworth", "Rogue"),
        ("The bank job", "Deal"),
        ("Rob", "Rogue", "Start", "Go to"),
        ("Begin a campaign", "Rogue", "Skip", "Go on", "Plan ", "Kit and"),
        ("Begin a campaign", "Rogue", "Skip", "Go on", "Lady Ashworth", "WAIT"),
    ],
)
def test_esc_leads_back_to_the_title_or_the_pause_menu(player, labels):
    for label in labels:
        player.click_button(label)
    for _ in labels:
        player.press(pygame.K_ESCAPE)
        if isinstance(player.app.screen, Title | Pause):
            return
    pytest.fail(f"still at {player.app.screen}")


def test_every_tone_is_legible_on_every_ground_that_it_is_meant_for():
    on_dark = {*colours.ON_DARK.values(), *colours.SUSPICION.values(), colours.BRASS}
    darks = (colours.INK, colours.LEATHER, colours.RAISED, colours.FELT, colours.BLUEPRINT)
    pairs = [
        *product(on_dark, darks),
        *product((*colours.ON_PAPER.values(), colours.PEN, colours.PENCIL), [colours.PAPER]),
        *((ink, colours.mix(ground, colours.AMBER, 0.12)) for ground, _, ink in FACES.values()),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_the_largest_text_enlarges_the_story_the_hint_and_the_verbs(inside, monkeypatch):
    inside.press(pygame.K_g)
    usual = {one.text: one.pixels for one in words_on(inside, monkeypatch)}
    text_size.choose("largest")
    large = {one.text: one.pixels for one in words_on(inside, monkeypatch)}
    for text in (inside.job.seat.story[-1].text, inside.job._hint, "Sneak to"):
        assert large[text] >= 1.3 * usual[text]
