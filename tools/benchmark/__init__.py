"""Measures speed as ratios, each interleaved with its baseline. Run `python -m tools.benchmark`."""
