"""Kills servers in mid-game, behind a proxy that cuts, delays and repeats, and audits each move.

With --redis, two servers share a Redis that this starts, and either may be killed.
"""

from __future__ import annotations

import argparse
import contextlib
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

from game.online import requests as asks
from game.online.invitation import new_secret
from game.online.keyring import SeatKey
from game.online.server import log
from game.online.sitting import Sitting
from tools.online import audit
from tools.online.players import advised, new_table
from tools.online.proxy import BadProxy, Odds
from tools.online.servers import ServerProcess, own_redis, redis_program
from tools.specimens import sandbox

PEOPLE, BOTS = 3, 1
ODDS = Odds(cut=0.01, delay=0.02, repeat=0.05)
MOVES_BETWEEN_KILLS = (3, 20)
STALL_SECONDS = 60


class Crowd:
    """Tables whose people play as the careful bot would, and ask for a rematch at each end."""

    def __init__(self, address: str, tables: int, seed: str) -> None:
        self.tables: list[list[audit.Witness]] = []
        self.playing = False
        for number in range(tables):
            host = Sitting.open(address, new_table(PEOPLE + BOTS, BOTS, seed=f"{seed} {number}"))
            self.tables.append(table := [audit.Witness(host)])
            self.until(lambda: all(one.sitting.latest for one in self.everyone))
            keys = [SeatKey(host.key.invitation, new_secret()) for _ in range(PEOPLE - 1)]
            table += [audit.Witness(Sitting(key)) for key in keys]
        self.until(lambda: all(one.sitting.seat for one in self.everyone))

    @property
    def everyone(self) -> list[audit.Witness]:
        return [one for table in self.tables for one in table]

    @property
    def acknowledged(self) -> int:
        return sum(len(one.acknowledged) for one in self.everyone)

    @property
    def unanswered(self) -> int:
        return sum(len(one.sitting.unanswered) for one in self.everyone)

    def until(self, done: Callable[[], object]) -> None:
        give_up = time.monotonic() + STALL_SECONDS
        while not done():
            if time.monotonic() > give_up:
                raise RuntimeError(f"Play stalled for {STALL_SECONDS} seconds.")
            time.sleep(0.004)
            for one in self.everyone:
                one.listen()
                if one.sitting.ended:
                    raise RuntimeError(f"A player lost their seat: {one.sitting.ended}")
                if self.playing and not one.sitting.unanswered:
                    _act(one.sitting)

    def play(self, moves: int) -> None:
        """It stops with some request on its way."""
        self.playing, enough = True, self.acknowledged + moves
        self.until(lambda: self.acknowledged >= enough and self.unanswered)

    def close(self) -> None:
        for one in self.everyone:
            one.sitting.close()


def _act(sitting: Sitting) -> None:
    update = sitting.latest and sitting.latest.update
    if update and update.acting is not None:
        sitting.move(advised(update))
    elif update and update.view.over and sitting.is_host:
        sitting.ask(asks.Rematch())


def run(kills: int, seed: str, *, redis: bool, tables: int = 3) -> tuple[Counter[str], list[str]]:
    """What happened, and the faults."""
    chance, counts = Random(seed), Counter[str]()
    with sandbox() as home, contextlib.ExitStack() as stack:
        store = stack.enter_context(own_redis(home)) if redis else str(Path(home, "tables.sqlite"))
        servers = [ServerProcess(store) for _ in range(1 + redis)]
        for server in servers:
            stack.callback(server.kill)
        proxy = BadProxy(lambda: [server.address for server in servers], ODDS, seed)
        stack.callback(proxy.close)
        crowd = stack.enter_context(contextlib.closing(Crowd(proxy.address, tables, seed)))
        for _ in range(kills):
            crowd.play(chance.randint(*MOVES_BETWEEN_KILLS))
            time.sleep(chance.uniform(0, 0.004))  # To fall before, in and after the storing.
            (victim := chance.choice(servers)).kill()
            counts["kills"] += 1
            if redis:  # The other must carry every table alone.
                crowd.play(MOVES_BETWEEN_KILLS[0])
            victim.start()
        crowd.playing = False
        crowd.until(lambda: not crowd.unanswered)
        found: list[str] = []
        for table in crowd.tables:
            entries = audit.stored_log(store, table[0].sitting.key.invitation.table)
            found += audit.faults(entries, table)
            counts["games"] += sum(isinstance(entry, log.GameDealt) for entry in entries)
            counts["moves by bots"] += sum(isinstance(entry, log.BotMoved) for entry in entries)
        counts["acknowledged"] = crowd.acknowledged
        counts["refused"] = sum(len(one.answers) for one in crowd.everyone) - crowd.acknowledged
        counts.update(proxy.done)
    return counts, found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--redis", action="store_true")
    args = parser.parse_args()
    if args.redis and not redis_program():
        parser.error("--redis needs redis-server or valkey-server on the path")
    counts, found = run(args.kills, args.seed, redis=args.redis)
    print(", ".join(f"{count:,} {what}" for what, count in counts.items()))
    print("; ".join(f"{count} {what}" for what, count in Counter(found).items()) or "No faults.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
