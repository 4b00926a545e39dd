import pytest

import monogen
from monogen.rewrite import Rewriter


@pytest.mark.parametrize(
    "sentence, first, last",
    [
        ("Tom played the violin.", "Tom sang or played the violin.", "Tom played the violin or sang."),
        ("Tom is famous.", "Tom is rich or famous.", "Tom is famous or rich."),
        ("Tom owns a dog.", "Tom owns a cat or a dog.", "Tom owns a dog or a cat."),
    ],
)
def test_an_added_disjunct_goes_first_or_last(sentence, first, last):
    marked = monogen.polarize(sentence)
    assert {first, last} <= {edit.result for edit in Rewriter().edits_at(marked, 0, len(marked.tokens))}
