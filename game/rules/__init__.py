"""The rule sets. They touch no pygame, file, clock or global random."""
