"""The bank job's commands, for the rules, the bots and the clients."""

from functools import lru_cache

from game.core.command import Command

command_for = lru_cache(maxsize=256)(Command)
"""For a command that is made at every move."""

CUFFS = "cuffs"
LOOT, PICK, HACK, FORCE, DISTRACT, HIDE, ESCAPE, END, PUSH, KEEP = map(
    Command, ("loot", "pick", "hack", "force", "distract", "hide", "escape", "end", "push", "keep")
)
PICK_CUFFS, FORCE_CUFFS = Command("pick", CUFFS), Command("force", CUFFS)
CHOICES = tuple(Command("choose", str(number)) for number in (1, 2, 3))

FAVOUR, KNACK = "favour", Command("knack")
"""A finale's moves. A favour's object is whoever owes it."""

CALL, SAY = TALK = ("call", "say")
"""Free moves that any seat may make during the heist. They are never listed."""
LEAVE, OFF = "leave", "off"
"""What may be called, besides a room."""
ROOM_AIMS = ("work", "explore", "rescue", "come")
REFUSALS = ("no_time", "no_trust")
AIMS = (*ROOM_AIMS, *REFUSALS, "leave", "heed", "bail", "give_up")
"""What may be said. `heed` and `come` answer a call, and `bail` is to leave ahead of the alarm."""

READY, PASS, REWIRE = map(Command, ("ready", "pass", "rewire"))
HAT_CARDS, SPLIT_CARDS = ("steady", "skim", "rat", "snoop"), ("share", "cheat")
STEADY, SKIM, RAT, SNOOP, SHARE, CHEAT = map(Command, HAT_CARDS + SPLIT_CARDS)
ROLE_CARDS = (RAT, SNOOP)
"""Whether one is open to a seat tells its role."""
VOTE_CARDS = ("convict", "acquit")
CONVICT, ACQUIT = map(Command, VOTE_CARDS)
EXTRAS = ("rewire", "patch", "hand", "frisk", "accuse")
"""The verbs that the `full` rules add to a turn."""
SELF_PATCH = 2
"""Action points."""
