"""The game's sentences as data, and small helpers for English."""

from __future__ import annotations

import re
import string
from typing import Any

from game.content.data import lazy_toml
from game.core.listing import listed as listed
from game.core.schema import Schema
from game.saves.format import Line, Tone


class Toned(Schema, frozen=True):
    """What every mode's prose.toml holds."""

    tones: dict[Tone, tuple[str, ...]]

    def tone(self, *keys: str) -> Tone:
        """Of the first key that has one."""
        return next(
            (tone for key in keys for tone in self.tones if key in self.tones[tone]), "plain"
        )


class Prose(Toned, frozen=True):
    lines: dict[str, tuple[str, ...]]
    headlines: dict[str, str]
    tally: dict[str, str]
    nights: dict[str, str]
    barks: dict[str, tuple[str, ...]]
    debrief: dict[str, tuple[str, ...]]
    hints: dict[str, tuple[str, str]]
    lessons: dict[str, str]
    par: dict[str, str]
    phrases: dict[str, str]
    ordinals: tuple[str, ...]
    medals: dict[str, str]
    daily: dict[str, str]


class ReportLine(Schema, frozen=True):
    text: str
    tone: Tone = "plain"
    when: str = ""


prose = lazy_toml(Prose, "prose.toml")
Reports = dict[str, dict[str, list[ReportLine]]]
_reports = lazy_toml(Reports, "reports.toml")


class _Formatter(string.Formatter):
    def format_field(self, value: Any, spec: str) -> str:
        return counted(value, spec[1:]) if spec.startswith("#") else format(value, spec)


def fill(template: str, /, **values: object) -> str:
    """As `str.format`, but `{days:#day}` gives "1 day" or "3 days"."""
    return _Formatter().format(template, **values)


def phrase(key: str, /, **values: object) -> str:
    return fill(prose().phrases[key], **values)


def report(key: str, /, **values: object) -> list[Line]:
    """The lines that apply, of the report under this key in reports.toml."""
    mode, name = key.split(".")
    return [
        Line(fill(line.text, **values), line.tone)
        for line in _reports()[mode][name]
        if not line.when or _Formatter().get_field(line.when, (), values)[0]
    ]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(text: str) -> str:
    return re.sub(r"(^|[.!?] )(\w)", lambda match: match[1] + match[2].upper(), text)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def percent(odds: float) -> str:
    return f"{round(odds * 100)}%"


def verb_name(verb: str) -> str:
    return capital(verb.removeprefix("/heist ").replace("_", " "))
