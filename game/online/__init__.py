"""The bank job over a network: the messages, the server with its stores, and a player's link."""
