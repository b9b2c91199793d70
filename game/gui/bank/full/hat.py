"""The hat is turned out: its cards come up one by one, the worst last."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from pygame import Vector2

from game.core.events import Event
from game.gui import colours
from game.gui.app import App
from game.gui.bank.full import cards
from game.gui.bank.scene import MIDDLE, Scene, paint_person, spread
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.rules.bank import events as e
from game.rules.bank.full.events import HatTurnedOut
from game.seats.bank import BankSeat
from game.text.bank.full_game import in_the_hat
from game.text.words import capital, listed

DEAL, TURN = 0.15, 0.45
"""Seconds between one card and the next."""


class HatScene(Scene):
    def __init__(self, app: App, seat: BankSeat, hat: HatTurnedOut, after: Sequence[Event]) -> None:
        super().__init__(app, seat)
        self.hat = hat
        self.effects = list(takewhile(lambda event: not isinstance(event, e.RoundEnded), after))

    @property
    def played(self) -> list[str]:
        """Sorted, so that their order says nothing of whose they are."""
        hat = self.hat
        dirty = ["skim"] * hat.skims + ["snoop"] * hat.snoops + ["rat"] * hat.rats
        return ["steady"] * (len(hat.seats) + 1 - len(dirty)) + dirty

    def stage(self, page: Pen) -> None:
        hat, played = self.hat, self.played
        self.title(page, "The hat is turned out")
        page.art(picture("bank_scenes", "hat"), (MIDDLE - 110, 372, 220, 124))
        pitch = min(120, 420 / len(hat.seats))
        for player, x in zip(hat.seats, spread(len(hat.seats), pitch, 250), strict=True):
            paint_person(page, self.seat, player, x, 372, min(96, pitch - 6))
        cards.paint_back(page, (760, 372, 84, 120))
        page.fill(colours.INK, (854, 404, 170, 56), 4)
        page.paragraph("And one from the cover deck", 864, 409, 150, 17)
        pitch, brim = min(214, 1090 / len(played)), Vector2(page.point(MIDDLE, 396))
        first = DEAL * len(played) + 0.5
        for n, (verb, x) in enumerate(zip(played, spread(len(played), pitch), strict=True)):
            face = partial(cards.fill_with, cards.choice_face(verb, self.seat)._replace(rule=""))
            sound = "evidence" if verb in ("rat", "snoop") else "page"
            box, at = (x - pitch / 2 + 8, 110, pitch - 16, 220), first + TURN * n
            self.cue(page, at, box, face, sound, back=cards.paint_back, dealt=(DEAL * n, brim))
        colour = (
            colours.RED if hat.rats or hat.snoops else colours.AMBER if hat.skims else colours.GREEN
        )
        found = capital(in_the_hat(hat.rats, hat.skims, hat.snoops))
        self.verdict(page, first + TURN * len(played), found, self._meaning(), colour)

    def _meaning(self) -> str:
        hat, told = self.hat, [f"{self.hat.missing} loot is missing."] * bool(self.hat.missing)
        for event in self.effects:
            if isinstance(event, e.TensionChanged):
                told.append(f"Tension rises by {event.by}.")
            elif isinstance(event, e.CountdownChanged):
                told.append(f"The countdown drops to {event.countdown}.")
        names = listed([self.seat.name(player) for player in hat.seats], "or")
        if hat.rats + hat.snoops > 1:
            told.append(f"The cover deck gave only one card, so {names} is not what they seem.")
        elif hat.rats or hat.snoops:
            role = "a traitor" if hat.rats else "an undercover cop"
            told.append(f"Either the cover deck gave it, or {names} is {role}.")
        elif hat.skims:
            told.append("Anyone may skim, so it proves nothing.")
        huddled = listed([self.seat.name(player) for player in hat.seats])
        return (
            " ".join(told) or f"{huddled} huddled, and each put in a card unseen. No harm is done."
        )
