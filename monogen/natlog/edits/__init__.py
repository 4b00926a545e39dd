"""Builds each kind of edit. Whether one is valid is for the conditions to say."""
