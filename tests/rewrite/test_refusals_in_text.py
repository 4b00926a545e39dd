import pytest

import monogen
from monogen.rewrite import Rewriter


@pytest.mark.parametrize(
    "sentence, start_of_wrong_result",
    [
        ("The room is hot and sticky in summer.", "The room is hot."),
        ("She sold her most important papers.", "She sold her most papers."),
        ("Tom wants to help you, Mary.", "Tom wants to help you, Mary "),
        ("Soldiers didn't cross the river.", "Soldiers from"),
    ],
)
def test_an_edit_that_changes_the_reading_is_not_made(sentence, start_of_wrong_result):
    marked = monogen.polarize(sentence)
    assert marked.sentence.derivation
    results = [edit.result for edit in Rewriter().edits_at(marked, 0, len(marked.tokens))]
    assert [result for result in results if result.startswith(start_of_wrong_result)] == []
