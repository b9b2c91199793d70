"""The bank job in words: its console, its story and its hints."""
