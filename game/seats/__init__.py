"""What the window and the terminal play from: a seat at a game, and never the game itself."""
