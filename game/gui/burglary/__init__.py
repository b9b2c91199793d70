"""A burglary in the window: choosing a thief, the briefing, the job and its result."""
