"""What the game costs when nobody is playing, and how much memory it keeps. Needs Linux's /proc."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark.measure import Row

SECONDS, GAMES, WARM_UP = 5, 1000, 100
IDLE_SHARE, MOST_MEGABYTES, FLAT = 0.03, 300, 1.05
# Each in a fresh process, so that the benchmark's own imports and caches are not counted.
OPEN = """
import gc, json, time, pygame
from game.gui.app import App
from game.gui.requests import ToTitle
from game.gui.screens.title import Title
from game.saves.settings import Settings
from tools.driver import Driver

def megabytes(line):
    status = dict(row.split(":", 1) for row in open("/proc/self/status"))
    return int(status[line].split()[0]) / 1024

app = App(Settings(), (1920, 1080))
app.show(Title(app, "rest"))
app.audio.start()
player = Driver(app)

def click(*labels):
    for label in labels:
        player.click_button(label)
"""
IDLE = f"""{OPEN}
def share():
    player.settle()
    clock, cpu, wall = pygame.Clock(), time.process_time(), time.monotonic()
    while time.monotonic() - wall < {SECONDS}:
        app.tick(clock)
    return (time.process_time() - cpu) / (time.monotonic() - wall)

click("Rob", "Rogue", "Start")
player.command("sneak study")
time.sleep(2)  # The score is still being decoded.
player.press(pygame.K_ESCAPE)
paused = share()
player.press(pygame.K_ESCAPE)
player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
print(json.dumps([paused, share()]))
"""
PEAK = f"""{OPEN}
for labels in (
    ("Begin a campaign", "Rogue", "CITY", "TOWNS", "PEOPLE"),
    ("Other jobs", "Level 1", "Strake", "Rogue", "Start"),
    ("Other jobs", "Level 1", "tier 3", "Rogue", "Start"),
    ("The bank job", "Deal"),
):
    click(*labels)
    player.settle()
    app.ask(ToTitle())
print(json.dumps(megabytes("VmHWM")))
"""
MANY = f"""{OPEN}
from game.bots.playtest.record import play
from game.content import catalogue
from game.content.bank.box import shipped_box
from game.core.command import Command
from game.play.match import default_seats, set_up
from game.play.orders import Orders
from game.play.session import Session
from tools.rigging import resume

site, sizes = catalogue.site("ashworth_villa"), []
for game in range({GAMES}):
    if game % 2:
        play(shipped_box(), set_up(default_seats(3, 3), "classic", None, str(game)))
    else:
        session = Session.start(site, Orders(seed=str(game)))
        for line in ("sneak study", "lockpick desk_drawer", "take ledger", "sneak street"):
            session.play(Command.parse(line))
    if game % 25 == 0:
        resume(app, Session.start(site, Orders(seed=str(game))))
        player.send()
    if game in ({WARM_UP}, {GAMES - 1}):
        gc.collect()
        sizes.append(megabytes("VmRSS"))
print(json.dumps(sizes))
"""


def _run(script: str) -> list[float]:
    found = json.loads(subprocess.check_output([sys.executable, "-c", script]).splitlines()[-1])
    return found if isinstance(found, list) else [found]


def rows() -> Iterator[Row]:
    for name, share in zip(("Paused", "In the background"), _run(IDLE), strict=True):
        yield Row(f"{name} / {IDLE_SHARE:.0%} of one core", share / IDLE_SHARE, 1, f"{share:.1%}")
    if not Path("/proc/self/status").exists():
        return
    (peak,) = _run(PEAK)
    name = f"Peak memory through every mode at 1080p / {MOST_MEGABYTES} MB"
    yield Row(name, peak / MOST_MEGABYTES, 1, f"{peak:.0f} MB")
    early, late = _run(MANY)
    name = f"Memory after {GAMES:,} games / after {WARM_UP}"
    yield Row(name, late / early, FLAT, f"{late:.0f} MB / {early:.0f} MB")
