"""The title screen. It loads no rules and no map, so that it is up at once."""

from __future__ import annotations

from functools import cache

from pygame import Surface

from game import TITLE
from game.content.data import read_toml
from game.core.files import asset
from game.core.schema import Schema
from game.gui import colours
from game.gui.app import App
from game.gui.online.requests import HostOnline, JoinOnline
from game.gui.pen import Pen
from game.gui.requests import Load, NewGame, ShowHelp, ShowPacks, ShowSaves, ShowSettings
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button
from game.gui.widgets.rain import draw_rain
from game.saves import shelf


class Billing(Schema, frozen=True):
    tagline: str
    first_target: str
    first_button: str


@cache
def billing() -> Billing:
    return read_toml(asset("data", "title.toml"), Billing)


class Title(Screen):
    heavy = between_games = True

    def __init__(self, app: App, seed: str | None = None) -> None:
        super().__init__(app)
        self.seed = seed
        self.time = 0.0
        app.audio.theme()

    def paint(self, pen: Pen) -> list[Button]:
        app = self.app
        self.animated = not app.settings.reduced_motion
        self.paint_backdrop("title")
        pen = pen.at(pen.width * 0.055, (pen.height - 720) / 2)
        pen.text(TITLE.upper(), 4, 135, 116, colours.INK, "heading")
        width = pen.text(TITLE.upper(), 0, 130, 116, colours.AMBER, "heading")
        pen.fill(colours.BRASS, (4, 196, width - 4, 2))
        pen.paragraph(billing().tagline, 4, 210, 330, 20, colours.CREAM, "serif", room=72)

        first, rob = (4, 286, 320, 54), app.asking(NewGame("burglary", self.seed))
        buttons = [button(pen, billing().first_button, first, rob, "primary", size=21)]
        saves = shelf.newest_first()
        rows: list[dict[str, object]] = [{"Continue": Load(saves[0])}] if saves else []
        rows += [
            {"Begin a campaign": NewGame("campaign", self.seed)},
            {"Other jobs": NewGame("burglary", self.seed, browse=True)},
            {"The bank job": NewGame("bank", self.seed)},
            {"Host online": HostOnline(), "Join online": JoinOnline()},
        ]
        can_load = saves or shelf.recordings().is_dir()
        rows.append({**({"Load a game": ShowSaves()} if can_load else {}), "Packs": ShowPacks()})
        for number, row in enumerate(rows):
            pitch = 326 / len(row)
            for place, (label, request) in enumerate(row.items()):
                box = (4 + place * pitch, 350 + number * 48, pitch - 6, 41)
                buttons.append(button(pen, label, box, app.asking(request)))
        small = (
            ("How to play", 4, 122, app.asking(ShowHelp())),
            ("Settings", 132, 104, app.asking(ShowSettings())),
            ("Quit", 242, 82, app.quit),
        )
        y = 358 + len(rows) * 48
        return buttons + [
            button(pen, text, (x, y, w, 38), act, size=15) for text, x, w, act in small
        ]

    def back(self) -> None:
        self.focus_on(len(self.buttons) - 1)

    def update(self, seconds: float) -> None:
        self.time += seconds

    def draw(self, surface: Surface) -> None:
        surface.blit(self.sheet)
        if self.animated:
            draw_rain(surface, surface.get_rect(), self.time)
        self.draw_buttons(surface)
