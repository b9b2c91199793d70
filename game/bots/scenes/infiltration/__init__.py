"""Plays an infiltration from the view alone: well, or by one habit."""

from functools import partial

from game.bots.scenes.infiltration.play import Manner, play

choose = partial(play, Manner())

# Each knows where the clues and the prizes are, and trusts to its one habit to get at them.
HABITS = {
    "always_bluff": partial(play, Manner(careful=False, answer="bluff")),
    "always_explain": partial(play, Manner(careful=False, answer="explain")),
    "never_change": partial(play, Manner(changes=False)),
    "always_chat": partial(play, Manner(careful=False, gathers=("chat", "read"))),
    "always_overhear": partial(play, Manner(gathers=("overhear", "read"))),
    "only_read": partial(play, Manner(gathers=("read",))),
    "always_change": partial(play, Manner(careful=False, compulsion=("wear",))),
    "always_errands": partial(play, Manner(careful=False, compulsion=("take", "deliver"))),
    "always_dismiss": partial(play, Manner(careful=False, compulsion=("dismiss",))),
    "befriend_everyone": partial(play, Manner(careful=False, compulsion=("chat",))),
}
