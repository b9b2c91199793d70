"""Several things, named in one phrase."""

from collections.abc import Sequence


def listed(parts: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {joiner} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def first_few(parts: Sequence[str], most: int) -> list[str]:
    """So many of them, and then a count of any that are left."""
    return [*parts[:most], *[f"{len(parts) - most} more"] * (len(parts) > most)]
