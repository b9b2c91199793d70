"""The job itself: the stage, the panels around it, and the verbs on it."""
