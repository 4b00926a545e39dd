"""``monogen setup``."""


def setup() -> None:
    """Find or download WordNet 3.0 and compile it. Other commands do this on first use."""
    from monogen.lexicon.wordnet import load_wordnet
    from monogen.terminal import printable

    print(f"WordNet 3.0 is ready in {printable(str(load_wordnet().path))}")
