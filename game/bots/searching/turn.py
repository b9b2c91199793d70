"""The searching bot's next move."""

from __future__ import annotations

from math import ceil

from game.bots.careful import turn
from game.bots.careful.alarm import is_time_to_hide
from game.bots.careful.outlook import Outlook
from game.bots.careful.prices import Prices
from game.bots.careful.turn import Intention, Judgement
from game.bots.searching import hauls, pushes, tours
from game.bots.searching.night import Night
from game.core.command import Command
from game.play.players import BoxReader, Chance, Offered
from game.rules.bank.box import LEVELS, GameBox
from game.rules.bank.components import Aim, has_a_catcher
from game.rules.bank.forecast import Forecast
from game.rules.bank.view import View


class Searching(Judgement):
    box: GameBox | None = None

    def prices(self, outlook: Outlook) -> Prices:
        return Night(outlook, self.box)

    def pushes(self, prices: Prices, push: Forecast) -> bool:
        assert isinstance(prices, Night)
        outlook = prices.outlook
        view, levers = outlook.view, outlook.levers
        if outlook.needs_vault and outlook.me.room == view.vault:
            return super().pushes(prices, push)
        if not outlook.can_afford(push.tension + push.at_stake * levers.chip_clatter):
            return False
        room, hand = view.rooms[outlook.me.room], view.looting.hand if view.looting else 0
        most = min(room.chips, max(0, ceil(prices.short / room.worth)))
        caught = levers.friend_catches * has_a_catcher(view.robbers, view.seat)
        return pushes.pays(
            pushes.rolls(levers), hauls.stakes(prices, room.worth, caught, most), hand
        )

    def plan(self, prices: Prices, offered: Offered) -> Intention:
        assert isinstance(prices, Night)
        outlook, view = prices.outlook, prices.outlook.view
        if rescue := turn.rescue(prices, offered):
            return rescue
        done = prices.short <= 0 and not outlook.needs_vault
        if done or not outlook.can_afford(outlook.levers.loot_tension):
            return Intention(turn.leave(outlook, offered), Aim("leave"))
        _, room, bails = tours.best_tour(prices)
        move = turn.at_the_stash(prices, offered) if room == outlook.me.room else None
        if room and room != outlook.me.room:
            move = turn.go(outlook, room)
        if not (room and move):
            why = "bail" if bails else "leave" if outlook.alarm else "give_up"
            return Intention(turn.leave(outlook, offered), Aim(why))
        if prices.hides and _hides_now(outlook, move):
            move = turn.lie_low(outlook, offered) or move
        return Intention(move, Aim("work" if room in view.rooms else "explore", room))


def _hides_now(outlook: Outlook, instead_of: Command) -> bool:
    """Past the first level of complications, that is worth the risk of waking a sleeper."""
    view = outlook.view
    if view.action_points > 1:
        return instead_of.verb != "move" and is_time_to_hide(outlook)
    return LEVELS * view.tension > view.tension_max or is_time_to_hide(outlook)


class SearchingBot(BoxReader):
    def __call__(
        self, view: View, offered: Offered, chance: Chance, box: GameBox | None = None
    ) -> Command:
        judgement = Searching()
        judgement.box = box
        return turn.spoken(view, turn.decide(view, offered, chance, judgement))


searching = SearchingBot()
