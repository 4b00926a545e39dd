from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monogen.ccg import Rule, Sentence, parse_category
from monogen.parsing.chart import rules as chart_rules
from monogen.parsing.chart.derive import analyse, derive
from monogen.parsing.chart.fit import Reach
from monogen.parsing.chart.rules import sign
from monogen.readers import read

SHORT = {
    "iv": r"s:dcl\np",
    "tv": r"(s:dcl\np)/np",
    "aux": r"(s:dcl\np)/(s:b\np)",
    "b": r"s:b\np",
    "adv": r"(s\np)\(s\np)",
    "det": "np/n",
    "who": r"(n\n)/(s:dcl\np)",
}


def tagged(text):
    words, categories = zip(*(item.split("|") for item in text.split()), strict=True)
    return [parse_category(SHORT.get(category, category)) for category in categories], words


def brackets(node, words):
    if not node.children:
        return words[node.start]
    inner = " ".join(brackets(child, words) for child in node.children)
    return f"[{inner}]" if len(node.children) == 2 else inner


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann|n does|aux n't|adv sing|b loudly|adv .|.", "[[Ann [[does n't] [sing loudly]]] .]"),
        ("no|det cats|n or|conj dogs|n ran|iv", "[[no [cats [or dogs]]] ran]"),
        ("no|det cats|n and|conj two|n/n dogs|n ran|iv", "[[[no cats] [and [two dogs]]] ran]"),
        ("every|det cat|n and|conj Ann|n ran|iv", "[[[every cat] [and Ann]] ran]"),
        (r"it|np is|(s:dcl\np)/(s:adj\np) old|s:adj\np or|conj torn|s:pss\np", "[it [is [old [or torn]]]]"),
        (r"Ann|n met|tv boys|n fed|s:pss\np by|((s\np)\(s\np))/np Bo|n", "[Ann [met [boys [fed [by Bo]]]]]"),
        ("old|n/n men|n and|conj boys|n ran|iv", "[[[old men] [and boys]] ran]"),
        ("few|n/n cats|n that|who ran|iv slept|iv", "[[few [cats [that ran]]] slept]"),
        ("a|det cat|n Ann|n fed|tv ran|iv", "[[a [cat [Ann fed]]] ran]"),
        (r"a|det cat|n fed|s:pss\np today|adv ran|iv", "[[a [cat [fed today]]] ran]"),
        ("cats|n ,|, dogs|n and|conj hens|n ran|iv", "[[cats [, [dogs [and hens]]]] ran]"),
        ("if|(s/s)/s:dcl Ann|n sings|iv ,|, run|b", "[[[if [Ann sings]] ,] run]"),
        (r"what|s:wq/(s:q/np) did|(s:q/(s:b\np))/np Ann|n buy|(s:b\np)/np", "[what [[did Ann] buy]]"),
    ],
)
def test_finds_the_natural_tree_with_no_rival(text, expected):
    categories, words = tagged(text)
    analysis = analyse(categories, words)
    assert brackets(analysis.best, words) == expected
    assert analysis.rivals == ()


AMBIGUOUS = "Ann|n met|tv every|det boy|n who|who sang|iv today|adv"


def test_an_ambiguous_attachment_is_a_rival():
    categories, words = tagged(AMBIGUOUS)
    analysis = analyse(categories, words)
    assert brackets(analysis.best, words) == "[Ann [met [every [boy [who [sang today]]]]]]"
    assert [brackets(rival, words) for rival in analysis.rivals] == [
        "[Ann [[met [every [boy [who sang]]]] today]]"
    ]


def test_kept_spans_settle_an_attachment():
    categories, words = tagged(AMBIGUOUS)
    assert (
        brackets(derive(categories, words, keep=[(2, 6)]), words)
        == "[Ann [[met [every [boy [who sang]]]] today]]"
    )


def test_categories_that_do_not_combine_give_none():
    assert derive(tagged("the|det the|det")[0]) is None
    assert derive([]) is None


def test_a_long_sentence_is_derived():
    categories, words = tagged("a|det cat|n " + "that|who saw|tv a|det cat|n " * 50 + "ran|iv")
    assert derive(categories, words).end == 203


def test_the_most_ambiguous_sentence_ends():
    categories, words = tagged("cats|n " + r"and|conj big|n/n cats|n ,|, in|(n\n)/np cats|n " * 41)
    tree = derive(categories, words)
    assert tree is None or tree.end == len(words)


POOL = [
    *SHORT.values(),
    "n",
    "n",
    "np",
    "n/n",
    "conj",
    ",",
    ".",
    "lrb",
    "rrb",
    "pp/np",
    "n/pp",
    "s/s",
    r"s:ng\np",
]


@given(st.lists(st.sampled_from(POOL).map(parse_category), max_size=3), st.integers(0, 4))
def test_every_tree_keeps_the_categories_and_uses_known_rules(extra, position):
    categories = tagged("a|det cat|n saw|tv it|np")[0]
    categories[position:position] = extra
    if analysis := analyse(categories):
        for tree in (analysis.best, *analysis.rivals):
            assert [node.category for node in tree.walk() if not node.children] == categories
            assert all(node.rule is not Rule.UNKNOWN for node in tree.walk())


def test_nearly_all_gold_sentences_get_a_derivation(corpora):
    sentences = [item for item in read(corpora / "pmb/layers-4.0.0/dev.conll") if isinstance(item, Sentence)]
    assert sum(sentence.derivation is not None for sentence in sentences) >= 0.98 * len(sentences) > 1000


def test_the_quick_test_turns_away_no_pair_that_has_a_step():
    extra = [r"(s:b\np)/np", r"s\s", "s:dcl", r"(s:q/(s:b\np))/np", r"s:to\np", "s:dcl/np", r"np\np", "pp"]
    signs = [sign(parse_category(text)) for text in dict.fromkeys(POOL + extra)]
    for left, right in product(signs, signs):
        expected = {step.result for step in chart_rules._steps(left, right, Reach.LAX)}
        assert {step.result for step in right.steps[Reach.LAX][left]} == expected
