"""`heist check`, for a scene that is no burglary."""

from __future__ import annotations

from game.bots.scenes import learner
from game.core.dice import Dice
from game.core.errors import FileFault
from game.play import scene_maps
from game.play.orders import Orders
from game.play.scene_session import SceneSession
from game.solver.floors import unpainted
from game.solver.scenes import BUDGET, play_out, solve

SEEDS = 10


def checked(name: str, security: int) -> str:
    """How often it can be won, since each seed deals it afresh. Raises `FileFault`."""
    site = scene_maps.site(name)
    if bare := list(unpainted(site)):
        raise FileFault(name, *bare)
    guide, wins, unsolved = learner(site.setting.kind), 0, []
    for seed in (f"check-{number}" for number in range(SEEDS)):
        dealt = scene_maps.site(name, seed) if site.setting.id in site.book.scenes else site
        fair = SceneSession.start(dealt, Orders(seed=seed, security=security)).game
        play_out(fair, guide, Dice(seed).stream("bot"))
        wins += fair.view().won
        best = SceneSession.start(dealt, Orders(seed=seed, luck="best", security=security)).game
        if not fair.view().won and solve(best, guide, BUDGET // SEEDS).commands is None:
            unsolved.append(seed)
    if len(unsolved) == SEEDS:
        why = f"no winning run was found on any of {SEEDS} seeds. Give the player more time."
        raise FileFault(name, f"the map: {why}")
    told = f"It is {site.book.name}, and can be won on {SEEDS - len(unsolved)} of {SEEDS} seeds."
    told += f" With real dice, a bot that uses what it learns won {wins}."
    return f"{told} No run was found for --seed {unsolved[0]}." if unsolved else told
