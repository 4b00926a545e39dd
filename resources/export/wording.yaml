# The English of the exports, and of the Proof view's steps.

question: |-
  Premise: {premise}
  Hypothesis: {hypothesis}
  If the premise is true, must the hypothesis be true? Answer {options}.
options:
  three: entailment (it must), contradiction (it cannot be) or neutral (it may or may not be)
  two: entailment (it must) or not entailment (it need not)

# For a test harness, which adds its own instructions on how to answer.
test question: |-
  Premise: {premise}
  Hypothesis: {hypothesis}
  If the premise is true, must the hypothesis be true? The label is {options}.
# A set is asked with the first of these that has its labels. The other labels count as the last choice.
test choices:
  - {labels: [entailment, neutral], choices: [entailment, neutral], options: 'entailment if it must, and neutral if it need not'}
  - {labels: [entailment, neutral, contradiction], choices: [entailment, neutral, contradiction],
     options: 'entailment if it must, contradiction if it cannot be true, and neutral if it may or may not be'}
  - {labels: [entailment, neutral, contradiction, non-entailment], choices: [entailment, not entailment],
     options: 'entailment if it must, and not entailment if it need not'}

verdicts:
  entailment: [Entailment, the hypothesis must be true]
  neutral: [Neutral, the hypothesis may be true or false]
  contradiction: [Contradiction, the hypothesis cannot be true]
  non-entailment: [Not entailment, the hypothesis need not be true]

# What an edit does to its phrase, by the step's `kind` and `relation`, or else by the relation alone.
relations:
  add_disjunct more_general: lets more cases fit, which makes the phrase more general
  delete_disjunct more_specific: lets fewer cases fit, which makes the phrase more specific
  more_general: makes the phrase more general
  more_specific: makes the phrase more specific
  equivalent: leaves the meaning as it is
  negation: gives the opposite
  alternation: gives a phrase that rules out the old one
  cover: gives a phrase that covers whatever the old one did not
  independent: gives something unrelated

# What follows from a step, by how the sentences before and after it stand to the premise. The reason is by the mark of
# the place if the phrase becomes more general or more specific, and else by the step's relation or `otherwise`.
effects:
  true to true:
    up: a more general phrase keeps the sentence true
    down: a more specific phrase keeps the sentence true
    otherwise: the sentence stays true
  true to open:
    up: only a more general phrase is sure to keep the sentence true
    down: only a more specific phrase is sure to keep the sentence true
    nonmonotone: neither a more general nor a more specific phrase is sure to keep the sentence true
    negation: &need_not in this place, that need not make the whole sentence false
    alternation: *need_not
    otherwise: that settles nothing about the new sentence
  true to false:
    otherwise: that turns a true sentence into a false one
  false to false:
    up: the new sentence says all that the old one said and more, so it is false too
    down: a more general phrase covers the old case and others, so the new sentence says all that the old one said and is false too
    otherwise: the sentence stays false
  false to open:
    up: the new sentence says less than the old one, so it may be true though that was false
    down: a more specific phrase covers fewer cases, so the new sentence says less than the old one and may be true
    nonmonotone: neither a more general nor a more specific phrase is sure to keep the sentence false
    otherwise: that settles nothing about the new sentence
  false to true:
    otherwise: that turns a false sentence into a true one
  after open: that cannot settle a sentence that was already left open
  after unknown: nothing follows from that, since an earlier step could not be judged
  not judged: '{change} could not be judged'
  no reason: monogen does not know what this change does

# Where an edit is made, by the operators that flip or block the place.
places:
  unnamed: in this place,
  named: under {},
  even: under {}, whose reversals cancel out,
  odd: under {}, which together reverse the direction,

# Steps with a reason of their own, by `kind` and `yields`: what the step does, and what follows.
steps:
  clause:
    more_general: ['keeping one clause gives "{result}"', the sentence asserts that clause]
  aside:
    more_general: ['spelling out a side remark gives "{result}"', the sentence asserts that remark]
  unasserted:
    independent: ['stating a part as a fact gives "{result}"', the sentence leaves that open]
  roles:
    independent: ['putting a name or figure in another role gives "{result}"', the premise does not give it that role]
  force:
    more_general: ['{change} makes the claim weaker', a weaker claim stays true]
    more_specific: ['{change} makes the claim stronger', a stronger claim need not be true]
    independent: ['{change} lifts a limit', the claim need not hold without it]
  figure:
    alternation: ['{change} gives another value', only one value can be right]
  delete_sentence:
    more_general: ['leaving out other sentences gives "{result}"', each sentence of a true passage is true]

# The steps that only draw a claim, and the semantic tags of the names that a cloze item hides.
asserting steps: [clause, aside, delete_sentence]
tags of names: [PER, ORG, GPE, GEO, ART, HAP, LIT]
# A passage with one of these may say the same of two names, and gives no item: "Ames sued, and Brandt did too".
echoes: [too, as well, likewise, similarly, the same, followed suit, followed him, followed her, followed them,
  so did, so does, so do, so was, so were, so is, so has, so had, as did, as does, as was, as were, as has, as had,
  neither, nor]
# One of these between two names may make them names of one thing.
naming words: [name, names, named, renamed, nickname, nicknamed, called, known as, alias, pseudonym]

# What is said of made-up words, by how {a} stands to {b}.
facts:
  noun:
    below: Every {a} is a {b}.
    equivalent: Every {a} is a {b}, and every {b} is a {a}.
    alternation: No {a} is a {b}.
  mass:
    below: All {a} is {b}.
    equivalent: All {a} is {b}, and all {b} is {a}.
    alternation: No {a} is {b}.
  verb:
    below: To {a} is one way to {b}.
    equivalent: To {a} is the same as to {b}.
    alternation: To {a} is never to {b}.
  adjective:
    below: Whatever is {a} is {b}.
    equivalent: To be {a} is the same as to be {b}.
    alternation: Nothing is both {a} and {b}.
  modifier: The word "{a}" only narrows what it describes.

# None is an English word, starts with a vowel, or changes its stem when it inflects.
made-up words: [dax, wug, blick, fep, zorp, kiv, glorp, snarp, vunk, plarn, tulv, mab, frob, quolk, zob, drant,
  yolf, speth, brisp, jeck, thrand, molp, skeb, vorn, zeth, florp, gazz, pilk, trob, wemp, yurd, bemp,
  crend, dwib, doaf, gweb, hulb, jorn, kreb, lirp, nuld, prent, rolt, sarb, tesk, veb]

# Words that stay in a phrase whose other words are replaced.
function words: [a, an, the, some, any, no, every, each, all, most, few, many, much, several, both, this, that, these,
  those, my, your, his, her, its, our, their, i, you, he, she, it, we, they, me, him, us, them, who, whom, whose, which,
  where, when, and, or, but, nor, not, never, if, unless, because, than, as, so, too, very, more, less, fewer, least,
  exactly, only, even, also, just, am, is, are, was, were, be, been, being, do, does, did, get, gets, got, have, has, had, can, could,
  may, might, must, shall, should, will, would, to, of, in, on, at, by, for, from, with, without, into, onto, over,
  under, about, after, before, during, near, between, through, against, among, around, behind, across, along, up, down,
  out, off, here, there, someone, somebody, something, anyone, anybody, anything, everyone, everybody, everything,
  nobody, nothing, none, one, two, three, four, five, six, seven, eight, nine, ten]
