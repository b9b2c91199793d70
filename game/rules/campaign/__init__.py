"""Joins the other rule sets: hands out a job, and takes back its outcome."""
