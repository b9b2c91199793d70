"""`python -m tools.bank_sweep`: checks the building that each seed deals, and plays it out."""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from game.content.bank.box import crew, shipped_box
from game.content.bank.rules_files import SHIPPED, read_levers
from game.core.command import Command
from game.core.dice import Dice, Stream
from game.core.errors import FileFault
from game.play.match import default_seats, open_bank
from game.rules.bank.box import Setup
from game.rules.bank.game import Bank
from game.rules.bank.grid import CELLS, RIM, VAULT_DEPTH, beside, cell_of
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS

MOST_MOVES = 5000
ESCAPES_ONE_IN = 8


def setups(count: int, seed: str = "sweep") -> Iterator[Setup]:
    """Every mix of shipped rules, crew size and mission, evenly."""
    levers = {rules: read_levers(rules) for rules in SHIPPED}
    mixes = [
        (rules, default_seats(players), mission)
        for mission in crew().missions
        for players in range(FEWEST_SEATS, MOST_SEATS + 1)
        for rules in SHIPPED
    ]
    for number in range(count):
        rules, seats, mission = mixes[number % len(mixes)]
        yield Setup(seats, mission, rules, levers[rules], f"{seed} {number}")


def building_faults(game: Bank) -> Iterator[str]:
    """Goes by the tiles as they lie, so that it also checks the graph made from them."""
    layout = game.layout
    laid = {cell_of(room): one for room, one in layout.laid.items()}
    if sorted(one.tile.id for one in laid.values()) != sorted(game.box.tiles):
        yield "a tile is missing, or dealt twice"
    if not laid.keys() <= set(CELLS):
        yield "a tile is off the board"
    for cell, one in laid.items():
        if all(one.doors != {(door + turn) % 4 for door in one.tile.doors} for turn in range(4)):
            yield f"{one.tile.id} does not have its printed doors"
        for side in range(4):
            other = laid.get(beside(cell, side))
            if other and (side in one.doors) != ((side + 2) % 4 in other.doors):
                yield f"a door of {one.tile.id} meets a wall"
    roles = {one.tile.role: cell for cell, one in laid.items()}
    depths, queue = {roles["entrance"]: 0}, [roles["entrance"]]
    for cell in queue:
        for onward in (beside(cell, side) for side in laid[cell].doors):
            if onward in laid and onward not in depths:
                depths[onward] = depths[cell] + 1
                queue.append(onward)
    if len(depths) != len(laid):
        yield "a room is out of reach"
    if roles["entrance"] not in RIM:
        yield "the entrance is not on the rim"
    if depths.get(roles["vault"], 0) < VAULT_DEPTH:
        yield "the vault is too near the entrance"
    if {cell_of(room): n for room, n in layout.building.hops(layout.entrance).items()} != depths:
        yield "the doorways are not those of the tiles"


def any_move(game: Bank, chance: Stream) -> Command:
    """At random, but slow to escape: the crew starts at an exit, and would seldom see the bank."""
    moves = [o.command for o in game.options(game.to_act() or 0) if not o.blocked]
    staying = [move for move in moves if move.verb != "escape"]
    return chance.pick(staying if chance.below(ESCAPES_ONE_IN) else moves)


def play_out(game: Bank) -> int:
    """Returns how many moves it took, giving up at `MOST_MOVES`."""
    chance, moves = Dice(game.setup.seed).stream("sweep"), 0
    while game.to_act() is not None and moves < MOST_MOVES:
        game.apply(any_move(game, chance))
        moves += 1
    return moves


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bank_sweep", description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, metavar="N")
    parser.add_argument("--seed", default="sweep", metavar="TEXT")
    args = parser.parse_args(argv)
    if args.games < 1:
        parser.error("--games must be at least 1")
    depths, moves, rounds, failed = Counter[int](), list[int](), 0, 0
    try:
        for setup in setups(args.games, args.seed):
            game = open_bank(shipped_box(), setup)
            faults = list(building_faults(game))
            moves.append(play_out(game))
            faults += [] if game.to_act() is None else ["the game does not end"]
            for fault in faults:
                print(f"seed {setup.seed!r}: {fault}.")
            failed += bool(faults)
            depths[game.layout.depth(game.layout.vault)] += 1
            rounds = max(rounds, game.view().round)
    except FileFault as error:
        print(error, file=sys.stderr)
        return 1
    print(f"{args.games:,} buildings of {len(shipped_box().tiles)} tiles, {failed:,} at fault.")
    print("Doors to the vault:", ", ".join(f"{n} in {depths[n]:,}" for n in sorted(depths)))
    print(f"{sum(moves):,} moves. The longest games: {max(moves)} moves, {rounds} rounds.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
