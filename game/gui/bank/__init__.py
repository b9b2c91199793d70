"""The bank job in the window: set-up, the table and the end."""
