"""Scripts for developers: set-up, generators, benchmarks and screenshots."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
