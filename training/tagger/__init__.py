"""Train the built-in parser's tagger: ``python -m training.tagger CORPORA``."""
