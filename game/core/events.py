"""What happens in a game, as its players are told of it."""

from __future__ import annotations

import re

import msgspec


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(msgspec.Struct, frozen=True, tag_field="kind", tag=_snake_case):
    """Something a player saw or heard happen. Its class name is its `kind` in JSON."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def seen_by(self, seat: int | None) -> Event:
        """Without whatever that seat may not know. With no seat, what every seat may."""
        return self


class News(Event, frozen=True):
    """It needs the player, so waiting stops for it."""
