"""Holds the labels of generated pairs, of up to four steps, against truth in finite models."""
