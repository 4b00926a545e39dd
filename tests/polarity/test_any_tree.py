"""Whatever tree a parser prints, every word gets a mark."""

from hypothesis import given, settings
from hypothesis import strategies as st

from monogen.ccg import Sentence, Token, binary, functor, leaf, parse_category, unary
from monogen.polarity import load_operators, polarize
from tests.polarity.building import SHORT

WORDS = sorted({word for entry in load_operators().operators.values() for word in entry.words + entry.verbs})
OTHERS = ["n", "np", "pp", "s:dcl", "conj", ",", r"s/(s\np)", "s/s", r"np\np", "s:em/s:dcl"]
CATEGORIES = [parse_category(text) for text in (*SHORT.values(), *OTHERS)]


def grow(random, category, depth, tokens):
    """A tree of this category, by any rule or by none."""
    other, slash = random.choice(CATEGORIES), random.choice("/\\")
    if not depth or random.random() < 0.2:
        tokens.append(Token(random.choice([*WORDS, *["dogs", "Tom", "two"] * 60]), 0, 0, category))
        return leaf(category, len(tokens) - 1)
    function, partner = functor(category, slash, other), other
    if category.slash and random.random() < 0.3:
        function = functor(category.result, slash, other)
        partner = functor(other, category.slash, category.argument)
    regular = (function, partner) if slash == "/" else (partner, function)
    modified = (category, functor(category, "\\", category))
    children = random.choice([regular, regular, modified, (other,), (other, category.argument)])
    nodes = [grow(random, child, depth - 1, tokens) for child in children]
    return (binary if len(nodes) == 2 else unary)(category, *nodes)


@settings(max_examples=1500)
@given(st.randoms(use_true_random=True))
def test_every_word_and_phrase_gets_a_mark(random):
    tokens = []
    tree = grow(random, random.choice(CATEGORIES), 4, tokens)
    record = polarize(Sentence("1", "", tuple(tokens), tree)).to_dict()
    assert "error" not in record
    assert len(record["tokens"]) == len(tokens)
    assert len(record["phrases"]) == sum(bool(node.children) for node in tree.walk())
