"""The careful traitor: it earns its part, makes noise while that passes for luck, and leaves."""

from __future__ import annotations

from game.bots.aggressive import rampage
from game.bots.careful.clues import SPILLS_EXCUSED
from game.bots.careful.outlook import Outlook
from game.bots.careful.prices import Prices
from game.bots.careful.undercover import has_its_part, slip_out
from game.core.command import Command
from game.play.players import Offered
from game.rules.bank import verbs as a
from game.rules.bank.box import GuardCard
from game.rules.bank.full.view import FullView
from game.rules.bank.view import View

WORTH_DYEING = 0.4
"""The share of the goal that the crew must carry for an early alarm to be worth a rat."""
TIGHT = 4
"""Action points to spare, with which it thinks only of getting out."""


def card_for_the_hat(view: View) -> Command:
    """A rat points at those in the hat, so it waits for one that costs a round or the dye."""
    if view.countdown is None:
        sounds_it = view.tension + view.levers.rat >= view.tension_max
        rats = sounds_it and view.loot >= WORTH_DYEING * view.goal
    else:
        rats = Outlook(view).can_leave(view.seat, view.countdown - 1)
    return a.RAT if rats else a.SKIM if view.levers.agendas else a.STEADY


def instead_of(plan: Command, prices: Prices, full: FullView, offered: Offered) -> Command:
    """`plan` is what one of the crew would do."""
    outlook = prices.outlook
    view, conduct = outlook.view, full.conduct[outlook.view.seat]
    paid = has_its_part(outlook, full)
    if view.card:
        return plan if outlook.slack <= TIGHT else _worst(prices, view.card, offered, paid=paid)
    if view.looting:
        unnoticed = conduct.spilled + view.looting.hand <= SPILLS_EXCUSED
        return a.PUSH if paid and unnoticed and a.PUSH in offered else plan
    if paid and outlook.slack > TIGHT:
        return rampage(view._replace(countdown=None), offered)
    if out := slip_out(outlook, full, offered):
        return out
    return a.FORCE if plan in (a.PICK, a.HACK) and a.FORCE in offered else plan


def _worst(prices: Prices, card: GuardCard, offered: Offered, *, paid: bool) -> Command:
    """For the crew, of the choices that put neither its part nor its way out at risk."""
    shunned = {"held", "lose_half"} if paid else {"held", "lose_half", "pay", "lose"}

    def harm(command: Command) -> tuple[bool, float]:
        choice = card.choices[a.CHOICES.index(command)]
        effects = (*choice.effects, *choice.passed, *choice.failed)
        return all(effect.kind not in shunned for effect in effects), prices.of_choice(choice)

    return max(offered, key=harm)
