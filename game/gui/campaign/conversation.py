"""The pages for a conversation and for the prison cell."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.command import Command
from game.gui import colours, text_size
from game.gui.campaign.controls import Controls
from game.gui.campaign.gadgets import GadgetPanel
from game.gui.campaign.page import Page
from game.gui.campaign.parts import (
    VERB_ICONS,
    column_height,
    meter,
    move_button,
    offer_row,
)
from game.gui.campaign.stash import picture_of
from game.gui.hours import meeting_place, place_picture
from game.gui.pen import Pen
from game.gui.widgets.button import FACES, Button, button, custom, focus_ring
from game.rules.campaign.script import FAVOUR, HAND, RETURN
from game.rules.city.book import CASE, LEAN
from game.rules.city.events import FactLearned, Said
from game.saves.format import Line
from game.seats.campaign import CampaignMove
from game.text.campaign import cards, quotes, reports, secrets
from game.text.campaign.prose import name, prose
from game.text.words import capital

SIDE, PITCH, FACE = 470, 37, 196
EXHIBIT = (146, 100)
FOLDED_FROM = {"show": 1, "ask about": 4}
"""How many moves of a kind go under one heading. Any other kind folds from three."""
ORDER = (
    "demand",
    "back off",
    "sound out",
    "answer",
    FAVOUR,
    CASE,
    "pay",
    "sell",
    "buy",
    "train",
    "ask about",
    LEAN,
    HAND,
    RETURN,
)


class ScenePage(Page):
    """A place on the left with words under it, and moves on the right."""

    def haunt(self, person: str) -> str:
        outfit = self.seat.view.desk.people[person].member.outfit
        return meeting_place(self.seat.book.people[person].place, outfit)

    def paint_scene(self, pen: Pen, place: str, face: str, width: float, height: float) -> FRect:
        """Returns where the words go."""
        banner = FRect(0, 0, width, min(height * 0.53, width * 112 / 288))
        pen.cover(place_picture(place, self.seat.view.city.hour), banner)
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
        boxes = ((0, top + row * PITCH, width, PITCH - 4) for row in range(len(offers)))
        return [
            offer_row(pen, self.controls, offer, box, secrets.handing(self.seat, offer.command))
            for offer, box in zip(offers, boxes, strict=True)
        ] + more


class Conversation(ScenePage):
    """Moves of one kind are folded under a heading, which opens in their place."""

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self.heading, self._visit = "", self.seat.view.city.visit

    def story(self) -> Sequence[Line]:
        """What is said is on the card."""
        lines = self.seat.story
        return lines if self.panels.story_open else [x for x in lines[-20:] if x.tone != "speech"]

    def back(self) -> None:
        if self.heading:
            self._unfold("")
        else:
            self.controls.attempt(Command("leave"))

    def _unfold(self, heading: str) -> None:
        self.heading, self.first = heading, 0
        self.build()

    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        seat, city = self.seat, self.seat.view.city
        assert city.visit
        id = city.visit.person
        place = "cell" if city.cell_days else self.haunt(id)
        box = self.paint_scene(pen, place, seat.looks[id], width - SIDE, height)
        self.paint_words(pen, box, self._said(id))
        side = pen.at(width - SIDE + 16, 0)
        self._paint_card(side, id)
        offers = [o for o in seat.options if o.about[:1] == (id,)]
        leaning = ("demand", "back off")
        offers = [o for o in offers if (o.command.verb in leaning) == city.visit.leaning]
        offers = [o for o in offers if o.command.verb != "leave" and not _picks_its_source(o)]
        offers.sort(key=self._order)
        folded = _folded(offers)
        if self.heading not in folded or city.visit != self._visit:
            self.heading, self._visit = "", city.visit
        out = "Something else" if self.heading else "Leave"
        leave = button(side, out, (0, height - 46, 190, 38), self.back, icon="chevron_left")
        if self.heading == "show":
            return [*self._exhibits(side, folded["show"], height), leave]
        if self.heading:
            return [*self.rows(side, folded[self.heading], 106, height), leave]
        return [*self._openings(side, id, offers, height), leave]

    def _openings(
        self, pen: Pen, person: str, offers: list[CampaignMove], height: float
    ) -> list[Button]:
        """The journal's step is never folded away."""
        folded, width = _folded(offers), SIDE - 32
        entries: list[CampaignMove | str] = []
        for offer in offers:
            if self.seat.advises(offer) or _kind(offer) not in folded:
                entries.append(offer)
            elif _kind(offer) not in entries:
                entries.append(_kind(offer))
        if self.seat.book.people[person].trade == "fence" and "buy" in entries:
            entries.insert(entries.index("buy") + 1, "gadgets")
        room = int((height - 156) // PITCH)
        shown, buttons = self.paged(pen, (width - 150, height - 46, 150, 38), entries, room)
        rows = []
        for row, entry in enumerate(shown):
            box = (0, 106 + row * PITCH, width, PITCH - 4)
            if isinstance(entry, str):
                rows.append(self._heading_row(pen, entry, FRect(box)))
            else:
                label = secrets.handing(self.seat, entry.command)
                rows.append(offer_row(pen, self.controls, entry, box, label))
        return rows + buttons

    def _heading_row(self, pen: Pen, kind: str, box: FRect) -> Button:
        label, icon = prose().topics[kind], VERB_ICONS.get(kind) or VERB_ICONS["demand"]

        def unfold() -> None:
            if kind == "gadgets":
                self.app.push(GadgetPanel(self.controls))
            else:
                self._unfold(kind)

        def paint(face: Pen, focused: bool) -> None:
            (ground, edge, ink), y = FACES["plain"], face.height / 2 - 1
            face.fill(colours.mix(ground, colours.AMBER, 0.12 * focused), face.whole, 5)
            face.frame(edge, face.whole, 1, 5)
            face.icon(icon, 19, y + 1, 17, colours.AMBER)
            face.text(label, 35, y, 15.5, ink, "bold", width=face.width - 70)
            face.icon("chevron_right", face.width - 16, y + 1, 19, colours.AMBER)
            if focused:
                focus_ring(face)

        return custom(pen, label, box, unfold, paint)

    def _exhibits(self, pen: Pen, offers: list[CampaignMove], height: float) -> list[Button]:
        """The evidence, laid out on the table."""
        seat, width = self.seat, SIDE - 32
        across, stash = width // EXHIBIT[0], {one.ware.id: one for one in seat.view.city.stash}
        room = across * int((height - 156) // EXHIBIT[1])
        shown, more = self.paged(pen, (width - 150, height - 46, 150, 38), offers, room)

        def paint(id: str, face: Pen, focused: bool) -> None:
            face.paper(face.whole)
            face.fill(colours.OXBLOOD, (face.width / 2 - 30, 7, 60, 60), 4)
            face.art(picture_of(stash[id]), (face.width / 2 - 30, 7, 60, 60))
            label, middle = capital(name(seat, id)), face.width / 2
            face.text(label, middle, 79, 13, colours.PEN, "bold", "center", face.width - 6)
            if focused:
                focus_ring(face)

        tiles = []
        for place, offer in enumerate(shown):
            row, column = divmod(place, across)
            box = (column * EXHIBIT[0], 106 + row * EXHIBIT[1], EXHIBIT[0] - 6, EXHIBIT[1] - 6)
            label, face = quotes.label(seat, offer.command), partial(paint, offer.about[1])
            tiles.append(move_button(pen, self.controls, offer, box, label, face))
        return tiles + more

    def _order(self, offer: CampaignMove) -> tuple[bool, int]:
        verb = offer.command.verb
        return not self.seat.advises(offer), ORDER.index(verb) if verb in ORDER else len(ORDER)

    def _said(self, person: str) -> list[str]:
        """Only their own words: in answer to the last move, or else the last that they said."""
        speech, facts = [], self.seat.view.facts
        for event in self.controls.heard:
            if isinstance(event, Said) and event.person == person:
                speech.append(event.words)
            elif isinstance(event, FactLearned) and event.source == person:
                speech += filter(None, [facts.get(event.target, {}).get(event.fact)])
        # A save keeps the story only as text, so the speaker's name has to be taken off again.
        lead = prose().lines["said"].format(person=name(self.seat, person), words="")
        before = [line.text for line in self.seat.story if line.text.startswith(lead)]
        return speech or [text.removeprefix(lead) for text in before[-1:]]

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
            patience = f"{secrets.squeezes(person)}."
            used = pen.text(patience, width, 86, 14, colours.AMBER, anchor="midright")
            pen.text(titles, 20, 86, 14, width=width - used - 32)
        else:
            relation = capital(secrets.relation(self.seat, id)) or "You hold nothing over them"
            pen.text(f"{relation}.", 0, 86, 14, colours.MUTED)


def _kind(offer: CampaignMove) -> str:
    verb, what = offer.command
    return f"{verb} {what.split()[0]}" if verb == "demand" else verb


def _folded(offers: Sequence[CampaignMove]) -> dict[str, list[CampaignMove]]:
    kinds: dict[str, list[CampaignMove]] = {}
    for offer in offers:
        kinds.setdefault(_kind(offer), []).append(offer)
    return {
        kind: moves
        for kind, moves in kinds.items()
        if kind in prose().topics and len(moves) >= FOLDED_FROM.get(kind, 3)
    }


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
