"""Kills a game that is saving and installing, and checks what it leaves. Needs `fork`."""

from __future__ import annotations

import argparse
import itertools
import os
import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NoReturn

from game.content import installed
from game.content.pack_records import PackRecord
from game.core.packs import MANIFEST, Pack
from game.play import keeping, pack_store
from game.play.career import Career
from game.play.recording import Replay
from game.saves import shelf
from game.saves.disk import previous
from game.saves.settings import Settings, load_settings, store_settings
from game.text.campaign.console import CampaignConsole
from tools.rigging import console_at, live
from tools.specimens import sandbox, saves

PACK_PAGES = 4
FOLDERS = 3
"""Home, saves and recordings. Each may hold the draft of the last process to write there."""


def _editions(folder: Path) -> list[Pack]:
    """Two versions of one pack, with no file in common but the manifest."""
    for version in "12":
        (root := folder / version).mkdir()
        (root / MANIFEST).write_text(f'format = 1\nid = "kit"\ntitle = "Kit"\nversion = {version}')
        for number in range(PACK_PAGES):
            (root / f"{version}-{number}.txt").write_text(version * 999)
    return [installed.open_pack(folder / version) for version in "12"]


def _install_each(editions: list[Pack]) -> None:
    for pack in editions:
        pack_store.put(pack, PackRecord())


def _require_whole_pack() -> None:
    (pack,) = installed.switched_on()
    version = pack.manifest.version
    pages = [path.read_text() for path in pack.root.glob("*.txt")]
    assert pages == [version * 999] * PACK_PAGES, "the pack is part old and part new"
    assert len(list(installed.folder().iterdir())) <= 3, "copies of the pack pile up"


def _writers(console: CampaignConsole, editions: list[Pack]) -> list[Callable[[], object]]:
    job, scores = live(console.seat).job, itertools.count()
    assert job
    return [
        console.keep,
        lambda: console.submit("slot 1"),
        lambda: store_settings(Settings(best_scores={"villa/rogue": next(scores)})),
        lambda: keeping.record(job, shelf.recordings() / "job-killed.json"),
        partial(_install_each, editions),
    ]


def _save_for_ever(writers: list[Callable[[], object]], begun: int) -> NoReturn:
    parent = os.getppid()
    try:
        os.write(begun, b".")
        while os.getppid() == parent:
            for write in writers:
                write()
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(1)


def _kill_one(writers: list[Callable[[], object]], after: float) -> None:
    heard, begun = os.pipe()
    if not (child := os.fork()):
        _save_for_ever(writers, begun)
    os.close(begun)
    os.read(heard, 1)
    os.close(heard)
    time.sleep(after)
    os.kill(child, signal.SIGKILL)
    assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the game stopped by itself"


def _files(home: Path) -> set[Path]:
    """But for the packs, and the lock, which stays."""
    found = {x for x in home.rglob("*") if x.is_file() and installed.folder() not in x.parents}
    return found - {home / ".lock"}


def run(kills: int, seed: str) -> Counter[str]:
    """Raises `AssertionError` or `FileFault` if anything is lost or piles up."""
    chance, counts = Random(seed), Counter[str]()
    with sandbox() as home, TemporaryDirectory() as elsewhere:
        (first := home / "first.json").write_bytes(saves()["on_a_job"])
        career = keeping.load(first)
        assert isinstance(career, Career)
        writers = _writers(console_at(career), _editions(Path(elsewhere)))
        took = {}
        for write in writers * 2:
            began = time.monotonic()
            write()
            took[write] = time.monotonic() - began
        kept, drafts = {x for x in _files(home) if x.suffix == ".json"}, set[Path]()
        opened: set[bytes] = set()
        for _ in range(kills):
            # Often just one kind of file, or the slowest would get nearly every kill.
            some = chance.sample(writers, chance.choice((1, 1, len(writers))))
            _kill_one(some, chance.uniform(0, 3 * sum(map(took.__getitem__, some))))
            settings, notice = load_settings()
            assert settings.best_scores and not notice, notice
            for path in kept - {home / "settings.json"}:
                for file in (path, *filter(Path.exists, [previous(path)])):
                    if (data := file.read_bytes()) not in opened:
                        (Replay if file.parent == shelf.recordings() else keeping.load)(file)
                        opened.add(data)
            _require_whole_pack()
            litter = _files(home) - kept - set(map(previous, kept))
            assert len(litter) <= FOLDERS, f"litter piles up: {sorted(litter)}"
            counts.update({"kills": 1, "in the middle of a write": bool(litter - drafts)})
            drafts = litter
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    counts = run(args.kills, args.seed)
    print(", ".join(f"{count} {what}" for what, count in counts.items()), "and nothing lost")
    return 0


if __name__ == "__main__":
    sys.exit(main())
