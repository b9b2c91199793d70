"""`heist scene`."""

from __future__ import annotations

import argparse

from game.cli import playing
from game.cli.burglary import orders_from
from game.hosts.scene import SceneHost
from game.saves.settings import load_settings
from game.seats.scene import SceneSeat


def run(args: argparse.Namespace) -> int:
    settings, notice = load_settings()
    seat = SceneSeat(SceneHost.start(args.target, orders_from(args, settings)))
    for flag in ("kit", "night"):
        if getattr(args, flag):
            playing.tell(f"heist: --{flag} is for a burglary, and changes nothing in this scene.")
    return playing.play(args, seat, f"heist scene {args.target}", (settings, notice))
