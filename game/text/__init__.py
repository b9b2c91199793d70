"""Typed commands in, sentences out: the terminal and JSON clients, and the window's words."""
