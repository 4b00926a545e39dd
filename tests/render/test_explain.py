import pytest

from monogen.system.errors import MonogenError
from tests.render.samples import LONG, MEDIUM, SHORT, UNANALYSED, tagged


def test_a_chain_runs_from_the_outside_in():
    lines = SHORT.explain().splitlines()
    assert lines[0] == "No↑ dog↓ without↓ a↑ cat↑ barked↓ ."
    assert '  cat: ↓ by "no", then ↑ by "without"' in lines
    assert "  No: ↑ as no operator flips or blocks it" in lines


def test_an_unknown_says_what_blocked_it():
    assert '  library: = by "most", then ? by "the" (a definite' in MEDIUM.explain()
    assert 'dog: ? by question (a question entails nothing); also under "no"' in (
        tagged("No|det dog|n barked|iv ?|.").explain()
    )
    assert "not analysed: no derivation" in UNANALYSED.explain()


@pytest.mark.parametrize(
    ("marked", "where", "expected"),
    [
        (SHORT, "category=noun depth=2", ["cat"]),
        (SHORT, "Category = N, depth >= 2", ["cat"]),
        (SHORT, "operator=no and operator=without", ["a", "cat"]),
        (SHORT, "operator=no operator!=without category=noun|verb", ["dog", "barked"]),
        (SHORT, "polarity=↓ category=n", ["dog", "dog without a cat"]),
        (SHORT, "category=NP", ["No dog without a cat", "a cat"]),
        (SHORT, r"category=s\np", ["barked"]),
        (SHORT, r"category=S[dcl]\NP", ["barked"]),
        (SHORT, r"category=s:b\np", []),
        (SHORT, "semtag=con sense!=dog.n.01", ["cat"]),
        (SHORT, "word='No'", ["No"]),
        (SHORT, "depth == 2 word==cat", ["cat"]),
        (SHORT, "depth<1", ["No"]),
        (MEDIUM, "polarity=non-monotone category=noun", ["maps"]),
        (MEDIUM, "polarity== category=noun", ["maps"]),
        (MEDIUM, "polarity=?", ["library"]),
        (MEDIUM, "category=verb", ["did", "buy", "borrowed"]),
        (LONG, "category=adjective depth=1", ["fresh", "wooden"]),
        (tagged(r"Tom|np did|aux n't|adv buy|base a|det cat|n"), "operator=n't word=cat", ["cat"]),
        (UNANALYSED, "polarity=unknown", ["Of", "of"]),
        (UNANALYSED, "operator=of", []),
        (UNANALYSED, "category=n", []),
    ],
)
def test_find(marked, where, expected):
    assert [span.text for span in marked.find(where)] == expected


def test_an_operator_of_several_words_needs_no_quotes():
    marked = tagged("Not|np/np every|det dog|n barked|iv")
    assert [span.text for span in marked.find("operator=not every category=verb")] == ["barked"]


@pytest.mark.parametrize(
    ("where", "advice"),
    [
        ("", "write KEY=VALUE"),
        ("nouns", "write KEY=VALUE"),
        ("polarty=up", "did you mean polarity"),
        ("polarity=downward", "did you mean down"),
        ("category=nouns", "did you mean noun"),
        ("category=(n", "there is no category"),
        ("depth=two", "depth is a number"),
        ("word>3", "only depth"),
        ("operator=", "has no value"),
    ],
)
def test_a_faulty_condition_says_what_to_write(where, advice):
    with pytest.raises(MonogenError, match=advice):
        SHORT.find(where)
