"""One window for every kind of scene but the burglary. It knows no kind by name."""
