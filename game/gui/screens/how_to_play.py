"""The rules and the controls, on one card."""

from __future__ import annotations

from functools import partial

import msgspec

from game.content import catalogue
from game.content.data import asset, read_toml
from game.gui import colours, keys
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button_row
from game.text.words import capital

WIDTH, HEIGHT = 1000, 620


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    icon: str
    heading: str
    text: str


class Card(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    controls: tuple[tuple[str, str], ...]
    rules: tuple[Rule, ...]


class HowToPlay(Overlay):
    def __init__(self, app: App, mode: str) -> None:
        super().__init__(app)
        self.mode, self.cards = mode, read_toml(asset("data", "how_to_play.toml"), dict[str, Card])

    def _turn_to(self, mode: str) -> None:
        self.mode = mode
        self.build()

    def paint(self, pen: Pen) -> list[Button]:
        card = self.cards[self.mode]
        numbers = msgspec.structs.asdict(catalogue.rulebook())
        bound = {action: keys.key_for(action) for action in keys.ACTIONS.values()}
        panel = self.panel(pen, f"How to play: {card.title}", WIDTH, HEIGHT)
        panel.paper((32, 78, 560, 456))
        y = 106.0
        for rule in card.rules:
            panel.icon(rule.icon, 66, y + 16, 32, colours.RED_INK)
            panel.text(rule.heading, 98, y, 19, colours.PEN, "heading")
            text = rule.text.format_map(numbers)
            y += 44 + panel.paragraph(text, 98, y + 13, 476, 15.5, colours.PEN)
        panel.heading("Controls", 620, 88, 348)
        for row, (control, effect) in enumerate(card.controls):
            panel.text(control.format_map(bound), 620, 120 + row * 33, 16, colours.AMBER, "bold")
            panel.text(effect, 786, 120 + row * 33, 16)
        others = {
            capital(other.title): partial(self._turn_to, mode)
            for mode, other in self.cards.items()
            if other is not card
        }
        return button_row(
            panel, (WIDTH / 2 - 290, HEIGHT - 68, 580, 44), {"Done": self.back, **others}
        )
