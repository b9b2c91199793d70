"""`python -m game` is the same as `heist`."""

import sys

from game.cli import main

sys.exit(main())
