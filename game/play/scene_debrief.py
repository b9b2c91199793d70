"""Plays a scene again, to find the dials after each move and the move that cost most."""

from __future__ import annotations

from itertools import pairwise

from game.core.command import Command
from game.core.errors import Refused
from game.play.review import SceneDebrief, SceneMoment
from game.play.scene_session import SceneSession
from game.rules.scenes.book import SceneBook


def debrief_of(session: SceneSession) -> SceneDebrief:
    again, book = session.afresh(), session.game.book
    moments = [SceneMoment(None, again.view, ())]
    for command in map(Command.parse, session.commands):
        try:
            events = tuple(again.play(command))
        except Refused:  # The rules have changed since the scene was begun.
            break
        moments.append(SceneMoment(command, again.view, events))
    truth = session.view.truth
    for number, moment in enumerate(moments):
        for event in moment.events:
            if book.event(event.kind, getattr(event, "how", "")).slip:
                return SceneDebrief(moments, number, event, truth)
    # What a winner spent was the price of winning.
    return SceneDebrief(moments, 0 if session.view.won else _costliest(moments, book), None, truth)


def _costliest(moments: list[SceneMoment], book: SceneBook) -> int:
    id, row = next((id, row) for id, row in book.dials.items() if row.danger)
    sign = 1 if row.bad_end == "high" else -1
    values = [sign * (m.view.dials[id].value - row.each_turn * m.view.turn) for m in moments]
    harm = [0, *(after - before for before, after in pairwise(values))]
    return harm.index(max(harm))


def replayed(session: SceneSession, moves: int) -> SceneSession:
    """The scene as it stood after so many moves, to watch or to take over."""
    again = session.afresh()
    again.practice = True
    for command in session.commands[:moves]:
        again.play(Command.parse(command))
    return again
