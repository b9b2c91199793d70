"""Feeds the game's readers damaged input. Anything but a clear error is a fault, as is a hang."""

from __future__ import annotations

import contextlib
import hashlib
import json
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any
from xml.etree import ElementTree

import msgspec
import pygame

from game.content import catalogue
from game.content.scenes import books
from game.content.starter import starter_files
from game.core.files import asset
from game.gui.app import App
from game.gui.burglary.requests import ShowBriefing
from game.gui.online.routes import open_on as open_online
from game.gui.requests import Load, Watch
from game.gui.screens.title import Title
from game.play import keeping
from game.play.match import Match, default_seats, set_up
from game.play.orders import Orders
from game.play.recording import Replay
from game.play.session import Session
from game.saves import format
from game.saves.settings import Settings, load_settings
from game.solver.check import faults
from game.text import json_lines
from game.text.console import Console
from tools import mutations, scene_fuzz, specimens
from tools.driver import Driver
from tools.online import fuzzing
from tools.rigging import console_at, resume
from tools.specimens import clear_errors, open_move, saves

MOVES, LINES = 6, 60
FREE = ("look", "status", "hint", "options", "inventory", "map", "journal", "rewind", "save")


@contextlib.contextmanager
def _after(change: str) -> Iterator[None]:
    """A fault says what was changed."""
    try:
        yield
    except BaseException as error:
        error.add_note(change)
        raise


@contextlib.contextmanager
def _window() -> Iterator[Driver]:
    app = App(load_settings()[0], (1024, 640))
    try:
        app.show(Title(app, "fuzz"))
        yield Driver(app)
    finally:
        app.close()


def _answer(console: Console, line: str) -> None:
    json.dumps(json_lines.report(console, console.submit(line)))


def _play(console: Console, chance: Random) -> None:
    json_lines.report(console, console.opening())
    for _ in range(MOVES):
        _answer(console, open_move(console, chance))
        _answer(console, chance.choice(FREE))
    console.keep()


def _draw(open_on: Callable[[App], None], chance: Random) -> None:
    with _window() as player:
        open_on(player.app)
        player.wait(0.5)
        if console := player.app.console:
            player.type(f"t{open_move(console, chance)}")
            player.press(pygame.K_RETURN)
            player.wait(2)


def typing(chance: Random) -> None:
    file = Path("game.json")
    file.write_bytes(saves()[chance.choice([name for name in saves() if "recording" not in name])])
    console = console_at(keeping.load(file))
    console.opening()
    for _ in range(LINES):
        # `par` is a long search, whatever follows it.
        known = [line for line in console.completions("") if line != "par"]
        line = chance.choice((open_move(console, chance), chance.choice(known)))
        line = mutations.of_line(line, known, chance) if chance.random() < 0.8 else line
        with _after(repr(line)):
            console.completions(line)
            _answer(console, line)
    console.keep()


def _spoilt(data: bytes, chance: Random) -> tuple[bytes, str]:
    if chance.random() < 0.1:
        return mutations.of_bytes(data, chance), "bytes"
    game = msgspec.json.decode(data)["game"]
    change = mutations.of_json(game, chance)
    body = msgspec.json.encode(game)
    head = f'{{"heist_save":{format.VERSION},"checksum":"{hashlib.sha256(body).hexdigest()}"'
    return head.encode() + b',"game":' + body + b"}", change


def save(name: str, chance: Random) -> None:
    file = Path("game.json")
    data, change = _spoilt(saves()[name], chance)
    file.write_bytes(data)
    with _after(change):
        drawn = chance.random() < 0.05
        with clear_errors():
            if "recording" in name:
                replay = Replay(file)
                console = console_at(replay.job, watched=True)
                for move in replay.moves():
                    json_lines.report(console, console.play(*move))
                replay.verdict()
            else:
                _play(console_at(keeping.load(file)), chance)
            # The window is the slow part, and what a map holds shows only there.
            drawn = "'map'" in change or chance.random() < 0.3
        if drawn:
            opener = Watch if "recording" in name else Load
            _draw(lambda app: app.ask(opener(file)), chance)


@cache
def _house() -> dict[str, bytes]:
    """Less the templates that it does not use, which only take time to write."""
    files = starter_files("house")
    return {
        name: data
        for name, data in files.items()
        if not name.endswith(".tx") or name.encode() in files["house.tmx"]
    }


def _as_json(node: ElementTree.Element) -> dict[str, Any]:
    """Enough of Tiled's JSON for the starter house."""

    def typed(text: str) -> Any:
        with contextlib.suppress(ValueError):
            return json.loads(text)
        return text

    made = {key: typed(value) for key, value in node.attrib.items()}
    kinds = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group", "map": "map"}
    made |= {"type": kinds[node.tag]} if node.tag in kinds else {}
    for child in node:
        if child.tag == "properties":
            made["properties"] = [
                {**one.attrib, "value": typed(value) if "type" in one.attrib else value}
                for one in child
                for value in [one.get("value", one.text or "")]
            ]
        elif child.tag == "data":
            text, csv = (child.text or "").strip(), child.get("encoding") == "csv"
            made |= {"data": json.loads(f"[{text}]")} if csv else {**child.attrib, "data": text}
        elif child.tag in ("polygon", "polyline"):
            points = (json.loads(f"[{point}]") for point in child.attrib["points"].split())
            made[child.tag] = [{"x": x, "y": y} for x, y in points]
        elif child.tag in ("point", "ellipse"):
            made[child.tag] = True
        else:
            key = "layers" if child.tag in kinds else f"{child.tag}s"
            made.setdefault(key, []).append(_as_json(child))
    return made


def write_house(form: str) -> Path:
    """Undamaged, in the current folder."""
    for name, data in _house().items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data)
    if form == "tmj":
        Path("house.tmj").write_text(json.dumps(_as_json(ElementTree.parse("house.tmx").getroot())))
    return Path(f"house.{form}").resolve()


def house(form: str, chance: Random) -> None:
    file = write_house(form)
    part = file if chance.random() < 0.8 else Path(chance.choice(sorted(_house())))
    part = Path("tilesets/props.tsx") if part != file and chance.random() < 0.5 else part
    data = part.read_bytes()
    if chance.random() < 0.15 or part.suffix == ".png":
        data, change = mutations.of_bytes(data, chance), "bytes"
    elif data.startswith(b"{"):
        change = mutations.of_json(tree := json.loads(data), chance)
        data = json.dumps(tree).encode()
    else:
        change = mutations.of_xml(root := ElementTree.fromstring(data), chance)
        data = ElementTree.tostring(root)
    part.write_bytes(data)
    with _after(f"{part.name} {change}"), clear_errors():
        site, orders = catalogue.site(str(file)), Orders(seed="fuzz")
        faults(site)
        _play(console_at(Session.start(site, orders)), chance)

        def open_on(app: App) -> None:
            app.ask(ShowBriefing(site, orders))
            resume(app, Session.start(site, orders))

        _draw(open_on, chance)


def rules(chance: Random) -> None:
    lines = asset("data", "bank", "classic.toml").read_text().split("[goals]")[0].splitlines()
    base = chance.choice(("classic", "standard", "full"))
    levers = msgspec.to_builtins(set_up((), base, None, "").levers)
    values = (0, 0, 1, 1, 2, 6, 20, 20, 50, 200, "true", "false", -1)
    lines = chance.sample(lines, 3) if chance.random() < 0.2 else []
    for lever in chance.sample(sorted(levers), chance.randint(1, 3)):
        odd = chance.choice((*mutations.ODD_NUMBERS, *specimens.ODD_TEXT))
        lines.append(f"{lever} = {odd if chance.random() < 0.1 else chance.choice(values)}")
    data = "\n".join([f'extends = "{base}"', *lines]).encode()
    Path("rules.toml").write_bytes(
        mutations.of_bytes(data, chance) if chance.random() < 0.2 else data
    )
    with _after(repr(data)), clear_errors():
        players = chance.randint(2, 6)
        bot = chance.choice(("careful", "aggressive", "random"))
        seats = default_seats(players, players - chance.randint(0, 1), bot)
        _play(console_at(Match(set_up(seats, "rules.toml", None, "fuzz"))), chance)


def settings(chance: Random) -> None:
    usual = Settings(
        window=(1280, 720), keys={"wait": "N"}, best_scores={"ashworth_villa/rogue": 9}
    )
    tree = json.loads(msgspec.json.encode(usual))
    change = "; ".join(mutations.of_json(tree, chance) for _ in range(3))
    data = json.dumps(tree).encode()
    Path("settings.json").write_bytes(
        mutations.of_bytes(data, chance) if chance.random() < 0.3 else data
    )
    with _after(change), _window() as player:
        for label in chance.choice(
            (("Settings", "Display", "Sound", "Controls"), ("Other jobs",), ("Rob",))
        ):
            player.click_button(label)
        player.app.keep_settings()


def online_window(chance: Random) -> None:
    """Whatever a server sends, the game leaves the table before a screen can fail on it."""
    messages, change = fuzzing.damaged_stretch(chance)
    link, sitting = fuzzing.sitting_told([])
    with _after(change), fuzzing.nothing_logged(), _window() as player:
        open_online(player.app, lambda **_: sitting)
        for data in messages:
            link.tell(data)
            for seconds in (0.1, 1, 3):
                player.app.frame([], seconds)
        for key in (pygame.K_TAB, pygame.K_RETURN, pygame.K_ESCAPE):
            if not sitting.ended:
                player.press(key)


def cases() -> dict[str, Callable[[Random], None]]:
    return {
        "typing": typing,
        "tmx": partial(house, "tmx"),
        "tmj": partial(house, "tmj"),
        **{f"map-{kind}": partial(scene_fuzz.scene_map, kind) for kind in books.kinds()},
        "rules": rules,
        "settings": settings,
        "online-server": fuzzing.server,
        "online-honest": fuzzing.honest,
        "online-parcel": fuzzing.parcel,
        "online-player": fuzzing.player,
        "online-window": online_window,
        **{f"save-{name}": partial(save, name) for name in saves()},
    }


if __name__ == "__main__":
    sys.exit(specimens.command(cases(), __doc__))
