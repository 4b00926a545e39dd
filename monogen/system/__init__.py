"""Plumbing that knows no linguistics: files, tables, YAML, limits, workers and the terminal."""
