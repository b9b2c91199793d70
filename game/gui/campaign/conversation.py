"""The pages for a conversation and for the prison cell."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.core.command import Command
from game.gui import colours, text_size
from game.gui.campaign.page import Page
from game.gui.campaign.parts import column_height, meter, offer_rows
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.widgets.button import Button, button
from game.rules.city.book import CASE, LEAN
from game.saves.format import Line
from game.seats.campaign import CampaignMove
from game.text.campaign import cards, reports
from game.text.campaign.prose import prose
from game.text.words import capital

SIDE, PITCH, FACE = 470, 37, 196
ORDER = (
    "demand",
    "back off",
    "sound out",
    "answer",
    CASE,
    "pay",
    "sell",
    "buy",
    "train",
    "ask about",
    LEAN,
)


class ScenePage(Page):
    """A place on the left with words under it, and moves on the right."""

    def paint_scene(self, pen: Pen, place: str, face: str, width: float, height: float) -> FRect:
        """Returns where the words go."""
        banner = FRect(0, 0, width, min(height * 0.53, width * 112 / 288))
        pen.cover(picture("places", place), banner)
        pen.fill(colours.OLD_BRASS, (0, banner.bottom, width, 1))
        pen.fill(colours.OLD_BRASS, (width, 0, 1, height))
        card = FRect(16, banner.bottom + 16, width - 32, height - banner.bottom - 32)
        pen.paper(card)
        frame = FRect(24, banner.bottom - FACE + 8, FACE, FACE)
        pen.fill(colours.INK, frame.inflate(8, 8), 3)
        pen.portrait(face, frame)
        return card.inflate(-40, -28)

    def paint_words(self, pen: Pen, box: FRect, said: Sequence[str]) -> None:
        """As large as will fit, dropping the oldest only when the smallest will not."""
        for size in (*text_size.sizes(21), 19, 17, 15.5):
            words = [pen.wrapped(text, box.width, size, colours.PEN, "serif") for text in said]
            if column_height(pen, words) - 8 <= box.height:
                break
        else:
            if len(said) > 1:
                self.paint_words(pen, box, said[1:])
                return
        pen.column(words, box.x, box.y, 8)

    def rows(
        self, pen: Pen, offers: Sequence[CampaignMove], top: float, height: float
    ) -> list[Button]:
        shown, width = int((height - top - 50) // PITCH), SIDE - 32
        offers, more = self.paged(pen, (width - 150, height - 46, 150, 38), offers, shown)
        return offer_rows(pen.at(0, top), self.controls, offers, width, PITCH) + more


class Conversation(ScenePage):
    def story(self) -> Sequence[Line]:
        """What is said is on the card."""
        lines = self.seat.story
        return lines if self.panels.story_open else [x for x in lines[-20:] if x.tone != "speech"]

    def back(self) -> None:
        self.controls.attempt(Command("leave"))

    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        seat, city = self.seat, self.seat.view.city
        assert city.visit
        id, who = city.visit.person, seat.book.people[city.visit.person]
        yours = seat.view.desk.people[id].member.outfit == seat.ledger.county.yours
        haunt = who.place or (seat.book.directory.home if yours else "alley")
        place = "cell" if city.cell_days else haunt
        box = self.paint_scene(pen, place, seat.looks[id], width - SIDE, height)
        self.paint_words(pen, box, self._said(who.name))
        side = pen.at(width - SIDE + 16, 0)
        self._paint_card(side, id)
        offers = [o for o in seat.options if o.about[:1] == (id,)]
        leaning = ("demand", "back off")
        offers = [o for o in offers if (o.command.verb in leaning) == city.visit.leaning]
        offers = [o for o in offers if o.command.verb != "leave" and not _picks_its_source(o)]
        offers.sort(key=self._order)
        leave = button(side, "Leave", (0, height - 46, 150, 38), self.back, icon="chevron_left")
        return [*self.rows(side, offers, 106, height), leave]

    def _order(self, offer: CampaignMove) -> tuple[bool, int]:
        verb = offer.command.verb
        return not self.seat.advises(offer), ORDER.index(verb) if verb in ORDER else len(ORDER)

    def _said(self, name: str) -> list[str]:
        """In answer to the last move, or else the last thing that they said."""
        story = self.seat.story
        speech = [line.text for line in story[self.controls.reply_start :] if line.tone == "speech"]
        # A save keeps the story only as text, so the speaker's name has to be taken off again.
        lead = prose().lines["said"].format(person=name, words="")
        others = [who.name for who in self.seat.book.people.values() if who.name != name]
        theirs = tuple(prose().lines["said"].format(person=other, words="") for other in others)
        speech = [text for text in speech if not text.startswith(theirs)]
        speech = speech or [line.text for line in story if line.text.startswith(lead)][-1:]
        return [text.removeprefix(lead) for text in speech]

    def _paint_card(self, pen: Pen, id: str) -> None:
        who, person = self.seat.book.people[id], self.seat.view.city.people[id]
        width = SIDE - 32
        used = pen.text(who.name, 0, 28, 27, colours.AMBER, "heading", width=width)
        pen.text(who.calling, used + 12, 32, 14, colours.MUTED, width=max(1, width - used - 12))
        if who.place:
            pen.text(f"Trust {person.trust}", 0, 62, 15, face="bold")
            meter(pen, (72, 58, 170, 10), person.trust / 100, colours.GREEN)
        else:
            opinion = cards.opinion(self.seat.view.desk.people[id].opinion)
            pen.text(f"Opinion of you: {opinion}", 0, 62, 15, face="bold")
        mind = capital(person.suspicion) + ", and cold" * ("cold" in person.marks)
        colour = colours.SUSPICION[person.suspicion]
        pen.text(f"Suspicion: {mind}", width, 62, 14, colour, anchor="midright")
        if person.secrets:
            titles = ", ".join(secret.title for secret in self.seat.view.city.secrets_of(id))
            pen.icon("pin", 7, 87, 15, colours.RED)
            patience = f"{reports.squeezes(person)}."
            used = pen.text(patience, width, 86, 14, colours.AMBER, anchor="midright")
            pen.text(titles, 20, 86, 14, width=width - used - 32)
        else:
            pen.text("You hold nothing over them.", 0, 86, 14, colours.MUTED)


def _picks_its_source(offer: CampaignMove) -> bool:
    return offer.command.verb == CASE and " " not in offer.command.object


class CellPage(ScenePage):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        seat = self.seat
        box = self.paint_scene(pen, "cell", seat.view.thief.id, width - SIDE, height)
        self.paint_words(pen, box, [prose().cell, *reports.troubles(seat)])
        side = pen.at(width - SIDE + 16, 0)
        side.text("The cell", 0, 28, 27, colours.AMBER, "heading")
        return self.rows(side, seat.options, 60, height)
