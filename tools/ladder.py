"""Has each burglar bot rob the four harder houses and tier 2 and 3 contracts, and prints tables.

python3 tools/run.py tool ladder --seed docs --games 10
"""

from __future__ import annotations

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from game.bots.burglars import BURGLARS
from game.bots.burglars.ladder import CONTRACT, Series, house, robberies
from game.bots.burglars.robbing import Robbery
from game.bots.playtest import workers
from game.content import catalogue

HOUSES = (
    "pikes_pawnshop",
    "temple_vault",
    "dugan_manse",
    "strake_hall",
    "contract_2",
    "contract_3",
)
DODGES = ("hide", "douse", "distract", "pickpocket", "stow")
Played = tuple[int, str, Robbery]
"""With its security level and its bot."""


def _night(
    name: str, level: int, bots: Sequence[str], classes: tuple[str, ...], seed: str
) -> list[Played]:
    kind, _, tier = name.partition("_")
    series = Series(name, level, "", classes)
    series = series._replace(target=CONTRACT, tier=int(tier)) if kind == CONTRACT else series
    target = house(series, seed)
    return [
        (level, bot, r) for bot in bots for r in robberies(series._replace(bot=bot), seed, target)
    ]


def _row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |")


def _heading(*cells: str) -> None:
    print()
    _row(*cells)
    print("|---" * len(cells) + "|")


def _share(hits: Iterable[bool]) -> str:
    some = list(hits)
    return f"{sum(some) / len(some):.0%}" if some else ""


def _ladder(played: list[Played], classes: Sequence[str]) -> None:
    _heading("Security", "Class", "Games", "`reckless` out", *(f"`{b}` unseen" for b in BURGLARS))
    for level in sorted({level for level, _, _ in played}):
        for thief in (*classes, "all"):
            by_bot = defaultdict(list)
            for at, bot, robbery in played:
                if at == level and thief in ("all", robbery.thief):
                    by_bot[bot].append(robbery)
            games, out = (
                max(map(len, by_bot.values())),
                _share(r.escaped for r in by_bot["reckless"]),
            )
            _row(
                level,
                thief.title(),
                games,
                out,
                *(_share(r.clean for r in by_bot[b]) for b in BURGLARS),
            )


def _houses(played: list[Played], classes: Sequence[str]) -> None:
    _heading("House", "Security", "`reckless` out", "`careful` unseen", *map(str.title, classes))
    for name, level in sorted({(r.target, level) for level, _, r in played}):
        here = [(bot, r) for at, bot, r in played if (r.target, at) == (name, level)]
        out = _share(r.escaped for bot, r in here if bot == "reckless")
        careful = _share(r.clean for bot, r in here if bot == "careful")
        each = (_share(r.clean for b, r in here if (b, r.thief) == ("planner", k)) for k in classes)
        _row(f"`{name}`", level, out, careful, *each)


def _tools(played: list[Played]) -> None:
    rules = catalogue.rulebook()
    wins = [robbery for _, bot, robbery in played if bot == "planner" and robbery.clean]
    used = Counter(
        name
        for r in wins
        for name in {
            *r.tools,
            *(line.split()[0] for line in r.commands if line.split()[0] in DODGES),
        }
    )
    _heading("Used", f"Of the planner's {len(wins)} unseen wins", "Share")
    for name in (*DODGES, *rules.gadgets, *rules.powers):
        _row(f"`{name}`", used[name], f"{used[name] / max(1, len(wins)):.0%}")


def main() -> None:
    classes = list(catalogue.rulebook().classes)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="ladder")
    parser.add_argument(
        "--games", type=int, default=10, help="for each house, level, class and bot"
    )
    parser.add_argument("--security", type=int, nargs="+", default=[2, 3])
    parser.add_argument("--houses", nargs="+", default=HOUSES)
    parser.add_argument("--bots", nargs="+", choices=BURGLARS, default=list(BURGLARS))
    parser.add_argument("--classes", nargs="+", choices=classes, default=classes)
    parser.add_argument("--jobs", type=int, default=workers.cores())
    args = parser.parse_args()
    nights = (
        partial(_night, name, level, args.bots, tuple(args.classes), f"{args.seed}-{number + 1}")
        for level in args.security
        for name in args.houses
        for number in range(args.games)
    )
    played = list(workers.shared_out(nights, args.jobs))
    _ladder(played, args.classes)
    _houses(played, args.classes)
    _tools(played)


if __name__ == "__main__":
    main()
