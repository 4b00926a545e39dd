format: 1
description: A test set, spread over depths, lengths of chain and operators. A neutral chain has one bad
  step.
sentences:
  min_tokens: 0
  max_tokens: null
  semtags: []
  tagged_words: {}
edits: [hypernym, hyponym, delete_adjective, add_adjective, delete_adverb, add_adverb, delete_prepositional_phrase,
  add_prepositional_phrase, delete_relative_clause, add_relative_clause, delete_conjunct, add_conjunct,
  add_disjunct, delete_disjunct, lower_number, raise_number]
twins: [determiner, negation, verb, subject, restrictor, condition, embedding]
contradictions: false
equivalents: false
chains: 4
quotas:
  depth: {'0': 0.15, '1': 0.25, '2': 0.2, '3': 0.25, '4': 0.15}
  steps: {'1': 0.3, '2': 0.3, '3': 0.25, '4': 0.15}
  operators: {not: 0.05, 'no': 0.05, every: 0.04, at most: 0.04, fewer than: 0.04, if: 0.04, 'false': 0.04,
    some: 0.025, more than: 0.025, at least: 0.025}
size: 1600
mix: {}
caps: {source: 32, substitution: 32, nonmonotone: 0.0, untwinned: 1.0, partial: 0.0, negated: 0.75, unshared: 1.0}
splits: {validation: 0.0, test: 1.0, test_per_phenomenon: null}
holdout:
  depth: null
  operators: []
  words: []
