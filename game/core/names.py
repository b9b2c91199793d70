"""File names that Windows keeps for devices. A folder with one could not be shared."""

import re

DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *([.:].*)?", re.I | re.S)


def is_reserved(name: str) -> bool:
    return bool(DEVICE.fullmatch(name))
