"""Going over a job afterwards, and watching one played back."""
