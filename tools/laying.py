"""Has careful bots rob buildings laid as people lay the printed tiles, and counts their wins.

Whatever a rule leaves to the crew is chosen either at random or greedily. A greedy crew goes by the
tiles' backs, and wants as many rooms as it can get that are only just deep.
"""

from __future__ import annotations

import argparse
from collections import deque
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from statistics import mean
from unittest import mock

from msgspec.structs import replace

from game.bots.playtest.record import play
from game.bots.playtest.trials import Trial
from game.content.bank.box import shipped_box
from game.content.bank.rules_files import read_levers
from game.core.dice import Dice, Stream
from game.rules.bank import dealing, state
from game.rules.bank.box import RoomTile
from game.rules.bank.dealing import LaidTiles, Layout
from game.rules.bank.grid import GRID, RIM, VAULT_DEPTH, Square, beside

Fit = tuple[Square, frozenset[int]]


@dataclass(frozen=True)
class Laying:
    by_dice: bool
    """Whether squares are rolled for, and the vault shuffled in. Otherwise the crew chooses."""
    greedy: bool
    deep_from: int = 3

    def deal(self, tiles: Iterable[RoomTile], dice: Dice) -> Layout:
        deck, stream = sorted(tiles, key=lambda tile: tile.id), dice.stream("table")
        for _ in range(dealing.REDEALS):
            if layout := self._try(deck, stream):
                return layout
        raise dealing.Undealable

    def _try(self, tiles: list[RoomTile], stream: Stream) -> Layout | None:
        lobby, vault = (next(t for t in tiles if t.role == role) for role in ("entrance", "vault"))
        board, start = LaidTiles(), stream.pick(RIM)
        board.lay(start, lobby, stream.pick(dealing.turnings_of(lobby.doors)))
        deck, misfits = deque(stream.shuffled(t for t in tiles if t.role == "room")), 0
        while deck:
            tile = deck.popleft()
            if fits := _fits(board, tile):
                cell, doors = self._choose(board, start, tile, fits, stream)
                board.lay(cell, tile, doors)
                misfits = 0
            elif (misfits := misfits + 1) > len(deck):
                return None
            else:
                deck.append(tile)
        depths = board.depths(start)
        if not (fits := [fit for fit in _fits(board, vault) if depths[fit[0]] >= VAULT_DEPTH]):
            return None
        cell, doors = self._choose(board, start, vault, fits, stream)
        board.lay(cell, vault, doors)
        if self.by_dice:
            cell = _lose_the_vault(board, start, vault, stream)
        return dealing.layout_of(board.laid, start, cell)

    def _choose(
        self, board: LaidTiles, start: Square, tile: RoomTile, fits: list[Fit], stream: Stream
    ) -> Fit:
        if self.by_dice:
            rolled = (GRID, GRID)
            while rolled not in (cell for cell, _ in fits):
                rolled = stream.below(GRID), stream.below(GRID)
            fits = [fit for fit in fits if fit[0] == rolled]
        fits = stream.shuffled(fits)
        return max(fits, key=lambda fit: self._appeal(board, start, tile, fit) * self.greedy)

    def _appeal(self, board: LaidTiles, start: Square, tile: RoomTile, fit: Fit) -> float:
        trial = copy(board)
        trial.laid, trial.edges = dict(board.laid), {c: dict(e) for c, e in board.edges.items()}
        trial.lay(fit[0], tile, fit[1])
        return sum(
            (1 if cell in trial.laid else 0.5)
            * (-1 if depth < self.deep_from else 1 - 0.25 * (depth - self.deep_from))
            for cell, depth in trial.depths(start).items()
        )


def _fits(board: LaidTiles, tile: RoomTile) -> list[Fit]:
    return [
        (cell, doors)
        for cell, edges in board.edges.items()
        for doors in dealing.fitting(tile.doors, tuple(edges.items()))
    ]


def _lose_the_vault(board: LaidTiles, start: Square, vault: RoomTile, stream: Stream) -> Square:
    """Shuffles it with the deep dead ends that have as many doors, and returns where it lands."""
    depths = board.depths(start)

    def leads_deeper(cell: Square) -> bool:
        beyond = (beside(cell, side) for side in board.laid[cell].doors)
        return any(other in board.laid and depths[other] > depths[cell] for other in beyond)

    cells = [
        cell
        for cell, laid in board.laid.items()
        if depths[cell] >= VAULT_DEPTH and len(laid.doors) == len(vault.doors)
        if laid.tile is vault or not leads_deeper(cell)
    ]
    tiles = stream.shuffled(board.laid[cell].tile for cell in cells)
    for cell, tile in zip(cells, tiles, strict=True):
        board.laid[cell] = replace(board.laid[cell], tile=tile)
    return cells[tiles.index(vault)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--players", type=int, nargs="+", default=[4])
    parser.add_argument("--rules", default="standard")
    parser.add_argument("--seed", default="laying")
    args = parser.parse_args()
    levers, box = read_levers(args.rules), shipped_box()
    ways = {
        "As on the screen": dealing.deal,
        "By the rulebook's dice": Laying(True, False, levers.deep_from).deal,
        "Anywhere, greedily": Laying(False, True, levers.deep_from).deal,
    }
    seeds = [f"{args.seed}-{n + 1}" for n in range(args.games)]
    print("| Tiles laid | Players | Deep rooms | Wins |\n|---|---|---|---|")
    for name, deal in ways.items():
        layouts = {seed: deal(box.tiles.values(), Dice(seed)) for seed in seeds}
        deep = mean(
            sum(one.depth(id) >= levers.deep_from for id in one.laid) for one in layouts.values()
        )
        for players in args.players:
            trial = Trial(args.rules, levers, players, "careful", "payroll")
            with mock.patch.object(state, "deal", lambda _, dice, laid=layouts: laid[dice.seed]):
                wins = sum(play(box, trial.setup(seed)).won for seed in seeds)
            print(f"| {name} | {players} | {deep:.1f} | {wins / args.games:.0%} |", flush=True)


if __name__ == "__main__":
    main()
