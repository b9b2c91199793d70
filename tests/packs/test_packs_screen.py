"""The Packs screen, and dropping files on the window."""

import shutil
import time
import zipfile

import pygame
import pytest

from game.cli import main
from game.content import catalogue, installed
from game.content.pack_records import PackRecord
from game.core import packs
from game.gui.app import App
from game.gui.packs.screen import PacksScreen
from game.gui.requests import ToTitle
from game.gui.screens.dialog import Dialog
from game.gui.screens.title import Title
from game.play import keeping, pack_store
from game.play.orders import Orders
from game.play.session import Session
from game.saves import shelf
from game.saves.settings import Settings
from tests.gui.reading import words_on
from tests.gui.test_access import collisions, out_of_reach
from tests.packs.making import write_pack
from tools.driver import Driver
from tools.pack_tour import await_question
from tools.rigging import resume

RULES = "assets/data/burglary.toml"


@pytest.fixture
def player():
    with packs.using(()):
        app = App(Settings(), (1024, 640))
        app.ask(ToTitle())
        yield Driver(app)
        app.close()


@pytest.fixture
def put(tmp_path):
    def put(id, files=None, **manifest):
        pack_store.put(write_pack(tmp_path / "made" / id, files or {}, **manifest), PackRecord())

    return put


def wedge(lasts):
    return {RULES: f"[gadgets.wedge]\nlasts = {lasts}\n"}


def in_use():
    return [pack.id for pack in packs.in_use()]


def drop(player, path):
    player.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def await_check(player):
    deadline = time.monotonic() + 120
    while player.app.chore.checking:
        assert time.monotonic() < deadline
        time.sleep(0.1)
        player.app.chore.poll()


def test_switching_and_removing_take_effect_at_once_and_keep_a_named_pack(player, put, tmp_path):
    put("quay", wedge(9))
    packs.use([write_pack(tmp_path / "named", {})])
    player.click_button("Packs")
    assert catalogue.rulebook().gadgets["wedge"].lasts == 9
    player.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_A)
    assert (in_use(), installed.switched_on()) == (["named"], [])
    player.press(pygame.K_RETURN)
    assert (player.app.chore.checking, in_use()) == (False, ["quay", "named"])
    for answer, left in (("Keep it", ["quay"]), ("Remove it", [])):
        player.click_button("Remove")
        player.click_button(answer)
        assert (list(installed.installed()), in_use()) == (left, [*left, "named"])


def test_fifty_packs_with_odd_titles_are_all_in_reach(player, put, monkeypatch):
    titles = ("W" * 60, "Ночь", " ", "{x} %s")
    for number in range(50):
        put(f"p{number}", title=titles[number % 4], author="M" * 60, description="W" * 400)
    player.click_button("Packs")
    assert out_of_reach(player) == []
    switches = set()
    for _ in range(player.app.screen.pages):
        switches |= {x.label for x in player.app.screen.buttons if x.label.startswith("Switch")}
        player.click(player.app.screen.buttons[0].rect.center)
        assert [*collisions(words_on(player, monkeypatch))] == []
        player.pad(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    assert len(switches) == 50


def test_a_zip_left_about_is_offered_and_every_fault_can_be_read(player, heist_home, monkeypatch):
    (heist_home / "maps").mkdir()
    with zipfile.ZipFile(heist_home / "maps/gift.zip", "w") as out:
        for number in range(40):
            out.writestr(f"../{number}", "")
    player.click_button("Packs")
    player.click_button("Install")
    assert player.app.screen.row.state == "checking"
    await_check(player)
    read = set()
    for _ in range(5):
        read |= {one.text for one in words_on(player, monkeypatch)}
        player.press(pygame.K_PAGEDOWN)
    assert sum("leaves the pack" in text for text in read) == 40
    assert not installed.folder().exists()


def test_a_pack_dropped_in_mid_game_comes_into_use_at_the_title(player, put, tmp_path):
    put("quay", wedge(9))
    pack_store.take_up()
    resume(player.app, Session.start(catalogue.site("ashworth_villa"), Orders(seed="1")))
    job, (old,) = player.app.screen, packs.in_use()
    newer = write_pack(tmp_path / "quay", wedge(11), version="2").root
    drop(player, shutil.make_archive(str(newer), "zip", newer))
    await_check(player)
    assert (player.app.screen, packs.in_use()) == (job, (old,))
    assert "9" in (old.root / RULES).read_text()
    assert "at the title" in player.app.notices.texts[0]
    player.app.ask(ToTitle())
    player.send()
    assert catalogue.rulebook().gadgets["wedge"].lasts == 11
    assert [path.name for path in installed.folder().iterdir()] == ["quay"]


def test_a_fault_in_play_offers_to_switch_the_pack_off(player, put):
    put("quay", wedge("'long'"))
    pack_store.take_up()
    player.app.despite_packs(lambda: player.click_button("Other jobs"))
    assert "heist packs --off quay" in player.app.screen.text
    player.click_button("Switch it off")
    assert (in_use(), installed.switched_on()) == ([], [])


def test_broken_packs_stop_neither_the_title_nor_the_packs_screen(put, heist_home, monkeypatch):
    put("blot", {"assets/art/backdrops/title.png": "x"})
    put("smear", {"assets/art/ui/leather.png": "x"})
    put("torn")
    (heist_home / "packs/torn/pack.toml").write_text("format =")
    (heist_home / "packs/gift.zip").touch()
    seen = []

    def play(app, _):
        player, told = Driver(app), " ".join(app.notices.texts)
        while isinstance(app.screen, Dialog):
            player.click_button("Not now")
        assert isinstance(app.screen, Title)
        player.click_button("Packs")
        assert isinstance(app.screen, PacksScreen)
        seen.extend([told, [row.state for row in app.screen.rows]])
        app.quit()

    monkeypatch.setattr(App, "tick", play)
    assert main([]) == 0
    assert "left out: torn" in seen[0]
    assert "packs folder holds gift.zip" in seen[0]
    assert seen[1] == ["waiting", "faulty", "faulty", "faulty"]


def test_a_pack_is_switched_on_only_if_it_loads_with_the_rest(player, put, monkeypatch):
    card = "assets/data/bank/guard_cards.toml"
    put("alpha", {card: "[guard_cards]\nboxer = false\n"})
    put("quay", {card: "[guard_cards.boxer]\ntitle = 'Pug'\n"})
    put("wharf", wedge(9))
    for id in ("quay", "wharf"):
        pack_store.switch(id, on=False)
    player.click_button("Packs")
    for id in ("quay", "wharf"):
        player.click_button(f"Switch {id}")
    assert (in_use(), player.app.screen.row.state) == (["alpha"], "checking")
    await_check(player)
    assert in_use() == [pack.id for pack in installed.switched_on()] == ["alpha", "wharf"]
    said = " ".join(one.text for one in words_on(player, monkeypatch))
    assert "Not switched on" in said and "Alpha takes out guard_cards.boxer" in said


def test_a_copy_that_drops_what_saves_may_name_says_so(player, put, tmp_path, monkeypatch):
    put("quay", {RULES: "[gadgets.quay_chock]\nlike = 'wedge'\nname = 'chock'\n"})
    drop(player, write_pack(tmp_path / "quay", {}, version="2").root)
    await_check(player)
    said = " ".join(one.text for one in words_on(player, monkeypatch))
    assert "no longer has the gadget quay_chock" in said


@pytest.fixture
def needy(player, put):
    """Seven saves that need the pack quay."""
    put("quay", {RULES: "[gadgets.quay_chock]\nlike = 'wedge'\nname = 'chock'\n"})
    pack_store.take_up()
    job = Session.start(catalogue.site("ashworth_villa"), Orders(seed="1", kit=("quay_chock",)))
    for _ in range(7):
        keeping.save(job, shelf.fresh_name("save"))


@pytest.mark.parametrize(
    ("click", "no", "yes"),
    [("Switch quay", "Keep it on", "Switch it off"), ("Remove", "Keep it", "Remove it")],
)
def test_it_names_the_saves_that_need_a_pack_before_it_goes(
    player, needy, monkeypatch, click, no, yes
):
    player.click_button("Packs")
    for answer, left in ((no, ["quay"]), (yes, [])):
        player.click_button(click)
        await_question(player)
        text = player.app.screen.text
        assert "These 7 saves will not open" in text and "and 3 more" in text
        assert [*collisions(words_on(player, monkeypatch))] == []
        player.click_button(answer)
        assert in_use() == left


def test_it_asks_before_an_update_that_would_strand_a_save(player, needy, tmp_path, monkeypatch):
    drop(player, write_pack(tmp_path / "quay", {}, version="2").root)
    await_check(player)
    said = " ".join(one.text for one in words_on(player, monkeypatch))
    assert "These 7 saves would not open" in said
    assert [pack.manifest.version for pack in installed.switched_on()] == ["1"]
    player.click_button("Replace it")
    await_check(player)
    assert [pack.manifest.version for pack in installed.switched_on()] == ["2"]


def test_a_long_notice_stays_until_it_can_be_read(player):
    notices = player.app.notices
    for text, gone in (("Saved.", True), ("The campaign goes on. " * 10, False)):
        notices.add(text)
        assert notices.age(6) == gone
