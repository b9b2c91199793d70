"""The cards of the `full` rules, drawn large."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Surface

from game.gui import colours, text_size
from game.gui.bank.card_art import BACK, card_art, paint_art
from game.gui.colours import Colour
from game.gui.pen import Box, Pen
from game.gui.tables import table
from game.gui.widgets.button import Button, custom
from game.rules.bank.verbs import HAT_CARDS, VOTE_CARDS
from game.seats.bank import BankSeat
from game.text.bank import cards as words
from game.text.bank import full_game

PAD, DRAWING, WIDE = 12, 170, 280
PLUM: Colour = (74, 48, 96)
COLOURS = {id: getattr(colours, name) for id, name in table("bank", "card_colours", str).items()}


class CardFace(NamedTuple):
    deck: str
    title: str
    rule: str
    flavour: str = ""
    art: str = ""
    """Its picture's path under assets/art."""
    colour: Colour = colours.SLATE
    corner: str = ""
    drawing: Callable[[Pen, FRect], None] | None = None
    """Fills the middle of the card, in the picture's place."""
    standing: str = ""
    met: bool = False


def paint_card(pen: Pen, box: Box, face: CardFace) -> None:
    """The words shrink, and then the picture goes, before anything is cut."""
    card = FRect(box)
    inner = card.width - 2 * PAD
    _paint_blank(pen, card, face)
    wanted = DRAWING if face.drawing else min(inner * 0.66, card.height * 0.26) * bool(face.art)
    for size in (*text_size.sizes(19 if inner > WIDE else 17), 17, 16, 15, 14, 13, 12):
        parts = [pen.wrapped(face.title, inner, size + 4, colours.PEN, "heading")]
        if face.flavour:
            parts.append(pen.wrapped(face.flavour, inner, size - 1, colours.PENCIL, "serif"))
        rules = [pen.wrapped(face.rule, inner, size, colours.PEN, "bold")] if face.rule else []
        rules += [_standing(pen, face, inner, size - 1)] if face.standing else []
        spare = card.height - 44 - sum(x.get_height() / pen.unit + 4 for x in (*parts, *rules))
        # A title that grew too wide would be broken in the middle of a word.
        longest = max(pen.measure(word, size + 4, "heading") for word in face.title.split())
        if spare >= wanted and longest <= inner:
            break
    y = card.y + 33
    if face.art and spare > 30:
        high = min(spare, inner / (1 if face.art.startswith("portraits/") else 1.5))
        paint_art(pen, face.art, (card.x + PAD, y + 2, inner, high - 2))
        y += high + 2
    y = pen.column(parts, card.x + PAD, y, 4)
    if face.drawing:
        face.drawing(pen, FRect(card.x + PAD, y, inner, spare))
        y += spare
    pen.column(rules, card.x + PAD, y + 1, 4)


def _standing(pen: Pen, face: CardFace, width: float, size: float) -> Surface:
    """How a secret card stands, with a mark that says whether it is met."""
    ink = colours.GREEN_INK if face.met else colours.RED_INK
    text = pen.wrapped(face.standing, width - 34, size, ink, "bold")
    block = Pen.blank(width, text.height / pen.unit + 8, pen.unit)
    block.fill(colours.mix(colours.PAPER, colours.CREAM, 0.8), block.whole, 4)
    block.icon("check_circle" if face.met else "progress_clock", 15, block.height / 2, 20, ink)
    block.place(text, 30, 3, "topleft")
    return block.surface


def paint_wide_card(pen: Pen, box: Box, face: CardFace) -> None:
    """On its side, to keep in sight while another card is chosen."""
    card = FRect(box)
    _paint_blank(pen, card, face)
    paint_art(pen, face.art, (card.x + PAD, card.y + 36, 96, 64))
    left, inner = card.x + PAD + 106, card.width - 2 * PAD
    for size in (*text_size.sizes(17), 16, 15, 14, 13, 12):
        title = pen.wrapped(face.title, inner - 106, size + 4, colours.PEN, "heading")
        rule = pen.wrapped(face.rule, inner - 106, size, colours.PEN)
        foot = [_standing(pen, face, inner, size)] if face.standing else []
        if sum(part.height for part in (title, rule, *foot)) / pen.unit <= card.height - 42:
            break
    pen.column((title, rule), left, card.y + 30)
    for block in foot:
        pen.place(block, card.x + PAD, card.bottom - 8, "bottomleft")


def _paint_blank(pen: Pen, card: FRect, face: CardFace) -> None:
    room = card.width - 2 * PAD - pen.measure(face.corner, 14, "bold") - 4
    pen.paper(card)
    pen.fill(face.colour, (*card.topleft, card.width, 26))
    pen.text(face.deck.upper(), card.x + PAD, card.y + 13, 12, face="bold", width=room)
    pen.text(face.corner, card.right - PAD, card.y + 13, 14, colours.AMBER, "bold", "midright")


def fill_with(face: CardFace, pen: Pen) -> None:
    paint_card(pen, pen.whole, face)


def paint_back(pen: Pen, box: Box | None = None) -> None:
    """Without a box, it fills the pen's surface."""
    card = FRect(box or pen.whole)
    pen.plate(colours.mix(colours.OXBLOOD, colours.INK, 0.45), colours.PAPER, card, 4, 4)
    pen.frame(colours.BRASS, card.inflate(-20, -20), 1.5, 3)
    paint_art(pen, BACK, card.inflate(-36, -36))


def card_button(
    pen: Pen,
    box: Box,
    face: CardFace,
    action: Callable[[], object],
    blocked: str | None = None,
    over: Callable[[Pen], None] | None = None,
) -> Button:
    """`over` draws whatever lies on the card."""

    def paint(sheet: Pen, focused: bool) -> None:
        whole = FRect(sheet.whole)
        paint_card(sheet, whole.inflate(-8, -8), face)
        if blocked:
            sheet.shade(whole.inflate(-8, -8), 130)
        if over:
            over(sheet)
        if focused:
            sheet.frame(colours.AMBER, whole, 4, 4)

    return custom(pen, face.title, box, action, paint, blocked or "")


def choice_face(verb: str, seat: BankSeat) -> CardFace:
    art, colour = card_art(verb), COLOURS[verb]
    if verb in HAT_CARDS:
        deck, rule = "The hat", words.hat_card(verb, seat.view.levers)
    elif verb in VOTE_CARDS:
        deck, rule = "The vote", words.vote_card(verb)
    else:
        deck, rule = "The split", words.split_card(verb, seat.view.levers)
    return CardFace(deck, verb.capitalize(), rule, "", art, colour)


def hand(seat: BankSeat, player: int) -> list[CardFace]:
    """A seat's own cards. Show them to nobody else."""
    secret, levers, full = seat.secret(player), seat.view.levers, seat.view.full
    assert secret and full
    faces = []
    if levers.traitor:
        title, rule = full_game.own_role(seat, player, secret)
        role, so_far = secret.role, full_game.role_progress(seat, player, secret)
        if full.doubts.turned == player and not full.inquiry:
            role, (title, rule) = "crew", words.role("crew", levers)
        face = CardFace("Your role", title, rule, "", card_art(role), COLOURS[role])
        case = not secret.cop or len(secret.evidence) >= levers.case(len(seat.crew))
        met = case and seat.view.robbers[player].loot >= full.fair_part
        faces.append(face._replace(standing=so_far, met=met))
    if agenda := full.cards.agendas.get(secret.agenda):
        pocket = f"Pocket: {secret.pocket}"
        face = CardFace("Your agenda", agenda.title, words.agenda(agenda), agenda.text)
        if secret.progress and (full.act != "briefing" or (levers.votes and secret.role != "crew")):
            so_far = full_game.agenda_progress(seat, secret)
            face = face._replace(standing=so_far, met=secret.progress.met)
        art = card_art(secret.agenda, "agenda")
        faces.append(face._replace(art=art, colour=PLUM, corner=pocket))
    return faces
