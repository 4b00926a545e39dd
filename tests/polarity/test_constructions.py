import pytest
from msgspec.structs import replace

import monogen
from monogen.ccg import Node, Rule, binary, leaf, parse_category, unary
from tests.polarity.building import build, with_arrows

CASES = {
    "object quantifier": "Tom:np saw↓:tv no↑:det dog↓:n",
    "surface scope": "No:det boy↓:n saw↓:tv every:det dog↑:n",
    "quantifier inside a bare noun": "At~most:num three:adj dogs↓:n barked↓:iv",
    "quantifier in three tokens": r"Fewer:pred than:((n/n)/(n/n))\(s:adj\np) three:adj dogs↓:n barked↓:iv",
    "partitive of a pronoun": r"None:np of:(np\np)/np them:np barked↓:iv",
    "partitive of a definite": "None:np/pp of:pp/np the:det dogs↓:n barked↓:iv",
    "all the": "We:np consumed↑:tv all:np/np the:det natural↓:adj resources↓:n",
    "everything in two tokens": r"Every:det thing↓:n that:rel broke↓:iv fell↑:iv",
    "relative on a noun phrase": r"Every:det dog↓:n that:(np\np)/(s:dcl\np) barked↓:iv ran↑:iv",
    "object relative": r"Every:det cat↓:n that:(n\n)/(s:dcl/np) no:det dog↑:n chased↑:tv slept↑:iv",
    "reduced relative": r"No:det dog↓:n chasing↓:(s:ng\np)/np a:det cat↓:n barked↓:iv",
    "negation spares the subject": "A:det girl↑:n did↑:do n't↑:adv sing↓:biv",
    "modifier under negation": "Tom:np did:do not:adv sing↓:biv in:prep a:det park↓:n",
    "modifier under an object": "Tom:np saw↓:tv no:det dog↓:n in:prep a:det park↓:n",
    "prepositional quantifier": "Tom:np sang↓:iv in:prep no:det park↓:n",
    "relational noun": "A:det friend↓:n/pp of:pp/np nobody:np sang↑:iv",
    "modifier taken for an argument": "A:det man?:n/pp in:pp/np no:det hat↓:n sang↑:iv",
    "without": "Nobody:np left↓:iv without:prep a:det coat↑:n",
    "with no thing": "Tom:np left?:iv with:prep no:det money↓:n",
    "with no person": "Tom:np danced↓:iv with:prep no:det girl↓:n",
    "condition after a negation": "Tom:np will:do not:adv sing↓:biv if:sub a:det dog↓:n barks↓:iv",
    "condition after a negative subject": "Nobody:np sang↓:iv unless:sub a:det dog↑:n barked↑:iv",
    "if for whether": "Tom:np wondered↑:iv if:sub a:det dog?:n barked?:iv",
    "mixed coordination": "A:det dog↑:n and:conj no:det cat↓:n barked=:iv",
    "verb phrase coordination": "Tom:np saw↓:tv no:det dog↓:n and:conj fed↑:tv a:det cat↑:n",
    "neither nor": "Neither:np/np a:det dog↓:n nor:conj a:det cat↓:n barked↓:iv",
    "nor alone": "Tom:np saw?:tv Mary:np nor:conj a:det cat?:n",
    "correction": "Tom:np is:be not:adv tired↓:pred but:conj hungry?:pred",
    "exception in a merged token": "I:np eat?:tv any:det thing~but:adj onions?:n",
    "exception": "Every:det boy?:n but:conj Tom:np sang?:iv",
    "two negative verbs": r"Tom:np failed:control to:to refuse↓:(s:b\np)/(s:to\np) to:to sing↑:biv",
    "contrast": "Tom:np ate?:tv not:np/np apples↓:n",
    "phrasal verb": r"Tom:np gave↑:((s:dcl\np)/np)/pr up:pr meat?:n",
    "not without an auxiliary": "Tom:np bought?:tv a:det car?:n not:adv far~off:adv",
    "modifier after a negative verb's object": "Tom:np forbade↑:tv games↓:n without:prep rules?:n",
    "if with two arguments": r"If:(s:dcl/(s:b\np))/s:dcl Tom:np sings↓:iv dance↑:biv",
    "no one as a determiner": "No:det one:adj boy↓:n or:conj girl↓:n sang↓:iv",
    "with no thing and a thing": "Tom:np left?:iv with:prep no:det hat↓:n and:conj a:det coat↑:n",
    "bare subject before not": "Dogs?:n did:do not:adv bark↓:biv",
    "unlisted verb": r"Tom:np stopped↑:(s:dcl\np)/(s:ng\np) smoking?:(s:ng\np)/np cigars?:n",
    "too to": r"Tom:np is:be too:(s:adj\np)/(s:adj\np) tired?:(s:adj\np)/(s:to\np) to:to sing↓:biv",
    "extraposition": r"It:np is:((s:dcl\np)/(s:to\np))/(s:adj\np) impossible:pred to:to sing↓:biv",
    "negated extraposition": r"It:np is:((s:dcl\np)/(s:to\np))/(s:adj\np) not:(s:adj\np)/(s:adj\np) "
    "impossible:pred to:to sing↑:biv",
    "little on a name": "Little:adj Sophie:n sang↑:iv",
    "unlisted extraposition": r"It:np is:((s:dcl\np)/(s:to\np))/(s:adj\np) wrong:pred to:to sing?:biv",
    "negative imperative": r"Do:(s:b\np)/(s:b\np) n't:adv eat↓:btv meat↓:n",
    "all not": "All:det dogs?:n did:do not:adv bark↓:biv",
    "some under a negative": "Tom:np did:do not:adv see↓:btv some:det dogs?:n",
    "some in another clause": "No:det cat:n that:rel saw↓:tv some:det dogs↓:n ran↓:iv",
    "free choice": "Any:det dog↓:n can:do bark↑:biv",
    "a definite does not flip": "Tom:np did:do not:adv see↓:btv the:det dog?:n",
    "generic plural": "Dogs?:n bark↑:iv",
    "plural in an episode": "Dogs↑:n barked↑:iv",
    "generic indefinite": "A:det whale?:n is:tv a:det mammal↑:n",
    "existential there": r"There:np:thr are:(s:dcl\np:thr)/np dogs↑:n",
    "adverb before a negation": "Tom:np often?:preadv did:do not:adv sing↓:biv",
    "not on a modifier": "A:det not:num big:adj dog?:n barked↑:iv",
    "little with a determiner": "A:det little↑:adj dog↑:n barked↑:iv",
    "raised in the lexicon": r"No:(s/(s\np))/n dog↓:n barked↓:iv",
    "unlisted determiner": "Umpteen:det dogs?:n barked?:iv",
    "operator with an odd category": "Tom:np saw?:tv never:np",
    "question": r"Did:(s:q/(s:b\np))/np a:det dog?:n bark?:biv",
}


@pytest.mark.parametrize("spec", CASES.values(), ids=CASES)
def test_marks(spec):
    assert with_arrows(spec, monogen.polarize(build(spec))) == spec


def leaves(spec):
    return [leaf(token.category, index) for index, token in enumerate(build(spec, derivation=True).tokens)]


def join(category, left, right):
    return binary(parse_category(category), left, right)


def test_a_modifier_attached_above_a_negation_is_under_it():
    spec = "Tom:np did:do not:adv sing↓:biv loudly↓:adv"
    tom, did, not_, sing, loudly = leaves(spec)
    negated = join(r"s:dcl\np", join(r"(s:dcl\np)/(s:b\np)", did, not_), sing)
    tree = join("s:dcl", tom, join(r"s:dcl\np", negated, loudly))
    assert with_arrows(spec, monogen.polarize(build(spec, tree))) == spec


def test_a_bare_conjunct_may_share_the_determiner():
    spec = "Tom:np saw?:tv no:det dogs↓:n or:conj cats?:n"
    tom, saw, no, dogs, or_, cats = leaves(spec)
    both = join("np", join("np", no, dogs), join(r"np\np", or_, unary(parse_category("np"), cats)))
    tree = join("s:dcl", tom, join(r"s:dcl\np", saw, both))
    assert with_arrows(spec, monogen.polarize(build(spec, tree))) == spec


def test_an_unknown_rule_spoils_only_its_own_words():
    spec = "No:det boy↓:n saw↓:tv big?:pp dogs?:pr"
    no, boy, saw, big, dogs = leaves(spec)
    odd = join("np", big, dogs)
    tree = join("s:dcl", join("np", no, boy), join(r"s:dcl\np", saw, odd))
    assert odd.rule is Rule.UNKNOWN
    assert with_arrows(spec, monogen.polarize(build(spec, tree))) == spec


def test_marks_name_their_operators_outermost_first():
    marked = monogen.polarize(build("Nobody:np left:iv without:prep a:det coat:n"))
    assert (marked.marks[-1].operators, marked.marks[-1].depth) == (["nobody", "without"], 2)


def test_a_phrase_is_not_under_its_own_operators():
    record = monogen.polarize(build("No:det boy:n saw:tv every:det dog:n")).to_dict()
    phrases = {record["text"][p["start"] : p["end"]]: p["polarity"] for p in record["phrases"]}
    assert phrases == {
        "No boy saw every dog": "up",
        "No boy": "up",
        "saw every dog": "down",
        "every dog": "down",
    }


def test_wrong_tags_do_not_hide_a_generic():
    sentence = build("Monkeys:n swing:iv")
    monkeys, swing = sentence.tokens
    tokens = (replace(monkeys, semtag="PER", pos="NNP"), replace(swing, semtag="EPS", pos="VBD"))
    assert monogen.polarize(replace(sentence, tokens=tokens)).marks[0].operators == ["generic"]


def test_a_generic_phrase_is_unknown_and_its_sentence_is_not():
    marked = monogen.polarize(build("Big:adj dogs:n bark:iv"))
    assert [marked.span_mark(0, end).polarity for end in (1, 2, 3)] == ["unknown", "unknown", "up"]


def test_rival_analyses_that_disagree_give_unknown():
    spec = "Tom:np met↑:tv every:det boy↓:n who:rel sang↓:iv today?:adv"
    tom, met, every, boy, who, sang, today = leaves(spec)

    def tree(clause, modify):
        noun = join("n", boy, join(r"n\n", who, clause))
        return join("s:dcl", tom, modify(join(r"s:dcl\np", met, join("np", every, noun))))

    low = tree(join(r"s:dcl\np", sang, today), lambda phrase: phrase)
    high = tree(sang, lambda phrase: join(r"s:dcl\np", phrase, today))
    marked = monogen.polarize(replace(build(spec, low), rivals=(high,)))
    assert with_arrows(spec, marked) == spec
    assert marked.mark_of(low).polarity == "up"


def test_a_derivation_too_deep_to_evaluate_is_an_error_with_every_mark_unknown():
    sentence = build("dogs:n")
    tree = sentence.derivation
    for _ in range(5000):
        tree = Node(tree.category, Rule.TYPE_CHANGE, 0, 1, (tree,))
    record = monogen.polarize(build("dogs:n", tree)).to_dict()
    assert "too deeply" in record["error"]
    assert record["tokens"][0]["polarity"] == "unknown"
