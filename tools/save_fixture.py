"""Writes the tests' fixtures of the current save format, one for each mode."""

import argparse
import gzip
import itertools
from collections.abc import Callable
from pathlib import Path

from game.bots.scenes import learner
from game.content import catalogue
from game.core.command import Command
from game.core.dice import Dice
from game.play import contracts, scene_maps
from game.play.career import Career
from game.play.match import Match, default_seats, set_up
from game.play.orders import Orders
from game.play.recording import record
from game.play.scene_session import SceneSession
from game.play.session import Session
from game.rules.campaign.scenario import Beginning
from game.saves import format
from game.solver.scenes import solve
from tools.bank_sweep import any_move
from tools.rigging import console_at

TESTS = Path(__file__).resolve().parents[1] / "tests"
COMMANDS_PLAYED = 7
MUSEUM = TESTS.parent / "maps" / "examples" / "museum.tmx"
INTO_THE_MUSEUM = (
    *("feed dog", "sneak yard", "lockpick lodge_door", "sneak lodge", "examine note"),
    *("cut telephone", "muffle"),
)


def burglary() -> Session:
    """The safe run, stopped in the study."""
    orders = Orders(seed="fixture")
    session = Session.start(catalogue.site("ashworth_villa"), orders)
    console = console_at(session)
    for line in (TESTS / "safe_run.txt").read_text().splitlines()[1 : 1 + COMMANDS_PLAYED]:
        console.submit(line)
    return session


def guarded() -> Session:
    """A map of format 2 at security 2, with gadgets spent, a note read and the telephone cut."""
    orders = Orders(seed="fixture", luck="best", rank=5, security=2, kit=("meat", "mat", "cosh"))
    session = Session.start(catalogue.site(str(MUSEUM)), orders)
    console = console_at(session)
    for line in INTO_THE_MUSEUM:
        assert console.submit(line).ok, line
    return session


def bank() -> Match:
    """Two people and a bot, stopped with loot in a bag and a guard card waiting on a person."""
    for number in itertools.count():
        match = Match(set_up(default_seats(3, 1), "classic", None, f"fixture {number}"))
        console, chance = console_at(match), Dice("fixture").stream(number)
        while not match.view.over:
            console.play(any_move(match.game, chance))
            if match.view.card and match.view.loot:
                return match
    raise AssertionError


def full() -> Match:
    """The full rules, stopped in a huddle with a traitor, a lined pocket and a card in the hat."""
    for number in itertools.count():
        match = Match(set_up(default_seats(3), "full", None, f"fixture {number}"))
        console, chance = console_at(match), Dice("fixture").stream(number)
        while (full := match.view.full) and not match.view.over:
            secrets = [secret for seat in range(3) if (secret := match.secret(seat))]
            in_play = full.plans and any(full.ailments) and match.view.loot
            if in_play and all(
                any(getattr(secret, part) for secret in secrets)
                for part in ("traitor", "pocket", "in_the_hat")
            ):
                return match
            console.play(any_move(match.game, chance))
    raise AssertionError


def campaign() -> Career:
    """The villa robbed, the first hit and a scheme under way, and Lady Ashworth being leaned on."""
    career = Career(Beginning("rogue", Dice("fixture", "best")))
    console = console_at(career)
    casing = ["/heist case ashworth_villa"] * 4
    robbery = (TESTS / "safe_run.txt").read_text().splitlines()
    desk = ["choose quiet", "hit frank_marr", "fill", "start", "befriend lola_finch"]
    for line in (*casing, "wait for the villa", *robbery, *desk, "lean on lady_ashworth"):
        assert console.submit(line).ok, line
    return career


def standard() -> Match:
    """One person and two bots under the standard rules, stopped in the third round."""
    match = Match(set_up(default_seats(3, 2), "standard", None, "fixture"))
    console, chance = console_at(match), Dice("fixture").stream()
    while match.view.round < 3 and not match.view.over:
        console.play(any_move(match.game, chance))
    return match


def contract() -> Session:
    """A generated house, one turn in."""
    session = Session.start(contracts.seeded("fixture", 1), Orders(seed="fixture"))
    session.play(Command("wait"))
    return session


def on_a_job() -> Career:
    """A campaign, stopped in the villa's study."""
    career = Career(Beginning("rogue", Dice("fixture", "best")))
    console = console_at(career)
    casing = ["/heist case ashworth_villa"] * 4
    robbery = (TESTS / "safe_run.txt").read_text().splitlines()[: 1 + COMMANDS_PLAYED]
    for line in ("skip tutorial", *casing, "wait for the villa", *robbery):
        assert console.submit(line).ok, line
    return career


def bank_to_the_end() -> Match:
    match = Match(set_up(default_seats(2, 2), "full", None, "fixture"))
    console_at(match).opening()
    return match


def scene(id: str, moves: int | None = None) -> SceneSession:
    """So many moves into a winning run, or at its end."""
    orders = Orders(seed="fixture", luck="best")
    session = SceneSession.start(scene_maps.site(id, "fixture"), orders)
    run = solve(session.afresh().game, learner(session.game.book.kind))
    for command in (run.commands or ())[:moves]:
        session.play(command)
    return session


MODES: dict[str, Callable[[], format.SavedGame]] = {
    "targets": lambda: Orders(seed="fixture").to_save(),
    "format": lambda: burglary().to_save(),
    "contract": lambda: contract().to_save(),
    "guarded": lambda: guarded().to_save(),
    "conversation": lambda: scene("ashworth_soiree", 15).to_save(),
    "infiltration": lambda: scene("mutual_by_day", 15).to_save(),
    "delve": lambda: scene("undercroft", 15).to_save(),
    "bank": lambda: bank().to_save(),
    "standard": lambda: standard().to_save(),
    "full": lambda: full().to_save(),
    "campaign": lambda: campaign().to_save(),
    "on_a_job": lambda: on_a_job().to_save(),
    "recording": lambda: record(burglary()),
    "guarded_recording": lambda: record(guarded()),
    "scene_recording": lambda: record(scene("ashworth_soiree")),
    "bank_recording": lambda: record(bank_to_the_end()),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replace", action="store_true", help="only for an unreleased format")
    replace = parser.parse_args().replace
    for name, make in MODES.items():
        path = TESTS / "saves" / "fixtures" / f"{name}_{format.VERSION}.json.gz"
        if path.exists() and not replace:
            print(f"{path} is left alone: it stands for players' saves.")
        else:
            path.write_bytes(gzip.compress(format.encode(make()), mtime=0))
            print(path)


if __name__ == "__main__":
    main()
