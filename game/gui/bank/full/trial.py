"""An accusation, staged: the charge, the votes, and a role card turned up."""

from __future__ import annotations

from functools import partial

from game.gui import colours
from game.gui.app import App
from game.gui.bank.card_art import card_art
from game.gui.bank.full import cards, clues
from game.gui.bank.scene import MIDDLE, Scene, paint_person, spread
from game.gui.pen import Pen
from game.rules.bank.full.events import VoteCalled, VotesShown
from game.rules.bank.levers import Role
from game.seats.bank import BankSeat
from game.text.bank import cards as words
from game.text.bank import inquiry
from game.text.bank.prose import says

TURN = 0.7


def _bubble(pen: Pen, said: str, x: float, y: float, width: float, room: float) -> None:
    if said:
        size = 15 if pen.wrapped(said, width - 16, 15, colours.PEN).height < room * pen.unit else 12
        text = pen.wrapped(said, width - 16, size, colours.PEN, room=room)
        pen.fill(colours.CREAM, (x, y, width, text.height / pen.unit + 10), 8)
        pen.place(text, x + 8, y + 4, "topleft")


class ChargeScene(Scene):
    """For the whole table to talk over, before anyone votes."""

    def __init__(self, app: App, seat: BankSeat, called: VoteCalled) -> None:
        super().__init__(app, seat)
        self.called = called

    def stage(self, page: Pen) -> None:
        seat, full, accuser, accused = (
            self.seat,
            self.seat.view.full,
            self.called.seat,
            self.called.accused,
        )
        assert full
        self.title(page, f"{seat.name(accuser)} accuses {seat.name(accused)}")
        paint_person(page, seat, accuser, 170, 130, 192)
        _bubble(page, inquiry.why(seat, accuser, accused, convicts=True), 40, 364, 260, 130)
        self.cue(page, 0.3, (884, 130, 192, 220), partial(self._paint_accused), "gasp")
        page.leather((345, 130, 460, 350), framed=True)
        high = clues.paint_clues(page.at(365, 146), seat, full, 420, min(60, 250 / len(seat.crew)))
        clues.paint_key(page.at(365, 156 + high), full, 420)
        stakes = says("stakes", share=full.share, amends=full.amends).text
        told = f"{inquiry.dossier(seat, accused)} {stakes}"
        self.verdict(page, 0.6, "Talk it over, then vote", told, colours.AMBER)

    def _paint_accused(self, pen: Pen) -> None:
        paint_person(pen, self.seat, self.called.accused, 96, 0, 192)
        pen.frame(colours.RED, (0, 0, 192, 192), 4)


class VoteScene(Scene):
    def __init__(self, app: App, seat: BankSeat, shown: VotesShown) -> None:
        super().__init__(app, seat)
        self.shown = shown

    def stage(self, page: Pen) -> None:
        seat, shown = self.seat, self.shown
        name, voters = seat.name(shown.accused), sorted((*shown.convict, *shown.acquit))
        self.title(page, f"The vote on {name}")
        for n, (voter, x) in enumerate(zip(voters, spread(len(voters), 222), strict=True)):
            convicts, at = voter in shown.convict, 0.6 + TURN * n
            paint_person(page, seat, voter, x, 88, 96)
            face = cards.choice_face("convict" if convicts else "acquit", seat)._replace(rule="")
            box = (x - 75, 218, 150, 174)
            self.cue(page, at, box, partial(cards.fill_with, face), "stamp", back=cards.paint_back)
            said = inquiry.why(seat, voter, shown.accused, convicts=convicts)
            speak = partial(_bubble, said=said, x=0, y=0, width=212, room=104)
            self.cue(page, at + 0.2, (x - 106, 400, 212, 116), speak)
        tally = f"{len(shown.convict)} to {len(shown.acquit)}"
        headline, text, colour = f"Not carried, {tally}", "No card is shown.", colours.CREAM
        if shown.carried:
            headline, text = f"Convicted, {tally}", f"{name} must show their role card."
            colour = colours.RED
        self.verdict(page, 0.6 + TURN * len(voters), headline, text, colour)


class RoleScene(Scene):
    """Someone's role card is turned up for all to see."""

    def __init__(
        self, app: App, seat: BankSeat, player: int, role: Role, title: str, told: str
    ) -> None:
        super().__init__(app, seat)
        self.player, self.role, self.words, self.told = player, role, title, told

    def stage(self, page: Pen) -> None:
        seat, role, name = self.seat, self.role, self.seat.name(self.player)
        self.title(page, self.words)
        paint_person(page, seat, self.player, MIDDLE - 190, 150, 256)
        title, _ = words.role(role, seat.fixed.levers)
        face = cards.CardFace(f"{name}’s role", title, "", "", card_art(role), cards.COLOURS[role])
        sound = "huh" if role == "crew" else "unmask"
        box, paint = (MIDDLE + 20, 130, 340, 324), partial(cards.fill_with, face)
        self.cue(page, 1.3, box, paint, sound, back=cards.paint_back)
        what = "one of the crew" if role == "crew" else says(f"the.{role}").text
        colour = colours.GREEN if role == "crew" else colours.RED
        self.verdict(page, 1.9, f"{name} is {what}", self.told, colour)
