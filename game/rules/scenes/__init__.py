"""The kinds of scene that share one console and one screen. Each is a package here."""
