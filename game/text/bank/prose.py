"""The bank job's sentences as data, and the numbers that go into them."""

from __future__ import annotations

import msgspec

from game.content.data import lazy_toml
from game.rules.bank.levers import SIDES
from game.rules.bank.view import View
from game.saves.format import Line, Tone
from game.text.words import Toned, fill, listed


class Prose(Toned, frozen=True):
    lines: dict[str, tuple[str, ...]]
    effects: dict[str, str]
    names: dict[str, str]
    helps: dict[str, str]
    forecasts: dict[str, str]
    doubts: dict[str, tuple[str, str, str]]
    verdicts: dict[str, tuple[str, str]]
    hints: dict[str, tuple[str, str]]
    cards: dict[str, str]
    tweaks: dict[str, tuple[str, str]]
    agendas: dict[str, str]
    full: dict[str, str]
    parts: dict[str, str]
    acts: dict[str, tuple[str, str]]
    grounds: dict[str, str]
    reasons: dict[str, tuple[str, ...]]
    debrief: dict[str, str]


prose = lazy_toml(Prose, "bank", "prose.toml")


def says(key: str, tone: Tone = "plain", /, **said: object) -> Line:
    """A sentence from [full]."""
    return Line(fill(prose().full[key], **said), tone)


def numbers(view: View) -> dict[str, object]:
    """Every lever by its name, and what else a sentence about these rules may quote."""
    levers = view.levers
    return msgspec.structs.asdict(levers) | {
        "dice": dice(levers.loot_dice),
        "chip": faces(levers.chip_on, SIDES),
        "faces": faces(1, levers.bust_on),
        "goal": view.goal,
        "tension": view.tension,
        "top": view.tension_max,
        "countdown": view.countdown,
        "noise": view.noise,
        "noise_max": view.noise_max,
    }


def dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def faces(lowest: int, highest: int) -> str:
    return listed([str(face) for face in range(lowest, highest + 1)], "or")
