"""A turn-based noir heist game. The public surface is listed in docs/interface.md."""

import os

# Standard output carries only results, so pygame must not greet anyone there.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

TITLE = "Heist"
