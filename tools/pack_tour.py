"""The tour's leg through the Packs screen. It leaves no pack behind."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.content.installed import open_pack
from game.content.pack_records import PackRecord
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
RECORD = PackRecord(
    ["1 house", "2 people"], ["1 gadget"], ["under Other jobs", "in a new campaign"]
)


def pack_stops(player: Driver) -> Iterator[str]:
    player.click_button("Packs")
    yield "packs_none"
    player.press(pygame.K_ESCAPE)
    with TemporaryDirectory() as folder:
        Path(folder, "pack.toml").write_text(MANIFEST, encoding="utf-8")
        pack_store.put(open_pack(Path(folder)), RECORD)
    player.click_button("Packs")
    yield "packs"
    player.click_button("Remove")
    yield "packs_remove"
    player.click_button("Remove it")
