"""A word passes a mark only as its lexical entry says. The tokens here have no lemma and no tag."""

import subprocess
import sys

import pytest
from msgspec.structs import replace

from monogen.ccg import binary, leaf, parse_category, unary
from monogen.polarity import polarize
from tests.polarity.building import build, with_arrows

WAS = r"(s:dcl\np)/(s:pss\np)"
SAY = r"(s:dcl\np)/s:dcl"
CASES = {
    "listed object": "Tom:np bought:tv a:det dog↑:n",
    "unlisted object": "Tom:np zorked↑:tv a:det dog?:n",
    "a negative under an unlisted verb": "Tom:np zorked↓:tv no:det dog↓:n",
    "a universal under an unlisted verb": "Tom:np zorked↑:tv every:det dog↓:n",
    "an upper limit under an unlisted verb": "Tom:np zorked?:tv few:det dogs?:n",
    "a universal under a verb of groups": "Tom:np compared:tv all:det dogs?:n",
    "unlisted passive": rf"A:det dog?:n was:{WAS} zorked↑:s:pss\np",
    "listed passive": rf"A:det dog↑:n was:{WAS} bought:s:pss\np",
    "passive below two auxiliaries": r"A:det dog?:n has:(s:dcl\np)/(s:pt\np) been:(s:pt\np)/(s:pss\np) "
    r"zorked:s:pss\np",
    "unlisted reduced relative": r"Tom:np saw↑:tv a:det dog?:n zorked:s:pss\np",
    "downward object": "Tom:np banned:tv guns↓:n",
    "a particular thing may be banned": "Tom:np banned:tv a:det book?:n",
    "a universal outscopes its verb": "Tom:np banned↑:tv all:det guns↓:n",
    "a numeral may": "Tom:np lacks:tv two:adj parts?:n",
    "downward passive": rf"Guns↓:n were:{WAS} banned:s:pss\np",
    "negated downward passive": rf"Guns?:n were:{WAS} not:adv banned↓:s:pss\np",
    "particle": r"Tom:np ruled:((s:dcl\np)/np)/pr out:pr infections↓:n",
    "split particle": r"Tom:np ruled:((s:dcl\np)/pr)/np infections↓:n out:pr",
    "unlisted particle": r"Tom:np bought:((s:dcl\np)/np)/pr apart:pr dogs?:n",
    "a preposition is no particle": r"No:det boy:n slept:(s:dcl\np)/pp in:pp/np a:det garden↓:n",
    "phrase of an unlisted verb": "Tom:np zorked:iv in:prep a:det park?:n",
    "argument of an unlisted noun": "Tom:np saw↑:tv a:det zork↑:n/pp of:pp/np dogs?:n",
    "modifier of an unlisted noun": r"Tom:np saw↑:tv a:det zork↑:n of:(n\n)/np dogs?:n",
    "downward noun": "Tom:np saw↑:tv a:det lack↑:n/pp of:pp/np dogs↓:n",
    "downward adjective": "Tom:np is:be exempt↑:(s:adj\\np)/pp from:pp/np taxes↓:n",
    "and as a modifier": "Tom:np is:be exempt↑:pred from:prep taxes↓:n",
    "a phrase hung on the wrong word": "Tom:np got:tv an:det exemption:n from:prep taxes?:n",
    "unlisted preposition": "Tom:np sang↑:iv zork:prep a:det dog?:n",
    "preposition of several words": "Tom:np sang↑:iv in:prep place:n/pp of:pp/np a:det girl?:n",
    "an upward one": "Tom:np sang↑:iv in:prep front:n/pp of:pp/np a:det girl↑:n",
    "unlisted conjunction": "Tom:np saw:tv dogs↑:n rather~than:conj cats?:n",
    "kind": r"Dinosaurs?:n died↑:(s:dcl\np)/pr out:pr",
    "total": "Sales?:n rose↑:iv",
    "counted totals": "Every:det price↓:n rose↑:iv",
    "kind adjective": "The:det bird:n that:rel sang?:iv is:be extinct↑:pred",
    "quantity noun": "A:det tenth:n/pp of:pp/np voters?:n sang?:iv",
    "privative": "Tom:np bought↑:tv a:det fake:adj gun?:n",
    "frame adverb": "Tom↑:np partly:preadv painted?:tv a:det house?:n",
    "unlisted adverb": "Tom↑:np zorkly:preadv painted?:tv a:det house?:n",
    "an unlisted adverb may be under a negation": "Tom:np did:do not:adv sing?:biv zorkly?:adv",
    "at all": "Tom:np did:do not:adv sing↓:biv at~all↓:adv",
    "most after a possessive": "Tom:np sold:tv her:det most:adj important?:adj papers?:n",
    "any one thing": r"Tom:np ruled:((s:dcl\np)/np)/pr out:pr an:det infection↓:n",
    "bare total": "Domestic?:adj prices?:n surprised↑:tv Tom:np",
    "one thing studied": "Tom:np studied:tv a:det bird↑:n",
    "a kind liked": "Tom:np liked:tv a:det beer?:n",
    "counted, not a total": "All:det patients↓:n recovered↑:iv",
    "enough of them": "Five:adj apples?:n sufficed:iv",
    "any portion": "Tom:np did:do not:adv copy↓:btv any:det portion:n/pp of:pp/np books?:n",
    "no or": "Tom:np had?:tv no:adj or:conj mild:adj pain?:n",
    "or fewer than": "Three:adj boys↑:n or:conj fewer:num than:num two:adj girls:n sang:iv",
    "mixed subjects of an unlisted passive": rf"Tom:np or:conj nobody:np was:{WAS} zorked=:s:pss\np",
    "an adjective after a pronoun": r"Nobody:np found:tv anything↓:np interesting↓:np\np",
    "factive": f"Tom:np knew:{SAY} a:det dog↑:n barked:iv",
    "embedded factive": f"Nobody:np knew↓:{SAY} a:det dog?:n barked:iv",
    "adjective's infinitive": r"It:np is:((s:dcl\np)/(s:to\np))/(s:adj\np) illegal:pred to:to sing↓:biv",
    "not the linking verb's": r"It:np seems:((s:dcl\np)/(s:to\np))/(s:adj\np) zork:pred to:to sing?:biv",
    "purpose": r"Tom:np bought:tv a:det net:n to:((s\np)\(s\np))/(s:b\np) catch:btv a:det fish↑:n",
    "requirement": r"Tom:np must:do pay:biv to:((s\np)\(s\np))/(s:b\np) catch:btv a:det fish?:n",
    "any under unless": "Tom:np sang:iv unless:sub any:det dog?:n barked:iv",
    "capitals": r"NO:det OWNER↓:n OF:(n\n)/np LAND↓:n EXISTS↓:iv",
    "three at most": "Three:adj boys↓:n at~most:preadv sang↓:iv",
    "at most two": r"Tom:np gave:((s:dcl\np)/np)/np three:adj boys↑:n at~most:num two:adj books↓:n",
    "inverted condition": r"Had:(s:dcl/(s:pt\np))/np Tom:np sung↓:s:pt\np ,:conj Mary:np sang↑:iv",
    "inverted negation": r"In:(s/s)/np no:det event:n shall:(s:q/(s:b\np))/np Tom:np sing↓:biv",
    "brackets": r"Tom:np (:(np\np)/np only:np/np a:det boy?:n ):rrb bought↑:tv a:det car↑:n",
    "quoted words": "Tom:np bought↑:tv a:det “:lrb red?:adj ”:rrb car↑:n",
    "quoted clause": f"Tom:np said:{SAY} “:lrb no:det dog↓:n barked↓:iv ”:rrb",
}


@pytest.mark.parametrize("spec", CASES.values(), ids=CASES)
def test_marks(spec):
    assert with_arrows(spec, polarize(build(spec))) == spec


def test_the_reason_names_the_word_without_an_entry():
    (step,) = polarize(build("Tom:np zorked:tv dogs:n")).marks[-1].steps
    assert '"zorked"' in step.reason


def test_an_operator_is_named_by_its_lemma():
    marked = polarize(build("Tom:np refused:control to:to sing:biv"))
    assert (marked.marks[-1].operators, marked.operator_names[1]) == (["refuse"], "refuse")


@pytest.mark.parametrize(
    "spec, start, passes, signature",
    [
        ("Tom:np sang:iv", 1, [], "morphism"),
        ("Some:det dogs:n sang:iv", 2, ["some"], "additive"),
        ("Dogs:n sang:iv", 1, [], "additive"),
        ("Every:det dog:n saw:tv red:adj cats:n", 2, ["every"], "multiplicative"),
        ("Every:det dog:n sang:iv loudly:adv", 2, ["every"], "multiplicative"),
        ("No:det dog:n sang:iv", 2, ["no"], "anti-additive"),
        ("Few:det dogs:n sang:iv", 2, ["few"], "down"),
        ("More~than:num two:adj dogs:n sang:iv", 3, ["more than"], "up"),
        ("Tom:np did:do not:adv sing:biv", 3, ["not"], "anti-morphism"),
        ("Tom:np can:do not:adv sing:biv", 3, ["not", "can"], "anti-additive"),
        ("Tom:np must:do not:adv sing:biv", 3, ["must", "not"], "anti-additive"),
        ("Tom:np might:do not:adv sing:biv", 3, ["might", "not"], "down"),
        ("Tom:np sometimes:preadv saw:tv a:det dog:n", 3, ["sometimes"], "up"),
        (
            f"Everyone:np said:{SAY} Tom:np wanted:control to:to sing:biv",
            5,
            ["everyone", "say", "want"],
            "up",
        ),
        ("If:(s/s)/s:dcl Tom:np sings:iv Mary:np dances:iv", 4, ["if"], "up"),
    ],
)
def test_the_passes_and_the_signature_of_the_last_phrase(spec, start, passes, signature):
    marked = polarize(build(spec))
    mark = marked.span_mark(start, len(marked.tokens))
    assert ([step.operator for step in mark.passes], mark.signature) == (passes, signature)


def test_an_unsure_attachment_matters_only_where_the_marks_differ():
    def last(spec, heads):
        sentence = build(spec)
        end = len(sentence.tokens)
        marked = polarize(replace(sentence, doubts=((end - 3, end),), doubt_heads=(heads,)))
        return "".join(mark.polarity.arrow for mark in marked.marks[1:])

    assert last("Tom:np saw:tv a:det dog:n in:prep a:det park:n", (1, 3)) == "↑↑↑↑↑↑"
    assert last("Tom:np saw:tv every:det dog:n in:prep a:det park:n", (1, 3)) == "↑↑↓???"
    assert last("Tom:np saw:tv a:det dog:n in:prep a:det park:n", ()) == "↑↑↑???"
    assert last("Tom:np saw:tv a:det zork:n in:prep a:det park:n", (1, 3)) == "↑↑↑???"
    assert last(r"Tom:np saw:tv a:det dog:n in:(n\n)/np no:det park:n", (3, 1)) == "?↑↑↓↑↓"


def test_a_negative_that_the_parser_set_aside_blocks_the_sentence():
    sentence = build("Tom:np never:preadv sang:iv")
    tom, never, sang = (leaf(token.category, index) for index, token in enumerate(sentence.tokens))
    subject = binary(tom.category, tom, unary(parse_category(r"np\np"), never))
    marked = polarize(replace(sentence, derivation=binary(parse_category("s:dcl"), subject, sang)))
    assert marked.marks[2].polarity == "unknown"


def test_marking_loads_no_wordnet():
    program = (
        "import sys; from monogen.polarity import polarize; from tests.polarity.building import build;"
        "polarize(build('Tom:np bought:tv dogs:n'));"
        "sys.exit(any('wordnet' in name or name == 'nltk' for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
