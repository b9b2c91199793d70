"""The licences of the libraries inside pygame-ce's wheels, which only its source carries."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

PACKAGE = "pygame-ce"
SECONDS = 300
FILED_UNDER = {
    **dict.fromkeys(("ogg", "vorbis", "vorbisenc", "vorbisfile"), "ogg-vorbis"),
    **dict.fromkeys(("webpdemux", "sharpyuv"), "webp"),
    "png16": "png",
}
"""Libraries whose text has another name than theirs."""


def fetched(version: str, kept_in: Path) -> list[Path]:
    """Empty if they cannot be had. They are fetched once for each version."""
    folder = kept_in / f"{PACKAGE}-{version}-licences"
    if not folder.is_dir():
        kept_in.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept_in) as scratch:
            _unpack_source(version, Path(scratch))
            if found := next(Path(scratch).glob("*/*/docs/licenses"), None):
                shutil.move(found, folder)
    return sorted(folder.glob("LICENSE*"))


def _unpack_source(version: str, scratch: Path) -> None:
    """pip finds the source by this machine's settings, and unpacks it in its temporary folder.

    It then fails for want of pygame-ce's build tools, so its status tells nothing.
    """
    command = [sys.executable, "-m", "pip", "download", f"{PACKAGE}=={version}", "--no-deps"]
    command += ["--no-binary", PACKAGE, "--no-build-isolation", "--no-clean", "--no-input"]
    variables = os.environ | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(scratch))
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(
            command, cwd=scratch, env=variables, capture_output=True, timeout=SECONDS, check=False
        )


def text_of(library: str, texts: list[Path]) -> Path | None:
    """For a file such as libSDL2_image-2-8d9ce0af.0.so.0.800.13, or SDL2_image.dll."""
    name = re.split("[-.]", library.lower().removeprefix("lib"))[0]
    wanted = f"license.{FILED_UNDER.get(name, name)}.txt"
    return next((text for text in texts if text.name.lower() == wanted), None)
