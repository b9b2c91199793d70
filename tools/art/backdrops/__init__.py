"""Full-screen pictures (640x360), panel textures and the window icon."""

from __future__ import annotations

from tools.art import places
from tools.art.backdrops import bank_scenes
from tools.art.backdrops.bank_endings import bank_getaway, bank_police, bank_untroubled
from tools.art.backdrops.desk import desk, texture
from tools.art.backdrops.endings import cell, getaway
from tools.art.backdrops.sprites import sprite
from tools.art.backdrops.title import title
from tools.art.canvas import ART, Canvas


def build() -> None:
    for draw in (title, getaway, cell, desk, bank_getaway, bank_police, bank_untroubled):
        draw().save(ART / "backdrops" / f"{draw.__name__}.png")
    texture(1, (0x17, 0x15, 0x1F), [(4, 4, 1.3), (30, 30, 0.5)]).save(ART / "ui" / "leather.png")
    fibres = [(1.0, 1.0, 1.2), (14.0, 2.0, 0.9), (40.0, 40.0, 1.0)]
    texture(2, (0xE6, 0xD9, 0xB8), fibres).save(ART / "ui" / "paper.png")
    icon = Canvas(64, 64)
    icon.paste(sprite("icon", "gold", outline=True))
    icon.save(ART / "ui" / "icon.png")
    bank_scenes.build()
    places.build()
