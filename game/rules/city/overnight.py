"""What each night does to the city, as processors that run at dawn in this order."""

from __future__ import annotations

import esper

from game.rules.city import components as c
from game.rules.city import houses, law, leverage, scouting
from game.rules.city.city import City
from game.rules.city.components import BOSS, house_id


class Recovering(esper.Processor):
    """Clears each person's daily limits, heals one wound and restores mana."""

    def process(self, city: City) -> None:
        for person, _ in city.world.each(c.Today):
            city.world.remove(person, c.Today)
        if city.craft.wounds or city.craft.mana_spent:
            city.world.change(BOSS, c.Craft, wounds=max(0, city.craft.wounds - 1), mana_spent=0)


class MemoriesFading(esper.Processor):
    def process(self, city: City) -> None:
        rules, drift, world = city.rules.standing, city.rules.trust.drift, city.world
        fade = rules.suspicion_fades
        for person, was in world.each(c.Regard):
            if was.suspicion or was.trust != was.rests_at:
                trust = was.trust + max(-drift, min(drift, was.rests_at - was.trust))
                world.change(person, c.Regard, trust=trust, suspicion=max(0, was.suspicion - fade))
        for house, dossier in world.each(c.Dossier):
            if dossier.suspicion:
                left = {id: n - fade for id, n in dossier.suspicion.items() if n > fade}
                world.change(house, c.Dossier, suspicion=left)
        # A bounty does not fade while there is a murder charge.
        bounty = 0 if city.standing.charges else -rules.bounty_fades
        city.gain(bounty=bounty, guard=rules.guard_mends * (city.day % 7 == 1), hostile_days=-1)


class Grudges(esper.Processor):
    def process(self, city: City) -> None:
        for person, was, regard in city.world.each_with(c.Pressure, c.Regard):
            if not was.level or person not in city.book.people:
                continue
            eases = was.eases_in <= 1
            eases_in = city.rules.leaning.eases_in if eases else was.eases_in - 1
            strikes_in = was.strikes_in - 1 if was.strikes_in else None
            city.world.put(person, c.Pressure(was.level - eases, eases_in, strikes_in or None))
            if strikes_in == 0 and "dead" not in regard.marks:
                leverage.strike_back(city, person)


class Restocking(esper.Processor):
    def process(self, city: City) -> None:
        scouting.close_finished(city)
        # In the book's order, since each house takes its evidence from what the last one left.
        for house in city.houses.values():
            days = houses.shelves(city, house).restocks_in
            if days == 1:
                houses.restock(city, house)
            elif days:
                city.world.change(house_id(house.id), c.Shelves, restocks_in=days - 1)


class TheLaw(esper.Processor):
    def process(self, city: City) -> None:
        chance = city.rules.law.arrest_percent
        if jailed := city.jailed:
            city.world.put(BOSS, c.Jailed(jailed.days - 1))
            if jailed.days <= 1:
                law.release(city, "served")
        elif law.hunted(city) and city.dice.roll(100, "hunted", city.day) <= chance:
            # The bounty is paid from cash, and whatever is left of it is cleared.
            fine = min(city.standing.cash, city.standing.bounty)
            city.world.change(BOSS, c.Standing, bounty=0)
            law.arrest(city, "hunted", fine)


def in_order() -> list[esper.Processor]:
    return [Recovering(), MemoriesFading(), Grudges(), Restocking(), TheLaw()]
