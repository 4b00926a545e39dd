"""Which words go together, and so which may be put into a sentence."""
