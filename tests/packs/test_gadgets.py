"""A pack's gadget takes the place of the one that it is like, wherever a gadget is used."""

from dataclasses import replace

import pytest

from game.bots.burglars.robbing import packed
from game.content import catalogue
from game.core import packs
from game.core.errors import FileFault
from game.gui.app import App
from game.gui.burglary.briefing import Briefing
from game.play.orders import Orders
from game.play.session import Session
from game.saves.settings import load_settings
from game.solver.solving import solved
from game.testing import door, forecast, guard, house, item, play, spot, start
from game.text.burglary.briefing import of_no_use
from tests.campaign.rig import Player, begin
from tests.helpers import kinds, reason
from tests.houses import inside
from tests.packs.making import write_pack
from tools.rigging import console_at

FILE, CHOCK = "assets/data/burglary.toml", "quay_chock"
GADGETS = """
[gadgets.smoke]
says = "A fog for {lasts} turns."
[gadgets.quay_chock]
like = "wedge"
name = "old oak chock"
uses = 5
lasts = 12
noise = 3
told = "You kick the chock under {thing}."
[gadgets.quay_fleece]
like = "mat"
name = "fleece"
amount = 0
[gadgets.quay_prism]
like = "mirror"
name = "prism"
turns = 3
[gadgets.quay_kipper]
like = "meat"
name = "kipper"
"""
MORE = "".join(f'[gadgets.quay_{n}]\nlike = "cosh"\nname = "sap {n}"\n' for n in range(45))


@pytest.fixture(scope="module", autouse=True)
def quay(tmp_path_factory):
    files = {FILE: GADGETS + MORE, "assets/data/city/rules.toml": f"[gadgets]\n{CHOCK} = 40"}
    with packs.using([write_pack(tmp_path_factory.mktemp("packs") / "quay", files)]):
        yield


def job(*kit):
    site = catalogue.site("ashworth_villa")
    return Session.start(site, Orders(seed="1", security=2, kit=kit).fit_for(site.target))


def test_it_has_its_own_numbers_and_the_rest_are_the_originals():
    game = inside(guard("study", "study", "hall"), kit=[CHOCK])
    assert forecast(game, "wedge first").best.added == 3
    play(game, "wedge first")
    assert game.view().kit == {CHOCK: 4}
    assert next(n for n in range(1, 30) if "spotted" in kinds(play(game, "wait"))) == 12 + 1
    gadgets = catalogue.rulebook().gadgets
    assert "for 12 turns" in gadgets[CHOCK].says and gadgets["quay_fleece"].uses == 2
    assert gadgets["smoke"].says == "A fog for 4 turns."


def test_a_number_that_a_system_reads_is_the_variants():
    def noise(mat):
        game = inside(spot("box", "hall", opens="lock"), kit=[mat])
        play(game, "muffle")
        return forecast(game, "bash box").best.added

    assert noise("quay_fleece") == 0 < noise("mat")


def test_a_kit_cannot_hold_both_and_nobody_improvises_the_original():
    with pytest.raises(ValueError, match="door wedge and the old oak chock"):
        start(house(), kit=["wedge", CHOCK])
    game = inside(kit=["quay_fleece"], thief="wanderer", security=2)
    play(game, "muffle", "sneak study", "muffle", "sneak attic")
    assert reason(game, "muffle") == "used_up"
    rules, villa = catalogue.rulebook(), catalogue.site("ashworth_villa").target
    assert not any(rules.kit_fault(packed(villa, rules, str(seed))) for seed in range(20))


def test_the_planner_uses_it():
    beamed = house(
        door("first", "hall", "study", alarm=True), item("gem", "study", value=9, prize=True)
    )
    game = start(beamed, kit=["quay_prism"], security=2)
    assert "mirror first" in map(str, solved(beamed, game.terms, catalogue.rulebook())[1].commands)


@pytest.mark.parametrize("line", ["wedge {}", "chock {}", "old oak chock {}", "use wedge on {}"])
def test_it_is_typed_saved_and_rewound(line):
    session = job(CHOCK)
    console = console_at(session)
    console.submit("sneak servant_entrance")
    way = next(o.command.object for o in console.seat.options if o.command.verb == "wedge")
    assert "You kick the chock" in console.submit(line.format(way)).text
    loaded = Session.from_save(session.to_save(), "a save")
    assert loaded.view.kit[CHOCK] == 4
    loaded.rewind()
    assert loaded.view.kit[CHOCK] == 5


def test_it_is_of_no_use_where_the_original_is_and_sets_no_score():
    seat = console_at(job("quay_kipper")).seat
    assert of_no_use(seat)["quay_kipper"] == of_no_use(seat)["meat"]
    assert not seat.host.counts and console_at(job("meat")).seat.host.counts


def test_the_fence_sells_it_and_it_goes_on_the_job():
    rig = begin(cash=500).knowing()
    rig.type("buy old oak chock", "buy wedge")
    assert "chock does the same job" in rig.refusal("pack wedge")
    assert rig.go_in().view.kit == {CHOCK: 5}


def test_the_kit_screen_pages_through_sixty_and_swaps_like_for_like():
    app, site = App(load_settings()[0], (1024, 640)), catalogue.site("ashworth_villa")
    try:
        orders = replace(Orders(security=2), kit=("wedge", "mat"))
        app.show(briefing := Briefing(app, site, orders))
        player = Player(app)
        player.tap("Choose your kit", "More gadgets", "Old oak chock", *["More gadgets"] * 4)
        player.tap("Sap 44", "Done")
        assert briefing.orders.kit == ("mat", CHOCK, "quay_44")
    finally:
        app.close()


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ('[gadgets.bad_x]\nname = "x"', "which gadget it works like"),
        ('[gadgets.bad_x]\nname = "x"\nlike = "wedg"', "wedge"),
        ('[gadgets.bad_x]\nname = "Cosh"\nlike = "cosh"', "already called"),
        ('[gadgets.bad_x]\nname = "x"\nlike = "mat"\nturns = 0', "from 1 to 20"),
        ('[gadgets.bad_x]\nname = "x"\nlike = "mat"\ntold = "{who}"', "{thing}"),
        ("[gadgets]\nmat = false", "cannot be taken out"),
    ],
)
def test_a_fault_names_the_packs_file(tmp_path, entry, said):
    pack = write_pack(tmp_path / "bad", {FILE: entry})
    with packs.using([pack]), pytest.raises(FileFault) as fault:
        catalogue.rulebook()
    assert said in str(fault.value) and str(tmp_path) in str(fault.value)
