"""The bank job's box, rules files, room tiles and board."""
