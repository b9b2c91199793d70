"""What the window needs of each screen in its stack."""

from __future__ import annotations

import pygame
from pygame import Surface

from game.gui.widgets.button import Button


class ScreenLayer:
    animated = False
    """It moves by itself, whenever the window is in front."""
    heavy = False
    """It holds a whole stage, or follows a whole game, so memory is reclaimed when it is left."""
    between_games = False
    """No game is open under it, so the packs in use may change."""
    sheet: Surface
    buttons: list[Button]

    @property
    def busy(self) -> bool:
        """It has something to finish, even in the background."""
        return False

    @property
    def hurriable(self) -> bool:
        """Whether a click or Space now would hurry something."""
        return False

    def hurry(self) -> None:
        """Skip to the end of whatever is playing out."""

    @property
    def typing(self) -> bool:
        return any(button.typing for button in self.buttons)

    @property
    def wants_any_key(self) -> bool:
        """Even those that the window would keep for itself."""
        return False

    def build(self) -> None:
        """Paint afresh: on showing, on resizing, and after a change."""

    def handle(self, event: pygame.Event) -> None: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, surface: Surface) -> None: ...
