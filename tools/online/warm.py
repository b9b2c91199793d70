"""Importing it does a server's slow work, so that those forked afterwards need not."""

import game.cli.serve  # noqa: F401
import tools.online.servers  # noqa: F401
from game.content.bank.box import shipped_box
from game.play.match import Match, default_seats, set_up

shipped_box()
Match(set_up(default_seats(2), "classic", None, "")).premises  # noqa: B018
