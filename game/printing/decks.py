"""The cards. Their rules text is the game's own, and every card of a deck has the same back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from game.gui.bank.card_art import BACK, card_art, guard_look
from game.gui.colours import GREEN_INK, OLD_BRASS, OXBLOOD, PENCIL, RED_INK, SLATE, Colour
from game.printing import pictures
from game.printing.kit import CREWS, PrintKit
from game.printing.pen import WHITE, PdfPen, TextStyle, stack_height, tint
from game.printing.sheets import Batch, Draw, PrintedPiece, PrintRun
from game.printing.tiles import BLUE
from game.rules.bank.box import LEVELS, Complication, GuardCard, Mission
from game.rules.bank.full.cards import ChaseCard, Plan
from game.rules.bank.full.huddles import cover_cards
from game.rules.bank.levers import MOST_SEATS, Role
from game.rules.bank.verbs import SPLIT_CARDS
from game.text.bank import cards, describe
from game.text.words import capital

LARGE, SMALL = (60.0, 82.0), (45.0, 61.5)
EDGE = 3
"""Left blank, for a cut or a back that is slightly out."""
THUMBNAIL, BESIDE = 13, 24
"""The least height of a picture above the title, and of the room for words beside one."""
CROWDED = 1.3
"""Words that need this many times their room take the picture's place."""
PURPLE: Colour = (96, 56, 122)


class Deck(NamedTuple):
    name: str
    icon: str
    colour: Colour
    size: tuple[float, float] = LARGE
    secret: bool = False
    """Its cards are held or played face down."""


class PrintedCard(NamedTuple):
    id: str
    title: str
    flavour: str
    rules: Sequence[TextStyle]
    art: str = ""
    """Its picture's path under assets/art."""
    kind: str = ""
    """In place of the deck's name."""


def runs(kit: PrintKit) -> list[PrintRun]:
    levers, box, full, say = kit.levers, kit.box, kit.box.full, kit.say
    complications = []
    for level, colour in zip(range(1, LEVELS + 1), (GREEN_INK, OLD_BRASS, RED_INK), strict=True):
        deck = Deck(say("deck_complication", level=level), f"roman_numeral_{level}", colour)
        these = (_complication(id, c) for id, c in box.complications.items() if c.level == level)
        complications += _pieces(deck, these)
    guards = [
        _with_choices(id, card, describe.choice, f"portraits/{guard_look(id)}")
        for id, card in box.guard_cards.items()
    ]
    missions = [_mission(kit, id, mission) for id, mission in box.missions.items()]
    plans = [_plan(kit, id, plan) for id, plan in full.plans_under(levers).items()]
    agendas = [
        PrintedCard(id, card.title, card.text, _rule(cards.agenda(card)), card_art(id, "agenda"))
        for id, card in full.agendas.items()
    ]
    chase = [
        _with_choices(id, c, cards.swerve, card_art(id, "chase")) for id, c in full.chase.items()
    ]

    def batch(name: str, icon: str, colour: Colour, deck: Iterable[PrintedCard]) -> Batch:
        kind = Deck(say(f"deck_{name}"), icon, colour, secret=name == "agenda")
        return Batch(say(f"{name}_cards"), _pieces(kind, deck))

    large = [
        Batch(say("complications"), complications),
        batch("guard", "police_badge", SLATE, guards),
        batch("mission", "bank", OXBLOOD, missions),
        batch("plan", "floor_plan", BLUE, plans),
        batch("agenda", "email_seal", PURPLE, agendas * levers.agendas),
        batch("chase", "car_side", GREEN_INK, chase * levers.getaway),
    ]
    return [PrintRun(LARGE, large), PrintRun(SMALL, _small(kit))]


def _small(kit: PrintKit) -> list[Batch]:
    levers, say = kit.levers, kit.say

    def batch(
        name: str, deck: str, icon: str, colour: Colour, these: Iterable[PrintedCard]
    ) -> Batch:
        kind = Deck(say(f"deck_{deck}"), icon, colour, SMALL, secret=deck != "condition")
        return Batch(say(name), _pieces(kind, these))

    def plain(verb: str, text: str) -> PrintedCard:
        return PrintedCard(verb, capital(verb), "", _rule(text, 9), card_art(verb))

    def role(name: Role) -> PrintedCard:
        title, text = cards.role(name, levers)
        return PrintedCard(name, title, "", _rule(text, 8.5), card_art(name))

    def paper(shady: bool) -> PrintedCard:
        (title, text), id = cards.paper(shady, levers), "shady" if shady else "clean"
        return PrintedCard(id, title, "", _rule(text, 8.5), card_art(id))

    conditions = []
    for id, card in kit.box.full.conditions.items() if levers.conditions else ():
        cause, effect, cure = cards.condition(card, levers)
        terms = [say("cause", text=cause), say("cure", text=cure)]
        rules = [*_rule(effect, 9), *(TextStyle(term, 8, gap=1.2) for term in terms)]
        conditions += [PrintedCard(id, card.title, "", rules, card_art(id))] * MOST_SEATS
    crew: list[Role] = ["crew"] * (MOST_SEATS if levers.votes else 2 * MOST_SEATS - 1)
    roles = [*levers.hidden_roles, *crew] if levers.traitor else []
    shady = [levers.shady_crew if name == "crew" else levers.shady_role for name in roles]
    papers = sorted(n < held for held in shady if levers.votes for n in range(levers.papers))
    # A card in the hat must not show whose it is, or that it came from the cover deck.
    cover = cover_cards(levers) if levers.secret_cards else []
    hat = {verb: plain(verb, cards.hat_card(verb, levers)) for verb in cover}
    split = [plain(verb, cards.split_card(verb, levers)) for verb in SPLIT_CARDS if levers.split]
    return [
        batch("condition_cards", "condition", "heart_pulse", RED_INK, conditions),
        batch("role_cards", "role", "domino_mask", OXBLOOD, map(role, roles)),
        batch("paper_cards", "paper", "file_document", PURPLE, map(paper, papers)),
        batch("hat_cards", "hat", "hat_fedora", SLATE, [*hat.values()] * MOST_SEATS),
        batch("cover_cards", "hat", "hat_fedora", SLATE, (hat[verb] for verb in cover)),
        batch("split_cards", "split", "scale_balance", OLD_BRASS, split * MOST_SEATS),
    ]


def _complication(id: str, card: Complication) -> PrintedCard:
    rules = _rule(describe.effects(card.effects))
    return PrintedCard(id, card.title, card.text, rules, card_art(id, "complication"))


def _plan(kit: PrintKit, id: str, plan: Plan) -> PrintedCard:
    cost = TextStyle(kit.say("cost", n=plan.cost), 12, "heading", BLUE, True, 2)
    art, kind = card_art(id, "plan"), kit.say("plan_kind", kind=plan.kind)
    return PrintedCard(id, plan.title, plan.text, [*_rule(cards.plan(plan)), cost], art, kind)


def _mission(kit: PrintKit, id: str, mission: Mission) -> PrintedCard:
    goals = [kit.say("goal", crew=crew, goal=kit.levers.goal(id, crew)) for crew in CREWS]
    terms = [
        kit.say("needs_vault") * mission.needs_vault,
        kit.say("needs_everyone") * mission.needs_everyone,
        kit.say("starts_at", n=mission.starting_tension) * bool(mission.starting_tension),
    ]
    rules = [*_rule(" ".join(filter(None, terms)), 9)]
    rules += [TextStyle(goal, 9.5, centred=True, gap=1.5 * (not n)) for n, goal in enumerate(goals)]
    return PrintedCard(id, mission.title, mission.text, rules, card_art(id))


def _rule(text: str, size: float = 11) -> list[TextStyle]:
    return [TextStyle(text, size, "bold", centred=True)]


def _with_choices(
    id: str, card: GuardCard | ChaseCard, worded: Callable[[Any], str], art: str
) -> PrintedCard:
    choices: Sequence[Any] = card.choices
    rules = []
    for n, choice in enumerate(choices, 1):
        rules.append(TextStyle(f"{n}. {choice.label}", 9.5, "bold", OXBLOOD, gap=1.8))
        rules.append(TextStyle(worded(choice), 9))
    return PrintedCard(id, card.title, card.text, rules, art)


@cache
def back_of(deck: Deck) -> Draw:
    return partial(_back, deck)


def _pieces(deck: Deck, these: Iterable[PrintedCard]) -> list[PrintedPiece]:
    behind = back_of(deck)
    return [PrintedPiece(c.title, partial(_front, deck, c), behind, c.id, deck.name) for c in these]


def _front(deck: Deck, card: PrintedCard, pen: PdfPen) -> None:
    (width, height), colour = deck.size, deck.colour
    left, inner, foot = EDGE + 2.5, width - 2 * EDGE - 5, height - EDGE - 2
    pen.box((EDGE, EDGE, width - 2 * EDGE, height - 2 * EDGE), WHITE, colour, 0.45, 2)
    pen.icon(deck.icon, left + 1.5, EDGE + 3.4, 4, colour)
    kind = TextStyle((card.kind or deck.name).upper(), 7, "bold", colour)
    pen.write((left + 4.5, EDGE + 1, inner - 4.5, 4.6), kind, align="middle")
    pen.rule((EDGE, EDGE + 6.5, width - EDGE, EDGE + 6.5), colour, 0.2)
    title = TextStyle(card.title, 14, "heading", centred=True)
    flavour = TextStyle(card.flavour, 9, "italic", PENCIL, True, 1)
    rules = 4 + stack_height(card.rules, inner - 2)
    if rules > height / 2:  # Long rules take space from the title and the flavour text.
        title, flavour = title._replace(size=12), flavour._replace(size=7.5, gap=0.5)
    # The rules get the room they need. The picture takes what is left, or goes beside the title.
    folder, name = (card.art or BACK).split("/")
    art, top = pictures.art(folder, name), EDGE + 7.5
    shape = art.width / art.height
    spare = foot - top - max(height / 7, rules) - stack_height((title, flavour), inner) - 3
    wide, room = inner * 0.3, max(BESIDE, foot - top - rules - 1.2)
    beside = [words._replace(centred=False) for words in (title._replace(size=11), flavour)]
    if spare >= THUMBNAIL:
        high = min(spare, inner / shape)
        pen.picture(art, ((width - high * shape) / 2, top + 0.5, high * shape, high))
        top = pen.write((left, top + high + 1.2, inner, height), title, flavour) + 1.5
    elif stack_height(beside, inner - wide - 0.5) > room * CROWDED:
        top = pen.write((left, top, inner, room), title, flavour) + 1.2
    else:
        high = min(wide, wide / shape)
        pen.picture(art, (left - 0.7, top + 0.5, high * shape, high))
        words_end = pen.write((left + wide + 1, top, inner - wide - 0.5, room), *beside)
        top = max(top + 0.5 + high, words_end) + 1.2
    pen.box((left - 0.7, top, inner + 1.4, foot - top), tint(colour, 0.07), radius=1.2)
    pen.write((left + 1, top + 1, inner - 2, foot - top - 2), *card.rules, align="middle")


def _back(deck: Deck, pen: PdfPen) -> None:
    (width, height), colour = deck.size, deck.colour
    for inset, weight in ((EDGE + 1.5, 0.5), (EDGE + 2.8, 0.15)):
        pen.box((inset, inset, width - 2 * inset, height - 2 * inset), None, colour, weight, 2)
    # A lattice keeps a secret card's face from showing through the paper.
    for x in range(-int(width / 2 - 8) // 3 + 1, int(width / 2 - 8) // 3 + 1):
        for y in range(-int(height / 2 - 8) // 3 + 1, int(height / 2 - 8) // 3 + 1):
            if (x + y) % 2:
                with pen.at(width / 2 + 3 * x, height / 2 + 3 * y, 45):
                    pen.box((-1.1, -1.1, 2.2, 2.2), tint(colour, 0.22), essential=deck.secret)
    radius = width / 4.6
    pen.disc(width / 2, height / 2 - 4, radius, WHITE, colour)
    pen.icon(deck.icon, width / 2, height / 2 - 4, radius * 1.25, colour)
    plate = (8, height / 2 + radius - 1.5, width - 16, 8)
    pen.box(plate, WHITE, colour, 0.3, 1)
    name = TextStyle(deck.name, 12, "heading", colour, True)
    pen.write((9, plate[1], width - 18, 7.6), name, align="middle")
