"""The playtest: `workers` play `trials`, each game leaves a `record`, and a `tally` sums them."""
