"""Derivations from words' categories."""
