"""A row for each game, as CSV."""

from __future__ import annotations

import csv

from game.bots.playtest.record import GameRecord
from game.bots.playtest.tally import FLAGS, LISTS, ROLE_FLAGS, ROLE_SETTINGS, SETTINGS
from game.bots.playtest.trials import Trial
from game.core.drafts import Draft

_GAME = ("seed", "won", "loot", "rounds", "alarm_round", "police", "abrupt", "arrested")
_COLUMNS = (*_GAME, *FLAGS, *LISTS, *ROLE_FLAGS)


class CsvSheet:
    def __init__(self, file: Draft) -> None:
        self._writer = csv.writer(file)
        self._writer.writerow((*SETTINGS, *_COLUMNS, *ROLE_SETTINGS))

    def add(self, trial: Trial, record: GameRecord) -> None:
        values = [getattr(trial, name) for name in SETTINGS]
        values += [getattr(record, name) for name in _COLUMNS]
        values += [getattr(trial, name) for name in ROLE_SETTINGS]
        self._writer.writerow(map(_cell, values))


def _cell(value: object) -> object:
    if isinstance(value, tuple):
        value = " ".join(value)
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        # A spreadsheet would run it as a formula.
        return f"'{value}"
    return int(value) if isinstance(value, bool) else value
