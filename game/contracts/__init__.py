"""Generates houses, and has them solved."""
