"""Adds security levels 2 and 3 to a generated house."""
