"""The Packs screen, and installing what is dropped on the window."""
