import pytest

import monogen
from monogen.ccg import Rule


@pytest.mark.parametrize(
    "names, share",
    [(["pmb/pmb-4.0.0", "pmb/silver.parse.tags", "pmb/ccg-5.0.0"], 0.995), (["parsers"], 0.99)],
)
def test_real_derivations_compose(corpora, names, share):
    marked = [monogen.polarize(sentence).sentence for sentence in monogen.read(*(corpora / n for n in names))]
    composed = [
        not s.error and all(node.rule is not Rule.UNKNOWN for node in s.derivation.walk()) for s in marked
    ]
    assert len(composed) > 3000
    assert sum(composed) / len(composed) >= share


def arrows(path):
    return [[mark.polarity for mark in monogen.polarize(sentence).marks] for sentence in monogen.read(path)]


@pytest.mark.parametrize("extension", ["jigg_xml", "json", "prolog", "xml"])
def test_every_format_gives_the_same_marks(corpora, extension):
    trees = corpora / "parsers/depccg3-geometry"
    assert arrows(trees.with_suffix(f".{extension}")) == arrows(trees.with_suffix(".auto_extended"))
