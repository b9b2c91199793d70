"""What to buy at planning: a draw that favours the cards that suit this crew and this job."""

from __future__ import annotations

from collections.abc import Sequence

from game.bots.careful.motives import Motives, motives_of
from game.core.command import Command
from game.core.dice import Stream
from game.rules.bank.full.cards import Plan
from game.rules.bank.full.view import FullView
from game.rules.bank.verbs import PASS
from game.rules.bank.view import View

SERVES = {
    "picked": "pick_on",
    "guards": "wake_on",
    "alarm_heard": "track_base",
    "arrested": "countdown_bonus",
    "richer": "laden_from",
}
"""The lever that helps with each kind of agenda."""


def purchase(view: View, full: FullView, offered: Sequence[Command], dice: Stream) -> Command:
    motives, hat = motives_of(view), []
    for command in offered:
        if command != PASS:
            plan = full.cards.plans[command.object]
            hat += [command] * _appeal(plan, view, full, motives)
    # A coin on a card that nobody finishes is wasted.
    if begun := [command for command in hat if full.coins and command.object in full.coins.plans]:
        return dice.pick(begun)
    return dice.pick(hat) if hat else PASS


def _appeal(plan: Plan, view: View, full: FullView, motives: Motives) -> int:
    # A dear card can only be bought early, so it needs more tickets to be bought as often.
    appeal = 2 * plan.cost + 1
    finds_the_vault = plan.reveals or plan.starts != "entrance"
    if finds_the_vault and (view.mission.needs_vault or motives.seeks == "vault"):
        appeal *= 2
    if SERVES.get(motives.seeks or motives.shuns or "") in plan.levers:
        appeal *= 2
    if "laden_from" in plan.levers and view.goal / len(view.robbers) < view.levers.laden_from / 2:
        appeal //= 2
    if view.levers.abilities and plan.levers:
        abilities = (full.cards.abilities.get(who) for who in full.characters)
        covered = {lever for ability in abilities if ability for lever in ability.levers}
        appeal -= covered >= plan.levers.keys()
    return max(1, appeal)
