"""The outfit's desk: people, towns, and jobs that fire by themselves."""
