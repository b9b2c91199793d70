"""Synthesizes everything in assets/sound. Run `python -m tools.sound`."""
