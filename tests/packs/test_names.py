"""A pack's prefix is in its ids, and never in what a player reads."""

import re

import pytest

from game.content import catalogue
from game.content.installed import open_pack
from game.core import packs
from game.gui import lettering
from game.gui.app import App
from game.gui.burglary.requests import ShowBriefing
from game.gui.screens.title import Title
from game.play.orders import Orders
from game.saves.settings import load_settings
from tests.cli.driving import heist
from tests.packs.making import write_pack
from tools.driver import Driver

HOUSE, SEED = "harbour_vane_house", "14"
TO_THE_LOG = ("sneak kitchen_door", "sneak study", "douse desk_lamp", "pick strongbox")
AWAY = ("take winding log", "take jade_horse", "leave", "leave")


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    root = tmp_path_factory.mktemp("names") / "harbour"
    assert heist("new-pack", root).status == 0
    return open_pack(root)


def house_text(example):
    return (example.root / "maps/vane_house.tmx").read_text("utf-8")


def played(pack, *typed, flag="--text"):
    return heist("burglary", HOUSE, "--pack", pack.root, "--seed", SEED, flag, typed=typed)


def test_the_terminal_names_the_log_and_hester(example):
    looking = ("look", "options", "hint", "take", "take windng log", "status")
    leaving = (*AWAY, "inventory", "debrief")
    told = played(example, *TO_THE_LOG, *looking, *leaving).out
    assert "evidence on Hester Quill" in told and "\ntake winding log: " in told
    assert "`take winding log`, in the study" in told and "Evidence on Hester Quill" in told
    assert "winding log (90 coin" in told and "`take winding log`" in told
    assert re.findall(r".*harbour[_ ].*", told) == []


def test_scripts_still_get_and_give_ids(example):
    ran = played(example, *TO_THE_LOG, "take harbour_winding_log", flag="--json")
    assert '"take harbour_winding_log"' in ran.out and ran.objects[-1]["ok"]
    assert "harbour_winding_log" in str(ran.view["goals"])


def test_the_window_names_them_too(example, monkeypatch):
    shown, lettered = set(), lettering.lettered
    monkeypatch.setattr(lettering, "lettered", lambda x, *how: shown.add(x) or lettered(x, *how))
    with packs.using([example]):
        app = App(load_settings()[0], (1024, 640))
        try:
            app.show(Title(app, "1"))
            player = Driver(app)
            app.ask(ShowBriefing(catalogue.site(HOUSE), Orders(seed=SEED)))
            player.settle()
            player.click_button("Start the job")
            player.settle()
            for line in (*TO_THE_LOG, *AWAY):
                player.command(line)
            player.wait(5)
            assert app.screen.seat.view.over
        finally:
            monkeypatch.undo()
            app.close()
    assert {"evidence on Hester Quill", "Hester Quill"} <= shown
    assert [text for text in shown if re.search("harbour[_ ]", text)] == []


def test_a_label_made_from_an_id_leaves_out_the_prefix(example, tmp_path):
    text = re.sub(r'<property name="label"[^>]*"winding log" />', "", house_text(example))
    text = re.sub(r'<property name="title".*/>', "", text)
    with packs.using([write_pack(tmp_path / "harbour", {"maps/old_mill.tmx": text})]):
        target = catalogue.site("harbour_old_mill").target
    assert (target.title, target.items["harbour_winding_log"].label) == ("Old Mill", "winding log")
