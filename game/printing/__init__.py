"""The bank job as a print-and-play PDF, made from the data that the game plays."""
