"""The tour's leg through the Packs screen. It leaves no pack behind."""

from __future__ import annotations

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.content.installed import open_pack
from game.content.pack_records import PackRecord
from game.gui.packs.screen import PacksScreen
from game.play import pack_store
from tools.driver import Driver

MANIFEST = """
format = 1
id = "quay"
title = "Fog on the Quay"
version = "1.2"
author = "Nell Harbour"
description = "The night boat is late, and the harbourmaster's safe is full."
"""
CREW = """
[characters.quay_nell]
name = "Nell"
trade = "pilot"
pitch = "Knows every sandbank by its first name."
colour = [90, 200, 210]
"""
RECORD = PackRecord(["1 house", "2 people"], ["1 gadget"], ["under Other jobs", "in any campaign"])


def await_question(player: Driver) -> None:
    """Until the Packs screen has read the saves."""
    while isinstance(screen := player.app.screen, PacksScreen) and screen.search:
        time.sleep(0.01)
        player.send()


def pack_stops(player: Driver) -> Iterator[str]:
    player.click_button("Packs")
    yield "packs_none"
    player.press(pygame.K_ESCAPE)
    with TemporaryDirectory() as folder:
        Path(folder, "pack.toml").write_text(MANIFEST, encoding="utf-8")
        (bank := Path(folder, "assets", "data", "bank")).mkdir(parents=True)
        (bank / "crew.toml").write_text(CREW, encoding="utf-8")
        pack_store.put(open_pack(Path(folder)), RECORD)
    pack_store.take_up()
    player.click_button("The bank job")
    yield "packs_bank_set_up"
    player.click_button("Replace")
    yield "packs_characters"
    player.press(pygame.K_ESCAPE)
    player.click_button("All 7 characters")
    yield "packs_newcomer"
    player.press(pygame.K_ESCAPE)
    player.press(pygame.K_ESCAPE)
    player.click_button("Packs")
    yield "packs"
    player.click_button("Remove")
    await_question(player)
    yield "packs_remove"
    player.click_button("Remove it")
