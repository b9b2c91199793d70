"""The parts of the `full` rules: the acts before and after the heist, and the secrets in it."""
