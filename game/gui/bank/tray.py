"""Where every die is thrown and every card is dealt, face up."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.gui import colours
from game.gui.bank.card_art import paint_art
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.gui.tables import table

WIDTH, PAD, GAP = 316, 12, 8
TUMBLE_SECONDS, DEAL_SECONDS = 0.5, 0.3
DIE, ART = 40, 72
PIPS = table("bank", "pips", list[tuple[int, int]])


@lru_cache(maxsize=64)
def die_face(face: int, colour: Colour, unit: float) -> Surface:
    pen = Pen.blank(DIE, DIE, unit * 2)
    pen.fill(colours.mix(colour, colours.INK, 0.45), (0, 0, DIE, DIE), 8)
    pen.fill(colour, (1, 1, DIE - 3, DIE - 4), 7)
    for x, y in PIPS[str(face)]:
        pen.fill(colours.INK, (DIE / 2 + x * 10 - 4, DIE / 2 + y * 10 - 4.5, 7.5, 7.5), 4)
    return pygame.transform.smoothscale_by(pen.surface, 0.5)


@dataclass(frozen=True, slots=True)
class Throw:
    caption: str
    dice: Sequence[tuple[int, Colour]]
    verdict: str
    colour: Colour

    def paint(self, unit: float, settled: bool) -> Surface:
        verdict = Pen.blank(1, 1, unit).wrapped(
            self.verdict, WIDTH - 2 * PAD, 16, self.colour, "bold"
        )
        height = 40 + DIE + verdict.get_height() / unit + 10
        pen = Pen.blank(WIDTH, height, unit)
        pen.plate(colours.FELT, colours.OLD_BRASS, (0, 0, WIDTH, height), 2, 6)
        pen.text(self.caption, PAD, 17, 14, width=WIDTH - 2 * PAD)
        if settled:
            for number, (face, colour) in enumerate(self.dice):
                pen.place(die_face(face, colour, unit), *self.spot(number))
            pen.place(verdict, PAD, 38 + DIE, "topleft")
        return pen.surface

    def spot(self, number: int) -> tuple[float, float]:
        pitch = min(DIE + 8, (WIDTH - 2 * PAD - DIE) / max(1, len(self.dice) - 1))
        return PAD + DIE / 2 + number * pitch, 32 + DIE / 2


@dataclass(frozen=True, slots=True)
class TrayCard:
    deck: str
    title: str
    text: str
    effect: str
    art: str = ""
    """Its picture's path under assets/art."""

    def paint(self, unit: float, settled: bool) -> Surface:
        portrait = self.art.startswith("portraits/")
        wide = (ART if portrait else ART * 1.5) * bool(self.art)
        ruler, indent = Pen.blank(1, 1, unit), wide + 10 * bool(self.art)
        text = ruler.wrapped(
            self.text, WIDTH - 2 * PAD - indent, 15, colours.PEN, "serif", room=100
        )
        effect = ruler.wrapped(self.effect, WIDTH - 2 * PAD, 15, colours.RED_INK, "bold", room=50)
        foot = max(60 + text.get_height() / unit, (60 + ART) * bool(self.art))
        height = foot + (effect.get_height() / unit + 8 if self.effect else 0) + 10
        pen = Pen.blank(WIDTH, height, unit)
        pen.paper((0, 0, WIDTH, height))
        pen.fill(colours.SLATE if portrait else colours.OXBLOOD, (0, 0, WIDTH, 24))
        pen.text(self.deck.upper(), PAD, 12, 12, face="bold", width=WIDTH - 2 * PAD)
        if self.art:
            paint_art(pen, self.art, (PAD, 58, wide, ART))
        pen.text(self.title, PAD, 40, 20, colours.PEN, "heading", width=WIDTH - 2 * PAD)
        pen.place(text, PAD + indent, 56, "topleft")
        if self.effect:
            pen.place(effect, PAD, foot + 5, "topleft")
        return pen.surface


@lru_cache(maxsize=1)
def _empty(unit: float) -> Surface:
    pen, line = Pen.blank(WIDTH, 120, unit), colours.mix(colours.FELT, colours.GREEN, 0.25)
    pen.frame(line, pen.whole, 2, 8)
    pen.icon("dice_multiple", WIDTH / 2 - 24, 46, 40, line)
    pen.icon("cards", WIDTH / 2 + 24, 46, 40, line)
    pen.text("Dice and cards land here", WIDTH / 2, 90, 15, colours.MUTED, anchor="center")
    return pen.surface


@dataclass(slots=True)
class _Dealt:
    item: Throw | TrayCard
    age: float
    face: Callable[[float, bool], Surface]
    """The item's `paint`, cached."""


class Tray:
    def __init__(self, still: Callable[[], bool]) -> None:
        self._still = still
        self._dealt: list[_Dealt] = []
        self.unit = 1.0
        self.area = Rect()
        self.reserved = 0
        """Pixels kept free below the newest item, for the buttons of a choice."""

    @property
    def items(self) -> list[Throw | TrayCard]:
        return [dealt.item for dealt in self._dealt]

    def clear(self) -> None:
        self._dealt = []

    def deal(self, item: Throw | TrayCard) -> None:
        self._dealt.append(_Dealt(item, TUMBLE_SECONDS if self._still() else 0, cache(item.paint)))

    def update(self, seconds: float) -> None:
        for dealt in self._dealt:
            dealt.age += seconds

    @property
    def needed(self) -> int:
        """Pixels for the newest item, and the choice that waits on it."""
        newest = (dealt.face(self.unit, True).get_height() for dealt in self._dealt[-1:])
        return self.reserved + sum(newest)

    def _stack(self) -> list[tuple[_Dealt, Rect]]:
        """As many of the newest as fit, oldest on top."""
        room, gap, shown = self.area.height - self.reserved, round(GAP * self.unit), list[_Dealt]()
        for dealt in reversed(self._dealt):
            room -= dealt.face(self.unit, True).get_height() + gap
            if room < 0 and shown:
                break
            shown.insert(0, dealt)
        stack, y = [], self.area.top
        for dealt in shown:
            stack.append((dealt, dealt.face(self.unit, True).get_rect(topleft=(self.area.left, y))))
            y = stack[-1][1].bottom + gap
        return stack

    @property
    def bottom(self) -> int:
        return next((rect.bottom for _, rect in reversed(self._stack())), self.area.top)

    def draw(self, surface: Surface) -> None:
        if not self._dealt:
            surface.blit(_empty(self.unit), self.area)
        for dealt, rect in self._stack():
            item, age = dealt.item, dealt.age
            if isinstance(item, Throw) and age < TUMBLE_SECONDS:
                surface.blit(dealt.face(self.unit, False), rect)
                self._tumble(surface, item, rect, 1 - age / TUMBLE_SECONDS)
            elif isinstance(item, TrayCard) and age < DEAL_SECONDS:
                turned = (max(1, round(rect.width * age / DEAL_SECONDS)), rect.height)
                edge_on = pygame.transform.smoothscale(dealt.face(self.unit, True), turned)
                surface.blit(edge_on, edge_on.get_rect(center=rect.center))
            else:
                surface.blit(dealt.face(self.unit, True), rect)

    def _tumble(self, surface: Surface, throw: Throw, rect: Rect, left: float) -> None:
        for number, (face, _) in enumerate(throw.dice):
            passing = die_face(
                1 + (face + int(left * 8) * (number + 2)) % 6, colours.CREAM, self.unit
            )
            spun = pygame.transform.rotozoom(passing, (400 + 90 * number) * left * left, 1)
            x, y = throw.spot(number)
            at = (
                (x + 150 * left * left) * self.unit,
                (y - 28 * abs(left * 2.5 % 1 - 0.5) * left) * self.unit,
            )
            surface.blit(spun, spun.get_rect(center=rect.topleft + pygame.Vector2(at)))
