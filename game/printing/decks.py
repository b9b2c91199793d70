"""The cards. Their rules text is the game's own, and every card of a deck has the same back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from game.gui.colours import GREEN_INK, OLD_BRASS, OXBLOOD, PENCIL, RED_INK, SLATE, Colour
from game.printing.kit import CREWS, PrintKit
from game.printing.pen import WHITE, PdfPen, TextStyle, stack_height, tint
from game.printing.sheets import Batch, Draw, PrintedPiece, PrintRun
from game.printing.tiles import BLUE
from game.rules.bank.box import LEVELS, Complication, GuardCard, Mission
from game.rules.bank.full.cards import ChaseCard, Plan
from game.rules.bank.full.huddles import cover_cards
from game.rules.bank.levers import MOST_SEATS
from game.rules.bank.verbs import SPLIT_CARDS
from game.text.bank import cards, describe
from game.text.words import capital

LARGE, SMALL = (60.0, 82.0), (45.0, 61.5)
EDGE = 3
"""Left blank, for a cut or a back that is slightly out."""
PURPLE: Colour = (96, 56, 122)


class Deck(NamedTuple):
    name: str
    icon: str
    colour: Colour
    size: tuple[float, float] = LARGE


class PrintedCard(NamedTuple):
    title: str
    flavour: str
    rules: Sequence[TextStyle]
    icon: str = ""
    kind: str = ""
    """In place of the deck's name."""


def runs(kit: PrintKit) -> list[PrintRun]:
    levers, box, full, say = kit.levers, kit.box, kit.box.full, kit.say
    complications = []
    for level, colour in zip(range(1, LEVELS + 1), (GREEN_INK, OLD_BRASS, RED_INK), strict=True):
        deck = Deck(say("deck_complication", level=level), f"roman_numeral_{level}", colour)
        these = (_complication(kit, c) for c in box.complications.values() if c.level == level)
        complications += _pieces(deck, these)
    guards = [_with_choices(card, describe.choice) for card in box.guard_cards.values()]
    missions = [_mission(kit, id, mission) for id, mission in box.missions.items()]
    plans = [_plan(kit, plan) for plan in kit.plans]
    agendas = [PrintedCard(c.title, c.text, _rule(cards.agenda(c))) for c in full.agendas.values()]
    chase = [_with_choices(card, cards.swerve) for card in full.chase.values()]

    def batch(name: str, icon: str, colour: Colour, deck: Iterable[PrintedCard]) -> Batch:
        return Batch(say(f"{name}_cards"), _pieces(Deck(say(f"deck_{name}"), icon, colour), deck))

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
    levers, say, icons = kit.levers, kit.say, kit.rulebook.card_icons

    def batch(
        name: str, deck: str, icon: str, colour: Colour, these: Iterable[PrintedCard]
    ) -> Batch:
        return Batch(say(name), _pieces(Deck(say(f"deck_{deck}"), icon, colour, SMALL), these))

    def plain(verb: str, text: str) -> PrintedCard:
        return PrintedCard(capital(verb), "", _rule(text, 9), icons[verb])

    def role(traitor: bool) -> PrintedCard:
        title, text = cards.role(traitor, levers)
        return PrintedCard(title, "", _rule(text, 8.5), "incognito" if traitor else "account_group")

    conditions = []
    for id, card in kit.box.full.conditions.items() if levers.conditions else ():
        cause, effect, cure = cards.condition(card, levers)
        terms = [say("cause", text=cause), say("cure", text=cure)]
        rules = [*_rule(effect, 9), *(TextStyle(term, 8, gap=1.2) for term in terms)]
        conditions += [PrintedCard(card.title, "", rules, icons[id])] * MOST_SEATS
    roles = [role(True), *[role(False)] * (2 * MOST_SEATS - 1)] if levers.traitor else []
    # A card in the hat must not show whose it is, or that it came from the cover deck.
    cover = cover_cards(levers) if levers.secret_cards else []
    hat = {verb: plain(verb, cards.hat_card(verb, levers)) for verb in cover}
    split = [plain(verb, cards.split_card(verb)) for verb in SPLIT_CARDS if levers.split]
    return [
        batch("condition_cards", "condition", "heart_pulse", RED_INK, conditions),
        batch("role_cards", "role", "domino_mask", OXBLOOD, roles),
        batch("hat_cards", "hat", "hat_fedora", SLATE, [*hat.values()] * MOST_SEATS),
        batch("cover_cards", "hat", "hat_fedora", SLATE, (hat[verb] for verb in cover)),
        batch("split_cards", "split", "scale_balance", OLD_BRASS, split * MOST_SEATS),
    ]


def _complication(kit: PrintKit, card: Complication) -> PrintedCard:
    first = card.effects[0].kind if card.effects else ""
    icon = next((x for word, x in kit.rulebook.effect_icons.items() if word in first), "alert")
    return PrintedCard(card.title, card.text, _rule(describe.effects(card.effects)), icon)


def _plan(kit: PrintKit, plan: Plan) -> PrintedCard:
    cost = TextStyle(kit.say("cost", n=plan.cost), 12, "heading", BLUE, True, 2)
    icon, kind = kit.rulebook.card_icons.get(plan.kind, ""), kit.say("plan_kind", kind=plan.kind)
    return PrintedCard(plan.title, plan.text, [*_rule(cards.plan(plan)), cost], icon, kind)


def _mission(kit: PrintKit, id: str, mission: Mission) -> PrintedCard:
    goals = [kit.say("goal", crew=crew, goal=kit.levers.goal(id, crew)) for crew in CREWS]
    terms = [
        kit.say("needs_vault") * mission.needs_vault,
        kit.say("needs_everyone") * mission.needs_everyone,
        kit.say("starts_at", n=mission.starting_tension) * bool(mission.starting_tension),
    ]
    rules = [*_rule(" ".join(filter(None, terms)), 9)]
    rules += [TextStyle(goal, 9.5, centred=True, gap=1.5 * (not n)) for n, goal in enumerate(goals)]
    return PrintedCard(mission.title, mission.text, rules)


def _rule(text: str, size: float = 11) -> list[TextStyle]:
    return [TextStyle(text, size, "bold", centred=True)]


def _with_choices(card: GuardCard | ChaseCard, worded: Callable[[Any], str]) -> PrintedCard:
    choices: Sequence[Any] = card.choices
    rules = []
    for n, choice in enumerate(choices, 1):
        rules.append(TextStyle(f"{n}. {choice.label}", 9.5, "bold", OXBLOOD, gap=1.8))
        rules.append(TextStyle(worded(choice), 9))
    return PrintedCard(card.title, card.text, rules)


@cache
def _backs(deck: Deck) -> Draw:
    return partial(_back, deck)


def _pieces(deck: Deck, these: Iterable[PrintedCard]) -> list[PrintedPiece]:
    behind = _backs(deck)
    return [PrintedPiece(f'the card "{c.title}"', partial(_front, deck, c), behind) for c in these]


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
    top = pen.write((left, EDGE + 7.5, inner, 27), title, flavour) + 1.5
    # The rules get the room they need, and the emblem takes what is left.
    needed = min(foot - top, max(height / 4, rules))
    if (spare := foot - needed - top) >= 6.5:
        size = min(spare - 1.5, 20)
        pen.icon(card.icon or deck.icon, width / 2, top + spare / 2 - 0.7, size, tint(colour, 0.7))
        top += spare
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
                    pen.box((-1.1, -1.1, 2.2, 2.2), tint(colour, 0.22))
    radius = width / 4.6
    pen.disc(width / 2, height / 2 - 4, radius, WHITE, colour)
    pen.icon(deck.icon, width / 2, height / 2 - 4, radius * 1.25, colour)
    plate = (8, height / 2 + radius - 1.5, width - 16, 8)
    pen.box(plate, WHITE, colour, 0.3, 1)
    name = TextStyle(deck.name, 12, "heading", colour, True)
    pen.write((9, plate[1], width - 18, 7.6), name, align="middle")
