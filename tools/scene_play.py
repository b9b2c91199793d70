"""Plays a scene at random, checking at every move what any kind of scene must hold to."""

from __future__ import annotations

import msgspec

from game.bots.scenes import lasting
from game.core.dice import Dice
from game.core.events import Event
from game.hosts.scene import SceneHost
from game.play.scene_session import SceneSession
from game.rules.scenes.game import SceneGame
from game.saves import format
from game.seats.scene import SceneSeat
from game.solver.scenes import LONGEST_RUN, Policy, open_moves
from game.text.scenes import wording
from game.text.scenes.console import SceneConsole

FREE = ("look", "status", "notes", "options", "hint")


def checked_play(
    session: SceneSession, seed: str, policy: Policy = lasting, save_every: int = 15
) -> SceneSession:
    """To its end, through the console. Now and then a loaded copy takes the next move too."""
    chance, console = Dice(seed).stream("checked play"), SceneConsole(SceneSeat(SceneHost(session)))
    for number in range(LONGEST_RUN):
        if session.over:
            _require_worded(console)
            return session
        require_nothing_given_away(session.game)
        moves = open_moves(session.game)
        assert moves, "nobody can move"
        command = policy(session.view, moves, session.game.book, chance)
        twin = _reloaded(session) if number % save_every == save_every - 1 else None
        reply = console.submit(str(command))
        assert reply.ok, f"`{command}` was offered, but: {reply.text}"
        assert session.commands[-1] == str(command), f"`{command}` was read as another move"
        _require_known(session.game, list(reply.events))
        if twin:
            assert twin.play(command) == list(reply.events), "a save changed what happened"
            assert twin.game.snapshot() == session.game.snapshot(), "a save changed the world"
            _require_worded(console)
    raise AssertionError(f"it has not ended after {LONGEST_RUN} moves")


def require_nothing_given_away(game: SceneGame) -> None:
    """The view and the menu are the same in the copy that has had every secret taken out."""
    known = game.as_known()
    assert known.view() == game.view(), "the view depends on something unknown"
    menus = [[(o.command, o.blocked) for o in each.options()] for each in (game, known)]
    assert menus[0] == menus[1], "the menu depends on something unknown"


def _require_known(game: SceneGame, events: list[Event]) -> None:
    state = game.state
    for event in events:
        for field, value in msgspec.structs.asdict(event).items():
            for id in value if isinstance(value, tuple) else (value,):
                is_id = field not in ("verb", "how", "outcome") and isinstance(id, str)
                unknown = is_id and id in state.world and id[:1] != "@" and not state.knows(id)
                assert not unknown, f"{event} names {id}, which is not known"


def _require_worded(console: SceneConsole) -> None:
    replies = [console.submit(line) for line in FREE]
    texts = [wording.weigh(console.seat, move) for move in console.seat.options]
    assert all(reply.ok for reply in replies)
    assert not any("{" in text for text in (*texts, *(reply.text for reply in replies)))
    console.as_json()


def _reloaded(session: SceneSession) -> SceneSession:
    saved = format.decode(format.encode(session.to_save()), "a save")
    assert isinstance(saved, format.SavedScene)
    return SceneSession.from_save(saved, "a save")
