"""`heist join`, and `heist bank --server`."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name

from game.cli import playing
from game.core.errors import Refused
from game.online import parcelling
from game.online import requests as asks
from game.online.invitation import Invitation, read_address
from game.online.sitting import Sitting
from game.rules.bank.box import Setup
from game.saves.settings import load_settings
from game.text.online import terminal


def run(args: argparse.Namespace) -> int:
    try:
        invitation = Invitation.read(args.invitation)
    except Refused as why:
        raise playing.WrongUsage(why) from None
    return _play(
        args,
        partial(Sitting.join, invitation, _name(args), watch=args.watch, moved=args.moved),
        "join INVITE",
    )


def open_table(args: argparse.Namespace, setup: Setup) -> int:
    try:
        address = read_address(args.server)
    except Refused as why:
        raise playing.WrongUsage(f"--server: {why}") from None
    if setup.seats[0].bot:
        raise playing.WrongUsage("online, the first seat is yours, so --bots must leave one.")
    seed = getattr(args, "seed", None)
    if seed is not None and len(seed) > asks.SHORT_TEXT:
        raise playing.WrongUsage(f"online, --seed has at most {asks.SHORT_TEXT} characters.")
    plan = asks.TablePlan.of(setup, args.clock or 0)
    table = asks.NewTable(plan, starts_itself=playing.typed(args), seed=seed)
    try:
        sit = partial(Sitting.open, address, table, _name(args), parcel=parcelling.to_send())
    except Refused as why:
        playing.tell(f"heist: {why}")
        return 1
    return _play(args, sit, "bank --server URL")


def _name(args: argparse.Namespace) -> str:
    name: str = (args.name or "").strip()
    if len(name) > asks.NAME_CHARACTERS:
        raise playing.WrongUsage(f"--name has at most {asks.NAME_CHARACTERS} characters.")
    return name


def _play(args: argparse.Namespace, sit: Callable[..., Sitting], command: str) -> int:
    """`sit` takes the `wake` of a `Sitting`."""
    if playing.typed(args):
        if why := terminal.play(sit, as_json=args.client == "json"):
            playing.tell(f"heist: {why}")
        return 1 if why else 0
    open_on = partial(resolve_name("game.gui.online.routes:open_on"), sit=sit)
    return playing.in_window(*load_settings(), open_on, f"heist {command}")
