"""Linguistic knowledge and trained tables, installed as monogen.resources."""
