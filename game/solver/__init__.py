"""Proves a burglary can be won, by playing its real rules, and finds what stops one."""
