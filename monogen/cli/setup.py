"""``monogen setup``."""


def setup() -> None:
    """Find or download WordNet 3.0 and compile it. Other commands do this on first use."""
    from monogen.lexicon.wordnet import load_wordnet
    from monogen.lexicon.wordnet.acquire import chosen_wordnet
    from monogen.system.terminal import printable

    chosen_wordnet()  # reports a wrong WNSEARCHDIR, even if an earlier copy would serve
    print(f"WordNet 3.0 is ready in {printable(str(load_wordnet().path))}")
