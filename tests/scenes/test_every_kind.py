"""What the framework promises of every kind of scene, tried on each scene that ships."""

import io
import json
from pathlib import Path

import pytest

from game.bots.scenes import learner
from game.cli import main
from game.content.scenes import books
from game.core.events import Event
from game.core.files import asset
from game.hosts.scene import SceneHost
from game.play import keeping, scene_maps
from game.play.orders import Orders
from game.play.recording import Replay
from game.play.scene_session import SceneSession
from game.rules.scenes.kind import kind_named
from game.seats.scene import SceneSeat
from game.text.scenes.console import SceneConsole
from tools.encoded import EncodedLink
from tools.scene_play import checked_play

ROOT = Path(__file__).parents[2]
every_scene = pytest.mark.parametrize("scene", books.shipped())
every_kind = pytest.mark.parametrize("kind", books.kinds())


def started(scene, seed="test", **orders):
    return SceneSession.start(scene_maps.site(scene, seed), Orders(seed=seed, **orders))


@every_scene
def test_the_solvers_run_wins_when_it_is_piped_in_with_no_seed(scene, capsys, monkeypatch):
    assert main(["solve", scene]) == 0
    monkeypatch.setattr("sys.stdin", io.StringIO(capsys.readouterr().out))
    assert main(["scene", scene, "--dice", "best", "--json"]) == 0
    replies = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert all(reply["ok"] for reply in replies)
    assert [reply["view"]["won"] for reply in (replies[0], replies[-1])] == [False, True]


@every_scene
def test_random_play_ends_gives_nothing_away_and_is_not_changed_by_a_save(scene):
    assert checked_play(started(scene), "random", save_every=25).over


@every_scene
def test_a_whole_game_verifies_as_a_recording(scene, heist_home):
    session = started(scene, thief="bard")
    checked_play(session, "learner", learner(session.game.book.kind), save_every=40)
    replay = Replay(keeping.record(session, heist_home / "run.json"))
    replay.play_through()
    assert replay.verified
    assert replay.job.view == session.view


@every_scene
def test_a_rewind_puts_everything_back_and_the_same_move_does_the_same(scene):
    session = started(scene)
    before, move = session.game.snapshot(), next(o for o in session.options if not o.blocked)
    events = session.play(move.command)
    assert session.rewind() == move.command
    assert session.game.snapshot() == before
    assert session.play(move.command) == events


@every_scene
def test_a_seat_plays_by_bytes_alone_and_is_never_sent_the_seed(scene, monkeypatch):
    links = []
    monkeypatch.setattr(SceneHost, "link", lambda h: links.append(EncodedLink(h)) or links[0])
    console = SceneConsole(SceneSeat(SceneHost(started(scene, "a secret seed"))))
    for _ in range(5):
        move = next(move for move in console.seat.options if not move.blocked)
        assert console.submit(str(move.command)).ok
    assert not any(b"a secret seed" in message for message in links[0].received)


@every_kind
def test_a_kind_has_two_dials_and_words_and_sounds_for_all_that_happens(kind):
    book, named = books.book(kind), vars(kind_named(kind).events).values()
    assert sorted(dial.danger for dial in book.dials.values()) == [False, True]
    own = [one for one in named if isinstance(one, type) and Event in one.__mro__[1:]]
    worded = {key.partition(".")[0] for key in book.events}
    assert {event.__struct_config__.tag for event in own} <= worded
    sounds = [row.sound for row in (*book.events.values(), *book.endings.values())]
    sounds += [book.ambience.loop, *(x for row in book.verbs.values() for x in row.sounds.values())]
    assert [name for name in sounds if name and not asset("sound", f"{name}.ogg").exists()] == []


@every_kind
def test_a_kind_is_small_and_has_no_console_or_screen_of_its_own(kind):
    files = (ROOT / "game" / "rules" / "scenes" / kind).glob("*.py")
    assert 100 < sum(len(file.read_bytes().splitlines()) for file in files) <= 850
    clients = [file for part in ("gui", "text") for file in (ROOT / "game" / part).rglob("*.py")]
    assert [file for file in clients if f"scenes.{kind}".encode() in file.read_bytes()] == []
