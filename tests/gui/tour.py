"""Walks through every kind of screen, and notes how the words on one are drawn."""

from typing import NamedTuple

import pygame
from pygame import Rect

from game.gui import lettering
from game.gui.campaign.bank_plan import BankPlan
from game.gui.pen import Pen
from game.gui.screens.playing import Playing
from tests.helpers import SAFE_RUN


def tour(player):
    """From the title. Yields a name at each screen."""

    def visit(*labels):
        for label in labels:
            player.click_button(label)
            if isinstance(player.app.screen, Playing):
                player.settle()
            yield label.lower()

    def back(times=1):
        for _ in range(times):
            player.press(pygame.K_ESCAPE)

    yield "title"
    yield from visit("How to play", "The bank", "The campaign", "Gamepad")
    back()
    yield from visit("Settings", "Display", "Sound", "Controls")
    back(2)
    yield from visit("Other burglaries")
    back()
    yield from visit("Rob", "Rogue", "Start")
    for line in SAFE_RUN[:3]:
        player.command(line)
    yield "job"
    player.click(player.spot("desk_drawer"))
    yield "verbs"
    back(2)
    yield "pause"
    yield from visit("Start over")
    back(2)
    for line in (*SAFE_RUN[3:5], "leave"):
        player.command(line)
    yield "result"
    back()
    yield from visit("The bank job")
    player.click_button("Seed")
    player.type("7")
    yield from visit("Deal")
    player.press(pygame.K_RIGHT)
    player.settle()
    yield "a step into the bank"
    back()
    player.click_button("Title")
    yield from visit("Load a game")
    back()
    player.click_button("Begin a campaign")
    player.click_button("Rogue")
    yield "sit-down"
    yield from visit("The quiet way", "Go on", "PINBOARD", "STASH", "TOWNS", "PEOPLE", "Diggers")
    yield from visit("Frank Marr", "HIT", "Seat 1", "Lefty Quinn")
    yield from visit("JOURNAL", "SELF", "WAIT")
    back(2)
    front = player.app.screen.front
    yield from visit("Plan ", "Kit and")
    back(2)
    yield from visit("Lady Ashworth")
    back()
    front.turn_to(BankPlan)
    yield "bank plan"
    for line in ("fill", "start", "wait 9 days"):
        front.line.submit(line)
    yield "newspaper"


class Words(NamedTuple):
    text: str
    pixels: int
    colour: tuple
    ground: tuple | None
    """None on a clear face, which gets its ground later."""
    ink: Rect
    sheet: pygame.Surface


def words_on(player, monkeypatch):
    """Paints the screen afresh, and returns each piece of text that went on it."""
    made, drawn, lettered, place = {}, [], lettering.lettered, Pen.place

    def letter(text, face, size, colour, wrap=0):
        surface = lettered(text, face, size, colour, wrap)
        if face != "icons" and text.strip():
            made[surface] = text, size, colour
        return surface

    def note(pen, surface, x, y, anchor="center"):
        if surface in made:
            corner = surface.get_rect(**{anchor: pen.point(x, y)}).topleft
            ink = surface.get_bounding_rect(100).move(corner)
            *ground, alpha = pygame.transform.average_color(pen.surface, ink)
            clear = pen.surface.get_flags() & pygame.SRCALPHA and alpha < 200
            drawn.append(Words(*made[surface], None if clear else tuple(ground), ink, pen.surface))
        return place(pen, surface, x, y, anchor)

    with monkeypatch.context() as patch:
        patch.setattr(lettering, "lettered", letter)
        patch.setattr(Pen, "place", note)
        screen = player.app.screen
        menu = getattr(screen, "menu", None)
        screen.build()
        if menu:
            screen.open_menu(menu.choices, menu.rect)
    return drawn


def contrast(one, other):
    """As WCAG 2 has it."""

    def luminance(colour):
        shares = [c / 255 for c in colour]
        r, g, b = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)
