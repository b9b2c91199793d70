"""A few seeded moves of each mode, through its console, so that every sentence is made too."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from game import modes
from game.content import catalogue
from game.content.bank.box import crew, shipped_box
from game.content.bank.finale import finale_cards
from game.content.bank.rules_files import read_levers
from game.content.campaign.scenario import shipped_scenario
from game.contracts.book import book
from game.contracts.brief import Brief
from game.contracts.house import GeneratedHouse
from game.contracts.layout import UnusableHouse
from game.contracts.rooms import kind_of, piece_files
from game.core import packs
from game.core.dice import Dice
from game.core.errors import FileFault
from game.hosts.bank import BankHost
from game.hosts.burglary import BurglaryHost
from game.hosts.campaign import CampaignHost
from game.hosts.host import Host
from game.hosts.scene import SceneHost
from game.play import scene_maps
from game.play.career import Career
from game.play.contracts import TIERS, seeded
from game.play.finale import finale_match
from game.play.orders import Orders
from game.play.scene_session import SceneSession
from game.play.seating import set_up, with_bots
from game.rules.bank.box import Occupant
from game.rules.burglary.target import SECURITY_LEVELS
from game.rules.campaign.scenario import SKIP, Beginning
from game.rules.campaign.script import ANSWER
from game.text.console import Console

SEED = "check"
MOVES, BANK_MOVES, WAITS, SEATS, HOUSES = 12, 600, 8, 3, 6
DEALS = 9
LOOKS = ("look", "status", "options", "help", "inventory")


def _console(mode: str, host: Host) -> Console:  # type: ignore[type-arg]
    # As in the window, where a bot moves only when it is asked to.
    console: Console = modes.part(mode, "console")(modes.part(mode, "seat")(host), in_window=True)
    console.opening()
    return console


def _type(console: Console, lines: Iterable[str]) -> None:
    for line in lines:
        console.submit(line)


def _wander(console: Console) -> None:
    chance = Dice(SEED).stream("moves")
    for _ in range(MOVES):
        assert console.seat
        open_ = [x.command for x in console.seat.options if not x.blocked]
        if open_ := [command for command in open_ if "abort" not in command.verb]:
            console.play(chance.pick(open_))
    _type(console, LOOKS)
    console.as_json()


def burglary(id: str, security: int = 1, kit: tuple[str, ...] = ()) -> None:
    site = catalogue.site(id).at(security, catalogue.rulebook())
    orders = Orders(seed=SEED, security=security, kit=kit).fit_for(site.target)
    console = _console("burglary", BurglaryHost.start(site, orders))
    _wander(console)
    _type(console, ("help gadgets", "help powers", "/heist abort"))


def shipped_burglary(kit: tuple[str, ...]) -> None:
    burglary(next(iter(catalogue.shipped_files())), 2, kit)


def scene(id: str, levels: Sequence[int] = (1,)) -> None:
    for security in levels:
        console = _console("scene", SceneHost.start(id, Orders(seed=SEED, security=security)))
        _wander(console)
        console.submit("/heist abort")


def shipped_scene(id: str) -> None:
    """Its numbers may suit one seed's deal and not another's."""
    scene(id, SECURITY_LEVELS[::2])
    site = scene_maps.site(id, SEED)
    for number in range(DEALS):
        SceneSession.start(site, Orders(seed=f"{SEED} {number}", security=1 + number % 3))


def contracts() -> None:
    for tier in TIERS:
        _build(tier)
    seeded(SEED, TIERS[0], security=2)


def _build(tier: int) -> None:
    for number in range(HOUSES):
        with suppress(UnusableHouse):
            GeneratedHouse(Brief(SEED, tier), number).site(cadence=MOVES)
            return


def house_with(piece: Path) -> None:
    """Builds houses, without solving them, until one has this piece."""
    kind, others = kind_of(piece), list(piece_files()[kind_of(piece)])
    tiers = [
        plan.tier
        for plan in book().plans
        for kinds in (*plan.front, *plan.ground, *plan.upstairs, *plan.cellar)
        if kind in kinds.split("|")
    ]
    # Its copies outnumber the other pieces of its kind, so that it is soon drawn.
    piece_files()[kind] += [piece] * 10 * len(others)
    try:
        for tier in dict.fromkeys(tiers):
            _build(tier)
    finally:
        piece_files()[kind] = others


def _watch(host: BankHost) -> None:
    console = _console("bank", host)
    _type(console, (*LOOKS, "map"))
    for _ in range(BANK_MOVES):
        if console.bot_move() is None:  # type: ignore[attr-defined]
            break
    console.opening()


def bank(rules: str, mission: str | None) -> None:
    """With the last characters, who are the pack's if it has any."""
    characters = list(crew().characters.items())[-SEATS:]
    seats = [Occupant(character.name, id) for id, character in characters]
    bots = with_bots(seats, SEATS, "random+careful")
    _watch(BankHost.start(set_up(bots, rules, mission, f"{SEED} {rules}")))


def cards() -> None:
    """The words of every card, drawn or not, and of the printed rulebook."""
    from game.printing.kit import PrintKit
    from game.text.bank import cards as words

    box, levers = shipped_box(), read_levers("full")
    for deck, word in (
        ("plans", words.plan),
        ("abilities", words.ability),
        ("agendas", words.agenda),
    ):
        for card in getattr(box.full, deck).values():
            word(card)
    for condition in box.full.conditions.values():
        words.condition(condition, levers)
    if len(packs.layers("assets", "data", "bank", "rulebook.toml")) > 1:
        kit = PrintKit(box, levers, "full")
        for section in kit.rulebook.sections:
            kit.holds(section.when)
            kit.fill(section.text)


def finale() -> None:
    cards, partners = finale_cards(), list(crew().characters)
    people = shipped_scenario().ledger.people
    partner = [id for id in (*partners, *people) if id in people][:1]
    held = list(cards.favours)[-SEATS:]
    match = finale_match(partner, Orders().thief, cards.advantages, held, seed=SEED, lead_all=True)
    _wander(_console("bank", BankHost(match)))


def campaign(own_matters: Sequence[str]) -> None:
    from game.text.campaign.console import REPORTS

    career = Career(Beginning(Orders().thief, Dice(SEED)))
    if career.maps.broken:
        raise FileFault("", f"it leaves out {career.maps.broken[0]}")
    career.play(SKIP)
    game = career.game
    for id in own_matters:
        game.bring_up(id)
    before = game.snapshot()
    for answer in [x for x, offer in game.offers.items() if x.verb == ANSWER and not offer.blocked]:
        game.apply(answer)
        game.restore(before)
    console = _console("campaign", CampaignHost(career))
    prefix = packs.in_use()[0].prefix
    people = [id for id in career.book.people if id.startswith(prefix)][:SEATS]
    _type(console, (*REPORTS, "options", "/heist"))
    _type(console, (f"{verb} {id}" for id in people for verb in ("card", "talk to")))
    _type(console, ["wait 7 days"] * WAITS)
    _type(console, REPORTS)
    console.as_json()
