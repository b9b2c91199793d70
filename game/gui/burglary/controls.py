"""A job that the player plays."""

from game.gui.burglary.job import JobScreen
from game.gui.screens.pointing import Pointing


class ControlledJob(Pointing, JobScreen):
    """Its input is that of any stage with hot-spots."""
