"""A display for the commands that draw but open no window."""

import contextlib
import os
from collections.abc import Iterator


@contextlib.contextmanager
def unseen_display() -> Iterator[None]:
    """pygame converts images only once it has a display, and SDL's dummy one will do."""
    import pygame

    if pygame.display.get_surface():
        yield
        return
    chosen = os.environ.get("SDL_VIDEODRIVER")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    try:
        pygame.display.init()
        pygame.display.set_mode((1, 1))
        yield
    finally:
        pygame.display.quit()
        del os.environ["SDL_VIDEODRIVER"]
        if chosen is not None:
            os.environ["SDL_VIDEODRIVER"] = chosen
