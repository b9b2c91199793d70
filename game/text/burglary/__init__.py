"""A burglary in words."""
