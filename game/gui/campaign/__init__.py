"""The campaign in the window: one frame, and a page for each thing that the boss looks at."""
