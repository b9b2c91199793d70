"""Schedules as designers write them: `thu 22-6`, `daily 21-6`, `sat 20-2, sun 20-2`."""

import re

from game.rules.burglary.target import NIGHTS

WEEK = 7 * 24


def read_hours(text: str) -> frozenset[int]:
    """The hours of the week that a schedule covers. Raises ValueError."""
    hours: set[int] = set()
    for span in filter(str.strip, text.lower().split(",")):
        match = re.fullmatch(r"\s*([a-z]+)\s+(\d{1,2})\s*[-–]\s*(\d{1,2})\s*", span)
        day = match[1][:3] if match else ""
        if not match or day not in (*NIGHTS, "dai") or max(int(match[2]), int(match[3])) > 24:
            raise ValueError(f"{span.strip()!r} is not a day and hours. Write it as 'thu 22-6'.")
        start = int(match[2])
        length = (int(match[3]) - start) % 24 or 24
        for number, night in enumerate(NIGHTS):
            if day in (night, "dai"):
                hours |= {(number * 24 + start + hour) % WEEK for hour in range(length)}
    return frozenset(hours)
