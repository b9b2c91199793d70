"""The `full` rules in the window: the acts around the heist, and keeping secrets at one screen."""
