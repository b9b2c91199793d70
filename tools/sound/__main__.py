"""Regenerate assets/sound: all of it, or only the sounds named."""

import argparse
from pathlib import Path

from tools.sound import ogg
from tools.sound.catalogue import SOUNDS
from tools.sound.dsp import RATE
from tools.sound.mix import loudness

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sound"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__)
    parser.add_argument("names", nargs="*", help="sounds to make (default: all)")
    names = parser.parse_args().names or list(SOUNDS)
    if unknown := [name for name in names if name not in SOUNDS]:
        parser.error(f"no such sound: {', '.join(unknown)}")
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in names:
        x = SOUNDS[name].render(name)
        ogg.write(FOLDER / f"{name}.ogg", x)
        print(f"{name:14} {len(x) / RATE:6.2f} s {loudness(x):6.1f} dB")


if __name__ == "__main__":
    main()
