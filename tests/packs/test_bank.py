"""A pack's tiles, cards, characters, missions and rules at the bank."""

import json
from collections import Counter

import pytest
from msgspec.structs import replace

from game.bots import BOTS
from game.bots.searching import guesses, night
from game.cli import main
from game.content.bank.box import shipped_box
from game.core import packs
from game.core.dice import Dice
from game.core.errors import Refused
from game.gui import lettering
from game.gui.app import App
from game.gui.bank.card_art import BACK, card_art, guard_figure, guard_look
from game.gui.bank.requests import SetUpBank
from game.gui.screens.title import Title
from game.hosts.bank import BankHost
from game.play.finale import finale_match
from game.play.match import Match
from game.play.players import ask
from game.play.seating import characters_named, default_seats, set_up
from game.rules.bank.dealing import MOST_LAID, deal
from game.rules.bank.game import Bank
from game.saves.settings import load_settings
from game.seats.bank import BankSeat
from game.text.bank.console import BankConsole
from tests.packs.bank_pack import DATA, bank_files
from tests.packs.making import write_pack
from tools.driver import Driver

OWN = shipped_box()
ROOMS = [tile for tile in OWN.tiles.values() if tile.role == "room"]


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    files, art = bank_files(more=8), packs.art("cards")["plan_skylight"].read_bytes()
    files[f"{DATA}/full_cards.toml"] += "".join(
        f'[plans.quay_p{n}]\ntitle = "Crate {n}"\ntext = "Heavy."\nkind = "gear"\ncost = 1\n'
        for n in range(3)
    )
    pictures = ("cards/plan_launch", "cards/complication_quay_gull", "portraits/guard_bosun")
    files |= {f"assets/art/{name}.png": art for name in pictures}
    made = write_pack(tmp_path_factory.mktemp("bank") / "quay", files, title="The Quay")
    with packs.using([made]):
        yield made


def nells(seed="1", bots=2):
    seats = default_seats(3, bots, first=("quay_nell", "quay_hand0"))
    return set_up(seats, "quay_high_tide", "quay_cargo", seed)


def with_tiles(more, **changes):
    extra = [replace(ROOMS[n % len(ROOMS)], id=f"x_{n}", **changes) for n in range(more)]
    return replace(OWN, tiles=OWN.tiles | {tile.id: tile for tile in extra})


@pytest.mark.parametrize(("more", "changes"), [(4, {}), (5, {}), (50, {}), (50, {"doors": (0,)})])
def test_tiles_beyond_twenty_stay_in_the_box_but_never_the_entrance_or_vault(more, changes):
    tiles = with_tiles(more, **changes).tiles.values()
    deals = [deal(tiles, Dice(str(seed))).laid.values() for seed in range(5)]
    for laid in deals:
        assert len({one.tile.id for one in laid}) == MOST_LAID
        assert Counter(one.tile.role for one in laid) == {"room": 18, "entrance": 1, "vault": 1}
    assert (len({frozenset(one.tile.id for one in laid) for laid in deals}) > 1) == (more > 4)


def test_a_save_with_more_than_twenty_tiles_laid_still_opens():
    setup = replace(set_up(default_seats(2), "standard", None, "1"), every_tile=True)
    old = Match(setup, with_tiles(6))
    saved = replace(old.to_save(), setup=replace(setup, every_tile=False))
    assert Match.from_save(saved, "old").game.layout.laid == old.game.layout.laid


def test_guesses_at_a_large_box_hold_the_truth_and_exactly_one_vault():
    box = with_tiles(50, chips=77)
    for seed in "abc":
        game = Bank(box, set_up(default_seats(2), "standard", None, seed))
        prospects = guesses.prospects(game.view(), box)
        for room, possible in prospects.items():
            chips = game.layout.laid[room].tile.chips
            assert not chips or chips in [stash.chips for _, stash in possible]
            assert sum(odds for odds, _ in possible) <= 1 + 1e-9
        vaults = [odds for found in prospects.values() for odds, stash in found if stash.vault]
        assert sum(vaults) == pytest.approx(1)


def test_the_searching_bot_goes_by_the_box_of_its_own_game(monkeypatch):
    monkeypatch.setattr(night, "shipped_box", None)
    match = Match(set_up(default_seats(2), "standard", None, "1"), with_tiles(50))
    while (seat := match.game.to_act()) is not None:
        match.play(ask(BOTS["searching"], match.game, seat, match.moves_made), seat)
    assert any(room.tile.startswith("x_") for room in match.view.rooms.values())


def test_a_packs_entrance_replaces_the_games_in_the_finale_too(pack):
    assert "lobby" not in shipped_box().tiles
    layout = finale_match(["vera"], "rogue", seed="1").game.layout
    assert layout.laid[layout.entrance].tile.title == "water gate"


def test_a_cards_picture_is_found_with_or_without_the_prefix(pack):
    assert card_art("quay_launch", "plan") == "cards/quay_plan_launch"
    assert card_art("quay_gull", "complication") == "cards/quay_complication_quay_gull"
    assert card_art("quay_ferry", "chase") == BACK
    assert guard_look("quay_bosun") == "quay_guard_bosun"
    assert guard_figure("quay_bosun") == "bank_guard"


def test_characters_go_by_name_or_id(pack):
    named = characters_named("OTTO, nell,quay_hand0,Deckhand 1")
    assert named == ("otto", "quay_nell", "quay_hand0", "quay_hand1")
    for typed, why in (("nel", "no character"), ("nell,quay_nell", "twice"), ("", "no character")):
        with pytest.raises(Refused, match=why):
            characters_named(typed)


def test_a_typed_game_shows_no_id_and_takes_every_move_as_it_is_shown(pack):
    match = Match(nells(bots=0))
    console = BankConsole(BankSeat(BankHost(match)))
    told, typed = [console.opening().text], set()
    while (seat := match.game.to_act()) is not None:
        told += [console.submit(line).text for line in ("options", "hint", "accuse")]
        shown = [line for line in console.completions("") if line.startswith(("buy m", "frisk"))]
        line = next((x for x in shown if x not in typed), None)
        reply = console.submit(line or str(ask(BOTS["aggressive"], match.game, seat, 0)))
        assert reply.ok, reply.text
        told.append(reply.text)
        typed.add(line)
    assert {"buy motor launch", "frisk deckhand 0"} <= typed
    assert "quay" not in "\n".join(told).lower()


def test_the_set_up_screen_reaches_every_character_mission_rules_and_plan(pack, monkeypatch):
    shown, lettered = set(), lettering.lettered
    monkeypatch.setattr(lettering, "lettered", lambda x, *how: shown.add(x) or lettered(x, *how))
    app = App(load_settings()[0], (1024, 640))
    try:
        app.show(Title(app, "1"))
        player = Driver(app)
        app.ask(SetUpBank(set_up(default_seats(2, 1), "standard", None, "1"), "1"))
        for label in (
            *("Replace Vera", "Next", "Deckhand 7", "All 13 missions", "Next", "Odd job 7"),
            *("All 12 rules", "High tide", "Deal"),
        ):
            player.click_button(label)
        player.settle()
        seat = app.screen.seat
        for label in ("I have read", "More plans", "Crate 2"):
            player.click_button(label)
    finally:
        monkeypatch.undo()
        app.close()
    assert [who.character for who in seat.crew] == ["quay_hand7", "otto"]
    assert (seat.fixed.mission, seat.fixed.levers.action_points) == ("quay_job7", 4)
    assert seat.view.full.plans == ("quay_p2",)
    assert [text for text in shown if "quay_" in text.lower()] == []


@pytest.mark.parametrize(
    ("players", "clicks", "seated"),
    [
        (2, ["Nell"], ["vera", "otto", "quay_nell"]),
        (2, ["Otto"], ["vera", "otto"]),
        (6, ["Nell", "Otto"], ["vera", "quay_nell"]),
    ],
)
def test_a_labelled_button_seats_a_further_character(pack, players, clicks, seated):
    app = App(load_settings()[0], (1024, 640))
    try:
        app.show(Title(app, "1"))
        player = Driver(app)
        app.ask(SetUpBank(set_up(default_seats(players, 1), "standard", None, "1"), "1"))
        for label in ("All 15 characters", *clicks):
            player.click_button(label)
        crew = [who.character for who in app.screen.seats]
    finally:
        app.close()
    assert crew[: len(seated)] == seated and len(crew) == max(players, len(seated))


def test_a_playtest_names_its_packs_and_counts_their_characters(pack, capsys, tmp_path):
    report = tmp_path / "report.html"
    args = ["--games", "3", "--jobs", "1", "--rules", "quay_high_tide", "--characters", "nell"]
    args += ["--mission", "quay_cargo", "--json", "--report", str(report)]
    assert main(["playtest", "--pack", str(pack.root), *args]) == 0
    figures, page = json.loads(capsys.readouterr().out), report.read_text(encoding="utf-8")
    assert figures["packs"] == [{"id": "quay", "title": "The Quay", "version": "1"}]
    assert {one["id"]: one["games"] for one in figures["characters"]}["quay_nell"] == 3
    assert "with the pack The Quay" in page and "quay_" not in page


def test_a_save_opens_and_is_played_again_after_its_pack_is_gone(pack):
    match = Match(nells())
    saved = match.to_save()
    with packs.using([]):
        host = BankHost(Match.from_save(saved, "save"))
        assert host.fixed().board.faces == BankHost(match).fixed().board.faces
        room, *things = host.again("2").fixed().board.faces["quay_water_gate"].objects
    assert room.properties["label"] == "water gate" and "Exit" in [one.name for one in things]
