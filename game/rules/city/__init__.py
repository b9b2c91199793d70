"""The city between jobs: the clock, people to ask and lean on, shops and the law."""
