"""The bank job online, in the window."""
