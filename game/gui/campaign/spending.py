"""The panel for one person's secret: keep it, or spend it in one of three ways."""

from __future__ import annotations

from pygame import FRect

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.controls import Controls
from game.gui.campaign.matters import choice_card
from game.gui.campaign.parts import Popup
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button
from game.rules.campaign.script import HAND, PUBLISH, RETURN, Effects
from game.rules.campaign.story_view import Choice
from game.rules.city.book import LEAN
from game.text.campaign import secrets, story
from game.text.campaign.prose import name, prose

WIDTH, HEIGHT, TOP, ROW = 1060, 660, 232, 178
PLACES = (LEAN, PUBLISH, HAND, RETURN)


class SecretPanel(Popup):
    def __init__(self, controls: Controls, secret: str) -> None:
        super().__init__(controls)
        self.secret = secret

    def paint(self, pen: Pen) -> list[Button]:
        seat, words = self.seat, prose().story
        secret, held = seat.view.city.secrets[self.secret], seat.view.story.secrets[self.secret]
        panel = self.panel(pen, f"{name(seat, held.owner)}: {secret.title}", WIDTH, HEIGHT)
        panel.portrait(seat.looks[held.owner], (30, 86, 128, 128))
        right = WIDTH - (174 if held.wronged else 30)
        panel.paper((174, 86, right - 174, 128))
        panel.paragraph(secret.text, 192, 96, right - 210, 17, colours.PEN, "serif", room=76)
        if held.wronged:
            panel.portrait(seat.looks[held.wronged], (WIDTH - 158, 86, 128, 128))
            panel.text(held.why, 192, 194, 15, colours.RED_INK, "bold", width=right - 210)
        done = button(panel, "Keep it for now", (30, HEIGHT - 62, 220, 40), self.back, "primary")
        buttons, ways = [done], {way.command.verb: way for way in (self._keep(), *held.ways)}
        for place, verb in enumerate(PLACES):
            column = (WIDTH - 50) / 2
            box = FRect(30 + place % 2 * column, TOP + place // 2 * ROW, column - 10, ROW - 8)
            if verb in ways:
                buttons.append(choice_card(panel, self.controls, ways[verb], box))
            else:
                panel.frame(colours.SLATE, box, 1, 5)
                panel.text(words["no_thread"], *box.center, 15, colours.MUTED, anchor="center")
        panel.text(secrets.standing(seat), 270, HEIGHT - 43, 17, colours.AMBER, "bold")
        theirs = seat.view.city.people[held.owner].secrets
        if len(theirs) > 1:
            after = theirs[(theirs.index(self.secret) + 1) % len(theirs)]
            other = (WIDTH - 290, HEIGHT - 62, 260, 40)
            buttons.append(
                button(panel, "Their other secret", other, lambda: self.change(secret=after))
            )
        return buttons

    def _keep(self) -> Choice:
        seat, words = self.seat, prose().story
        owner = seat.view.story.secrets[self.secret].owner
        person, clout = seat.view.city.people[owner], seat.view.story.counted.get(owner, 0)
        told = f"{secrets.squeezes(person)}. {story.favour(seat, owner)}"
        promise = words["keeping"].format(clout=clout, purse=person.purse)
        return Choice(Command(LEAN, owner), words["keep"], Effects(), told, promise=promise)
