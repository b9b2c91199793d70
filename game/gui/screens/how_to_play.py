"""The rules and the controls, on one card."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

import msgspec

from game.content import catalogue
from game.content.data import read_toml
from game.core.files import asset
from game.core.schema import Schema
from game.gui import colours, keys, pad, text_size
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button_row
from game.text.words import capital

WIDTH, HEIGHT = 1000, 620


class Rule(Schema, frozen=True):
    icon: str
    heading: str
    text: str


class HelpCard(Schema, frozen=True):
    title: str
    controls: tuple[tuple[str, str], ...]
    pad: tuple[tuple[str, str], ...]
    rules: tuple[Rule, ...]


def on_a_pad() -> bool:
    return keys.key_for("choose") != keys.bound_to("choose")


def paint_controls(pen: Pen, rows: Sequence[tuple[str, str]], *, on_pad: bool) -> None:
    bound = {action: keys.bound_to(action) for action in keys.DEFAULTS}
    ways, looks = ([bound[one] for one in group] for group in (keys.DIRECTIONS, keys.LOOKS))
    bound["arrows"] = "Arrows" if ways == ["Up", "Down", "Left", "Right"] else " ".join(ways)
    bound["look"] = " ".join(looks)
    names = pad.LABELS if on_pad else bound
    pen.heading("Gamepad" if on_pad else "Mouse and keys", 0, 0, 356)
    pitch = min(33, 436 / len(rows))
    for row, (control, effect) in enumerate(rows):
        y = 30 + row * pitch
        pen.text(control.format_map(names), 0, y, 16, colours.AMBER, "bold", width=160)
        pen.text(effect, 166, y, 16)


class HowToPlay(Overlay):
    def __init__(self, app: App, mode: str) -> None:
        super().__init__(app)
        self.mode = mode
        self.cards = read_toml(asset("data", "how_to_play.toml"), dict[str, HelpCard])
        self.on_pad = on_a_pad()

    def turn(self, by: int) -> bool:
        modes = list(self.cards)
        self.change(mode=modes[(modes.index(self.mode) + by) % len(modes)])
        return True

    def paint(self, pen: Pen) -> list[Button]:
        card = self.cards[self.mode]
        numbers = msgspec.structs.asdict(catalogue.rulebook())
        panel = self.panel(pen, f"How to play: {card.title}", WIDTH, HEIGHT)
        panel.paper((32, 78, 560, 456))
        y = 102.0
        texts = [rule.text.format_map(numbers) for rule in card.rules]
        size = 15.5 if text_size.scale() == 1 else 17.5
        words = [panel.wrapped(text, 486, size, colours.PEN) for text in texts]
        gap = min(44, (446 - sum(one.get_height() for one in words) / panel.unit) / len(words))
        for rule, text in zip(card.rules, words, strict=True):
            panel.icon(rule.icon, 66, y + 16, 32, colours.RED_INK)
            panel.text(rule.heading, 98, y, 19, colours.PEN, "heading")
            y += gap + panel.place(text, 98, y + 11, "topleft").height / panel.unit
        paint_controls(
            panel.at(612, 88), card.pad if self.on_pad else card.controls, on_pad=self.on_pad
        )
        others: dict[str, Callable[[], object]] = {
            capital(other.title): partial(self.change, mode=mode)
            for mode, other in self.cards.items()
            if other is not card
        }
        device = "Mouse and keys" if self.on_pad else "Gamepad"
        others[device] = partial(self.change, on_pad=not self.on_pad)
        actions = {"Done": self.back, **others}
        return button_row(panel, (32, HEIGHT - 68, WIDTH - 64, 44), actions)
