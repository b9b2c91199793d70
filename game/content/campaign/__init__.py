"""The campaign's content: its data files, and maps as the city knows them."""
