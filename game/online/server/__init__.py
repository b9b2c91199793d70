"""The server. A table is a log in a store, and any server that reads the log can serve it."""
