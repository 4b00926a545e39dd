"""Scores any system's answers to pairs and cloze items. Nothing here needs torch."""
