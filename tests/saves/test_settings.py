import pytest

from game.saves.settings import Settings, load_settings, store_settings
from tests.cli.driving import VILLA, heist


def test_settings_come_back():
    assert load_settings() == (Settings(), "")
    mine = Settings(difficulty="hard", best_scores={"дом/rogue": 5})
    store_settings(mine)
    assert load_settings() == (mine, "")
    assert "no rewinds" in heist(*VILLA, "--text", typed=["wait", "rewind"]).out


@pytest.mark.parametrize("data", [b"", b"{", b"[]", b"\xff\xfe\x00"])
def test_broken_settings_give_defaults_and_a_notice(heist_home, data):
    (heist_home / "settings.json").write_bytes(data)
    ran = heist(*VILLA, "--json", typed=["wait"])
    assert (ran.status, ran.view["turn"]) == (0, 1)
    assert "defaults" in ran.err
    assert (heist_home / "settings.broken").read_bytes() == data


def test_one_bad_value_does_not_cost_the_rest(heist_home):
    text = '{"music": 7, "hints": false, "from_the_future": 1}'
    (heist_home / "settings.json").write_text(text, encoding="utf-8-sig")
    settings, notice = load_settings()
    assert settings == Settings(hints=False)
    assert "(music)" in notice


def test_an_unwritable_home_gives_a_notice_and_the_game_runs(tmp_path, monkeypatch):
    # Permissions do not stop root, but nobody can make a folder inside a file.
    (tmp_path / "file").touch()
    monkeypatch.setenv("HEIST_HOME", str(tmp_path / "file" / "home"))
    ran = heist(*VILLA, "--json", typed=["save", "wait"])
    assert (ran.status, [reply["ok"] for reply in ran.objects]) == (0, [True, False, True])
    assert "Autosave failed" in ran.err


def test_case_and_stray_spaces_do_not_matter(heist_home):
    text = '{"difficulty": " Easy", "Text_Size": "LARGE ", "thief": "Mage", "music": "0.5"}'
    (heist_home / "settings.json").write_text(text)
    wanted = Settings(difficulty="easy", text_size="large", thief="mage", music=0.5)
    assert load_settings() == (wanted, "")


def test_a_newer_releases_settings_outlive_a_change(heist_home):
    (heist_home / "settings.json").write_text('{"from_the_future": "Kept"}')
    store_settings(Settings(hints=False))
    assert '"from_the_future": "Kept"' in (heist_home / "settings.json").read_text()
