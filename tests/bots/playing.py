"""Trials played in this process, and positions set up by hand."""

from dataclasses import replace

import msgspec

from game.bots import BOTS
from game.bots.playtest import workers
from game.bots.playtest.tally import Tally
from game.bots.playtest.trials import Trial
from game.content.bank.box import shipped_box
from game.content.bank.rules_files import read_levers
from game.play.players import ask
from game.rules.bank import components as c
from game.rules.bank.game import Bank


def trial(rules="standard", **changes):
    made = Trial(rules, read_levers(rules), 4, "careful", "payroll")
    for name, value in changes.items():
        made = made.changed(name, str(value))
    return made


def figures(games, rules="standard", **changes):
    tally = Tally(trial(rules, **changes))
    for _, record in workers.records(shipped_box(), [tally.trial], "test", games, jobs=1):
        tally.add(record)
    return tally.figures()


class Position:
    """Two robbers, with the first to act in `here`, a room of chips beside the entrance."""

    def __init__(self, rules="standard", box=None, **changes):
        in_order = replace(trial(rules, players=2, **changes), deals=False)
        self.game = Bank(box or shipped_box(), in_order.setup("test"))
        self.said = []
        self.entrance = self.game.layout.entrance
        self.here = self.game.layout.building.steps_from(self.entrance)[0].end
        self.put(self.here, c.Revealed("boardroom", chips=9, worth=2, lock="none", exit=False))
        self.robber(0)

    def put(self, id, component):
        world = self.game.snapshot()
        kept = [old for old in world.get(id, ()) if type(old) is not type(component)]
        self.game.restore(world | {id: (*kept, component)})
        return self

    def robber(self, seat, **fields):
        return self.put(c.seat_id(seat), msgspec.structs.replace(c.Robber(self.here), **fields))

    def move(self, bot="careful"):
        """Its next move that is not talk."""
        while (command := ask(BOTS[bot], self.game, self.game.to_act(), 0)).verb == "say":
            self.game.apply(command)
            self.said.append(command.object)
        return str(command)
