"""The system's clipboard, which may refuse."""

from __future__ import annotations

import contextlib

import pygame


def copy(text: str) -> bool:
    with contextlib.suppress(pygame.error):
        pygame.scrap.put_text(text)
        return True
    return False


def paste() -> str:
    with contextlib.suppress(pygame.error, ValueError):
        return pygame.scrap.get_text()
    return ""
