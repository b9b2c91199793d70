"""Bots for the bank job, by name. The `playtest` package measures the rules with them."""

from game.bots.aggressive import aggressive
from game.bots.careful.turn import careful
from game.bots.haphazard import haphazard
from game.bots.searching.turn import searching
from game.play.players import Player

BOTS: dict[str, Player] = {
    "random": haphazard,
    "aggressive": aggressive,
    "careful": careful,
    "searching": searching,
}
