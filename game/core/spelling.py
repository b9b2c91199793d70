"""Guessing what a misspelt word meant."""

from collections.abc import Iterable
from difflib import get_close_matches


def nearest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    by_lower = {name.lower(): name for name in known}
    matches = get_close_matches(word.lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[matches[0]] if matches else None


def advice(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else all of them."""
    names = list(known)
    guess = nearest(word, names, 0.6)
    return f"Did you mean {guess}?" if guess else f"Use one of: {', '.join(names)}."
