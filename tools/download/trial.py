"""Tries a download's archive from outside, through its programs alone."""

from __future__ import annotations

import json
import re
import shlex
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageGrab

from tools import run
from tools.download.building import Failed, say
from tools.download.unpacked import PATIENCE, Unpacked, own_display
from tools.environments import Environment
from tools.try_installed import PLAYED, TUNE, WINDOWS, is_blank

PLAYTEST = ("playtest", "--games", "40", "--seed", "s", "--rules", "full", "--json")


def play_in_text(game: Unpacked) -> None:
    for mode in PLAYED:
        game.run(*mode.split(), "--text", typed="help\nlook\n", expect="quit")
    safe_run = (run.ROOT / "tests" / "safe_run.txt").read_text(encoding="utf-8")
    rob = ("burglary", "--text", "--seed", "ci")
    game.run(*rob, typed=safe_run, expect="Outcome: clean", home="robber")
    (recording,) = game.scratch.glob("robber/recordings/*.json")
    game.run("replay", recording.name, "--text", expect="Verified", home="robber")


def play_online(game: Unpacked) -> None:
    with game.started("serve", "--port", "0", "--until-eof") as server:
        assert server.stdout
        if not (address := server.stdout.readline().strip()).startswith("ws://"):
            raise Failed(f"`heist serve` said {address!r}")
        table = ("bank", "--server", address, "--rules", "full", "--text")
        invitation = re.findall(r"ws://\S+", game.run(*table, expect="ws://", home="host"))[0]
        join = ("join", invitation, "--text")
        game.run(*join, typed="ready\n", home="guest")
        game.run(*join, typed="ready\n", home="host", expect="may buy a card")
        server.communicate(timeout=PATIENCE)


def playtest(game: Unpacked) -> None:
    for jobs in "12":
        game.run(*PLAYTEST, "--jobs", jobs, "--csv", f"{jobs}.csv", "--report", "report.html")
    alone, shared = ((game.scratch / f"{jobs}.csv").read_bytes() for jobs in "12")
    if alone != shared or len(shared.splitlines()) != 41:
        raise Failed("two workers did not play the games that one did.")
    game.run("playtest", "--target", "pikes_pawnshop", "--games", "1", "--jobs", "2")
    game.run(*TUNE.split(), expect="goals")


def print_the_box(game: Unpacked) -> None:
    game.run("print", "box.pdf")
    pdf = (game.scratch / "box.pdf").read_bytes()
    if not (pdf.startswith(b"%PDF") and b"SourceSerifPro" in pdf and b"/Image" in pdf):
        raise Failed("the PDF lacks its fonts or its pictures.")


def make_a_map(game: Unpacked) -> None:
    """It is checked by the command that Tiled would run."""
    game.run("new-map", "first")
    project = json.loads((game.scratch / "first" / "heist.tiled-project").read_bytes())
    check = next(one for one in project["commands"] if " check " in f" {one['arguments']}")
    if not check["command"].endswith(game.console.name):
        raise Failed(f"the Tiled project starts {check['command']}")
    game.run(*shlex.split(check["arguments"].replace("%mapfile", "first/first.tmx")))
    game.run("render", "first/first.tmx", "first.png")


def share_a_pack(game: Unpacked) -> None:
    game.run("new-pack", "gift")
    game.run("pack", "gift")
    (packed,) = game.scratch.glob("gift*.zip")
    game.run("install", packed.name, home="friend")
    game.run("packs", expect="gift", home="friend")


def open_windows(game: Unpacked, display: str | None, pictures: Path) -> None:
    pictures.mkdir(parents=True, exist_ok=True)
    for number, mode in enumerate(WINDOWS):
        name, sound = re.sub(r"\W+", "-", mode) or "title", game.scratch / f"{number}.raw"
        _open_window(game, mode, display, sound).save(pictures / f"{name}.png")


def _open_window(game: Unpacked, mode: str, display: str | None, sound: Path) -> Image.Image:
    def screen() -> Image.Image:
        return ImageGrab.grab(xdisplay=display).convert("RGB")

    def wait_until(happened: Callable[[], bool], what: str) -> None:
        give_up = time.monotonic() + PATIENCE
        while not happened():
            if process.poll() is not None or time.monotonic() > give_up:
                process.kill()
                raise Failed(f"`heist {mode}` never {what}:\n{process.communicate()[0]}")
            time.sleep(0.3)

    # This driver writes to a file what would be heard.
    variables = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": sound.name}
    # Under Wine, the last window outlives its process for a moment.
    give_up = time.monotonic() + PATIENCE
    while display and not is_blank(screen().tobytes()):
        if time.monotonic() > give_up:
            raise Failed("the last window never closed.")
        time.sleep(0.2)
    with game.started(*mode.split(), program=game.double_click, home="w", **variables) as process:
        wait_until(lambda: not is_blank(screen().tobytes()), "drew its window")
        wait_until(sound.exists, "started its sound")
        if not mode:
            wait_until(lambda: any(sound.read_bytes()), "played its music")
        time.sleep(1)
        if process.poll() is not None or any(game.scratch.rglob("crash*.log")):
            process.kill()
            raise Failed(f"`heist {mode}` stopped:\n{process.communicate()[0]}")
        return screen()


def try_out(archive: Path, environment: Environment, pictures: Path) -> None:
    """Raises `Failed`."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        game = Unpacked(archive, environment, Path(scratch))
        with own_display() as display, game.shown_on(display):
            for step in (
                play_in_text,
                play_online,
                playtest,
                print_the_box,
                make_a_map,
                share_a_pack,
            ):
                say(f"trying: {step.__name__.replace('_', ' ')}")
                step(game)
            say("trying: open windows")
            open_windows(game, display, pictures)
