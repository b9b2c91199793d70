"""What is being printed: the box, the rules, and the rulebook's words filled in from them."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import get_args

import msgspec

from game.content.data import read_data
from game.core import packs
from game.core.errors import FileFault
from game.core.schema import Schema
from game.core.spelling import advice
from game.rules.bank import grid
from game.rules.bank.box import GameBox, RoomTile
from game.rules.bank.dealing import MOST_LAID
from game.rules.bank.full import huddles
from game.rules.bank.full.cards import Plan
from game.rules.bank.full.components import ActName, HatCard
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS, SIDES, Levers
from game.rules.bank.verbs import SELF_PATCH
from game.text.bank import cards
from game.text.bank.prose import dice, faces
from game.text.words import counted, listed

CREWS = range(FEWEST_SEATS, MOST_SEATS + 1)
PACKS_NAMED = 3
_CLAUSE = re.compile(r"\[([\w !]+):([^][]*)\]")


class Section(Schema, frozen=True):
    title: str
    text: str
    when: str = ""


class PrintedRules(Schema, frozen=True):
    labels: dict[str, str]
    sections: tuple[Section, ...]


def rulebook_path() -> Path:
    return packs.find("assets", "data", "bank", "rulebook.toml")


def printable(name: str) -> str:
    """A file or a pack may be called anything, but the fonts cannot print everything."""
    return "".join(c if c.isprintable() and c < "ſ" else "?" for c in name[:30])


@dataclass(frozen=True)
class PrintKit:
    box: GameBox
    levers: Levers
    rules: str
    """What to call the levers."""

    @cached_property
    def rulebook(self) -> PrintedRules:
        return read_data(PrintedRules, "bank", "rulebook.toml")

    @property
    def pack_titles(self) -> str:
        """Of those in use."""
        titles = [printable(pack.manifest.title) for pack in packs.in_use()]
        more = [self.say("more_packs", n=len(titles) - PACKS_NAMED)] * bool(titles[PACKS_NAMED:])
        return listed(titles[:PACKS_NAMED] + more) if titles else ""

    @property
    def plans(self) -> list[Plan]:
        return list(self.box.full.plans_under(self.levers).values())

    def most(self, lever: str) -> int:
        """As high as the crew's plan could push it."""
        base: int = getattr(self.levers, lever)
        return base + sum(max(0, plan.levers.get(lever, 0)) for plan in self.plans)

    def tile(self, role: str) -> RoomTile:
        return next(tile for tile in self.box.tiles.values() if tile.role == role)

    @cached_property
    def figures(self) -> dict[str, object]:
        """What a sentence may quote, or depend on."""
        levers, cover = self.levers, Counter(huddles.cover_cards(self.levers))
        countdown = [dice(levers.countdown_dice)] * bool(levers.countdown_dice)
        countdown += [str(levers.countdown_bonus)] * bool(levers.countdown_bonus)
        return msgspec.structs.asdict(levers) | {
            "rules": self.rules,
            "full": bool(levers.parts),
            "huddles": levers.secret_cards,
            "votes": levers.deduction,
            "cop": "cop" in levers.hidden_roles,
            "clean_crew": levers.papers - levers.shady_crew,
            "clean_role": levers.papers - levers.shady_role,
            "convictions": counted(levers.accusations, "conviction"),
            "fewest": FEWEST_SEATS,
            "most": MOST_SEATS,
            "grid": grid.GRID,
            "spare_tiles": max(0, len(self.box.tiles) - MOST_LAID),
            "vault_depth": grid.VAULT_DEPTH,
            "entrance": self.tile("entrance").title,
            "vault": self.tile("vault").title,
            "points": counted(levers.action_points, "action point"),
            "push_points": counted(levers.push_action_points, "action point"),
            "steps": counted(levers.guard_steps, "room"),
            "legs": counted(levers.chase_legs, "card"),
            "huddle_rounds": counted(levers.huddle_every, "round"),
            "accusations_allowed": counted(levers.accusations, "accusation"),
            "dice": dice(levers.loot_dice),
            "dice_needed": dice(max(self.most("loot_dice"), levers.countdown_dice)),
            "chip": faces(levers.chip_on, SIDES),
            "bust": faces(1, levers.bust_on),
            "countdown": " + ".join(countdown) or "1",
            "cover": listed([f"{count} {card.title()}" for card, count in cover.items()]),
            **{f"act_{act}": cards.act(act, levers)[1] for act in get_args(ActName)},
            **{f"card_{verb}": cards.hat_card(verb, levers) for verb in get_args(HatCard)},
            "fewest_huddled": huddles.FEWEST,
            "self_patch": SELF_PATCH,
        }

    def holds(self, condition: str) -> bool:
        """Every figure named is on or above 0, and every one marked `!` is not."""
        return all(
            bool(self._figure(name.lstrip("!"))) != name.startswith("!")
            for name in condition.split()
        )

    def fill(self, text: str, /, **more: object) -> str:
        """`{name}` quotes a figure, and `[name: words]` keeps its words only if that holds."""
        found = 1
        while found:  # The innermost first.
            text, found = _CLAUSE.subn(lambda m: m[2] * self.holds(m[1]), text)
        text = re.sub(
            r"\{(\w+)\}", lambda m: str(more[m[1]] if m[1] in more else self._figure(m[1])), text
        )
        return re.sub(" +", " ", text).strip()

    def say(self, label: str, **more: object) -> str:
        if label not in self.rulebook.labels:
            raise FileFault(rulebook_path(), f"[labels] needs a line for {label}.")
        return self.fill(self.rulebook.labels[label], **more)

    def _figure(self, name: str) -> object:
        if name not in self.figures:
            raise FileFault(
                rulebook_path(), f"there is no figure {name}. {advice(name, self.figures)}"
            )
        return self.figures[name]
