"""Measures the ink that PDFs would use, in pages of solid black."""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from pathlib import Path

import pypdfium2
from PIL import ImageStat

DOTS_AN_INCH = 150


def ink(path: Path, pages: Iterable[int] | None = None) -> float:
    """Each page counts for how dark it is on average, from 0 for white to 1."""
    pdf = pypdfium2.PdfDocument(path)
    greys = (
        pdf[page].render(DOTS_AN_INCH / 72).to_pil().convert("L")
        for page in pages or range(len(pdf))
    )
    return sum(1 - ImageStat.Stat(grey).mean[0] / 255 for grey in greys)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    for path in parser.parse_args().files:
        try:
            print(f"{path}: {ink(path):.2f}")
        except (OSError, pypdfium2.PdfiumError) as error:
            parser.error(f"{path} cannot be read as a PDF ({error})")


if __name__ == "__main__":
    main()
