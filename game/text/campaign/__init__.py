"""The campaign, typed and told."""
