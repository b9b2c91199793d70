"""Scripts for developers: set-up, generators, benchmarks and screenshots."""
