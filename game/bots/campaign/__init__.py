"""A bot that plays whole campaigns, from views, options and the published rules alone."""
