# The kinds of pair in the report of `evaluate`, and how it speaks of them.

# The operators that flip or block a mark, by class. One that is not listed is in the class `other`.
operator classes:
  not, never: not, never, cannot, can not, no longer, nor, not yet, but not
  no, nobody: no, nobody, no one, noone, none, nothing, nowhere, neither, not a, not any, not one
  few, rarely: >-
    few, very few, not many, not much, little, very little, rarely, seldom, hardly, hardly ever, hardly any, scarcely, barely
  at most, fewer than: at most, fewer than, less than, no more than, not more than, up to, at the most
  every, all: >-
    every, all, each, everyone, everybody, everything, everywhere, any, anyone, anybody, anything, whoever, whatever, always
  not every: not every, not all, not each, not everyone, not everybody, not everything, not always
  if, unless: if, unless, when, whenever, before, until, provided, as long as, assuming, inverted condition
  without: without, lack
  doubt, deny, false: doubt, deny, false … that, untrue … that, unlikely … that, impossible … that, false claim
  fail, refuse, avoid: fail, refuse, decline, avoid, forget, neglect, prevent, forbid, prohibit, reject, too … to, yet to
  exactly, most, only: exactly, precisely, most, only, half, less than half, approximately, about, superlative

# In the order of the page. `where` ends the sentence "It fails where …", for each kind or for one by name.
groupings:
  label:
    title: The right label
  direction:
    title: Direction
    about: >-
      “Tom has a poodle” entails the more general “Tom has a dog”: that is upward. Words such as “no” and “if” reverse it,
      so “Tom has no dog” entails “Tom has no poodle”: that is downward. Under “exactly two”, neither holds.
    where: &directions
      upward: the reasoning runs upward, as from “a poodle” to “a dog”
      downward: a word such as “not” or “if” reverses the reasoning, as from “no dog” to “no poodle”
      nonmonotone: a word such as “exactly” allows neither a more general nor a more specific phrase
  length:
    title: Length of the hypothesis
    about: Compared with the premise, in words. A system that goes by length alone gets some labels right for no good reason.
    where:
      shorter: the hypothesis is shorter than the premise
      longer: the hypothesis is longer than the premise
      same: the two sentences are equally long
  depth:
    title: Depth
    about: The number of words such as “not” or “if” that apply to the changed phrase. Each reverses the direction once.
    where:
      "0": no word such as “not” or “if” applies to the changed phrase
      "1": exactly one word such as “not” or “if” applies to the changed phrase
      any: "{} words such as “not” or “if” apply to the changed phrase"
  operator_class:
    title: Operators
    about: The words that reverse or block the direction of a changed phrase. A pair with several is in several rows.
    sorted: true
    where:
      no such word: no word reverses or blocks the direction
      other: a rarer word or construction reverses or blocks the direction
      any: the change is under a word like “{}”
  steps:
    title: Steps
    about: The number of changes that lead from the premise to the hypothesis.
    where:
      "1": one change leads from the premise to the hypothesis
      any: "{} changes lead from the premise to the hypothesis"
  edit:
    title: Kind of edit
    about: The main change. A hypernym is a more general word, and a hyponym a more specific one. A conjunct is joined by “and”, and a disjunct by “or”.
    sorted: true
    where:
      hypernym: a word gives way to a more general one
      hyponym: a word gives way to a more specific one
      add_adjective: an adjective is added
      delete_adjective: an adjective is dropped
      add_adverb: an adverb is added
      delete_adverb: an adverb is dropped
      add_prepositional_phrase: a phrase such as “in the park” is added
      delete_prepositional_phrase: a phrase such as “in the park” is dropped
      add_relative_clause: a clause such as “who sang” is added
      delete_relative_clause: a clause such as “who sang” is dropped
      add_conjunct: a phrase is added with “and”
      delete_conjunct: a phrase joined by “and” is dropped
      add_disjunct: a phrase is added with “or”
      delete_disjunct: a phrase joined by “or” is dropped
      add_negation: a negation is added
      delete_negation: a negation is dropped
      clause: the hypothesis is a clause that the premise asserts
      aside: the hypothesis spells out a side remark of the premise
      unasserted: the hypothesis states what the premise only supposes or reports
      roles: a name or figure is put in another role
      denial: the hypothesis denies a clause of the premise
      figure: a number or date is changed
      force: a word such as “may” or “all” is made weaker or stronger
      any: the edit is of the kind “{}”
  phenomenon:
    title: Phenomenon
    about: The kind of reasoning, as the file of pairs names it.
    sorted: true
    where:
      <<: *directions
      conjunction: a phrase joined by “and” is added or dropped
      disjunction: a phrase joined by “or” is added or dropped
      claim: the hypothesis is a short claim about a longer premise
      any: the file tags the pair “{}”
  choices:
    title: Number of choices
  subset:
    title: Easy and hard pairs
    about: A simple model guesses the easy pairs from the hypothesis alone. A system that does better on them may use the same hints.
