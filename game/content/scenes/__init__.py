"""The kinds of scene, and their maps, turned into frozen definitions."""
