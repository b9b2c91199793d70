"""Making, checking, gathering and installing packs. `core.packs` is how the game finds them."""
