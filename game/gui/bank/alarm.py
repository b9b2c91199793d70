"""The alarm, staged: the police's dice, and what it does to the bags."""

from __future__ import annotations

from functools import partial

from game.gui import colours
from game.gui.app import App
from game.gui.bank.card_art import card_art, paint_art
from game.gui.bank.scene import Scene, paint_person, spread
from game.gui.bank.tray import die_face
from game.gui.pen import Pen
from game.rules.bank.events import AlarmSounded, DyeBurst
from game.seats.bank import BankSeat
from game.text.words import counted


class AlarmScene(Scene):
    backdrop = "bank_untroubled"

    def __init__(self, app: App, seat: BankSeat, alarm: AlarmSounded, dye: DyeBurst | None) -> None:
        super().__init__(app, seat)
        self.alarm, self.lost = alarm, dye.lost if dye else ()

    def stage(self, page: Pen) -> None:
        alarm, view = self.alarm, self.seat.view
        dyed = [player for player, loot in enumerate(self.lost) if loot]
        top = 92 if dyed else 180
        self.title(page, "The alarm!", colours.RED)
        paint_art(page, card_art("squad_car", "complication"), (215, top, 336, 224))
        page.plate(colours.FELT, colours.OLD_BRASS, (567, top, 368, 224), 2, 8)
        page.text("The police roll", 751, top + 30, 22, face="heading", anchor="center")
        self.cue(page, 0.6, (575, top + 56, 352, 150), self._paint_dice, "dice")
        for player, x in zip(dyed, spread(len(dyed), 150), strict=True):
            self.cue(page, 1.3, (x - 70, 336, 140, 166), partial(self._paint_dye, player), "hiss")
        text = "At 0, everyone inside is arrested and loses what they carry."
        if view.noise_max:
            text += (
                f" Tension now counts as noise: every {view.noise_max} takes 1 off the countdown."
            )
        elif view.levers.countdown_per_tension:
            text += " More tension brings them sooner."
        rounds = -(-alarm.countdown // max(1, view.levers.countdown_per_round))
        self.verdict(page, 1.8, f"Get out within {counted(rounds, 'round')}", text, colours.RED)

    def _paint_dice(self, pen: Pen) -> None:
        dice, countdown = self.alarm.dice, self.alarm.countdown
        pitch = min(96, pen.width / max(1, len(dice)))
        for face, x in zip(dice, spread(len(dice), pitch, pen.width / 2), strict=True):
            pen.place(die_face(face, colours.RED, pen.unit * pitch / 46), x, 48)
        plus = f"Plus {countdown - sum(dice)}: " * (countdown > sum(dice) > 0)
        told = f"{plus}a countdown of {countdown}".capitalize()
        pen.text(told, pen.width / 2, 126, 22, colours.RED, "bold", "center", pen.width)

    def _paint_dye(self, player: int, pen: Pen) -> None:
        paint_person(pen, self.seat, player, 70, 0, 110)
        pen.fill(colours.VIOLET_INK, (4, 138, 132, 26), 3)
        pen.text(f"Dye ruins {self.lost[player]}", 70, 150, 16, face="bold", anchor="center")
