"""What the journal says to do next. `order` ranks the steps that the other modules propose."""
