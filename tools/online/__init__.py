"""Servers, proxies and players on 127.0.0.1, for the tests, the sweeps and the benchmark."""
