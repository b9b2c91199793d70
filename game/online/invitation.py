"""An invitation: a server's address, a table there, and the key that admits a newcomer."""

from __future__ import annotations

import re
import secrets
from typing import NamedTuple
from urllib.parse import urlsplit

from game.core.errors import Refused
from game.core.reasons import Reason

_ADDRESS = r"wss?://[A-Za-z0-9._~:/\[\]%-]+"
_INVITATION = re.compile(rf"({_ADDRESS})#([0-9a-f]{{12}})-([0-9a-f]{{32}})(?![0-9a-z])", re.I)


def new_secret() -> str:
    return secrets.token_hex(16)


def read_address(text: str) -> str:
    """Raises `Refused`."""
    try:
        parts = urlsplit(text.strip())
        if re.fullmatch(_ADDRESS, text.strip(), re.I) and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"
    except ValueError:
        pass
    raise Refused(Reason("online.not_an_address"))


class Invitation(NamedTuple):
    address: str
    table: str
    key: str

    def __str__(self) -> str:
        return f"{self.address}#{self.table}-{self.key}"

    @property
    def machine(self) -> tuple[str, str | None]:
        """Its scheme and host name."""
        parts = urlsplit(self.address)
        return parts.scheme, parts.hostname

    @classmethod
    def new(cls, address: str) -> Invitation:
        """Raises `Refused`."""
        return cls(read_address(address), secrets.token_hex(6), new_secret())

    @classmethod
    def read(cls, text: str) -> Invitation:
        """From anywhere in what was pasted, even if that was wrapped. Raises `Refused`."""
        text = text[:2000]
        found = _INVITATION.search(text) or _INVITATION.search("".join(text.split()))
        if found is None:
            raise Refused(Reason("online.not_an_invitation"))
        return cls(read_address(found[1]), found[2].lower(), found[3].lower())
