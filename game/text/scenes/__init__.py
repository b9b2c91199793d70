"""One console for every kind of scene but the burglary. Its words come from the kind's book."""
