"""The key that opens the chat. It is C, unless the player has given that to something else."""

from __future__ import annotations

import pygame

from game.gui import keys

KEY = pygame.K_c
SPARE_ACTION = "rewind"
"""It opens the chat too. Nothing online can be rewound, and a gamepad has a button for it."""


def pressed(event: pygame.Event) -> bool:
    if action := keys.action(event):
        return action == SPARE_ACTION
    return event.type == pygame.KEYDOWN and event.key == KEY


def label() -> str:
    """On whichever device was last used."""
    spare = keys.key_for(SPARE_ACTION)
    on_a_gamepad = spare != keys.bound_to(SPARE_ACTION)
    return spare if on_a_gamepad or keys.is_bound(KEY) else keys.label(KEY)
