from collections import Counter

import monogen


def test_a_word_that_has_no_twin_does_not_come_to_tell_the_label():
    # A definite has no twin, so "rusty" could only ever be taken out by an entailment.
    things = ["car", "truck", "bicycle", "boat", "knife", "gate", "pipe", "ladder"]
    pairs = list(monogen.generate([f"Tom sold the rusty {thing}." for thing in things]))
    labels = Counter(
        pair.label for pair in pairs if "rusty" in pair.premise and "rusty" not in pair.hypothesis
    )
    assert labels == {"entailment": 2}
