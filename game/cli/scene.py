"""`heist scene`."""

from __future__ import annotations

import argparse
from dataclasses import replace
from typing import TYPE_CHECKING

from game import modes
from game.cli import playing, start_room
from game.cli.burglary import orders_from
from game.hosts.scene import SceneHost
from game.play import scene_maps
from game.saves.settings import load_settings
from game.seats.scene import SceneSeat
from game.text.scenes.console import SceneConsole

if TYPE_CHECKING:
    from game.gui.app import App


def run(args: argparse.Namespace) -> int:
    settings, notice = load_settings()
    orders, file = orders_from(args, settings), scene_maps.designers_file(args.target)
    host = SceneHost.start(args.target, orders)
    if args.room is not None:
        # A generated scene has no rooms until it has a seed.
        orders = replace(orders, room=start_room.find(host.site, args.room))
        host = host.restarted(host.site, replace(orders, seed=host.seed))
    seat = SceneSeat(host)
    console = SceneConsole(seat, in_window=not playing.typed(args))
    console.orders = orders
    for flag in ("kit", "night"):
        if getattr(args, flag):
            playing.tell(f"heist: --{flag} is for a burglary, and changes nothing in this scene.")
    if playing.typed(args):
        playing.tell(notice)
        if file:
            console.watch(file)
        return playing.in_terminal(args, console)

    def open_on(app: App) -> None:
        modes.part("scene", "screens").open_on(app, console, file)

    return playing.in_window(settings, notice, open_on, f"heist scene {args.target}")
