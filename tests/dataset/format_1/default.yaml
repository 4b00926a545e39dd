format: 1
description: Every declarative with a usable position, each edit balanced by its twins.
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
chains: 1
quotas:
  depth: {}
  steps: {}
  operators: {}
size: null
mix: {}
caps: {source: 40, substitution: 4000, nonmonotone: 0.05, untwinned: 0.005, partial: 0.0, negated: 0.75,
  unshared: 1.0}
splits: {validation: 0.05, test: 0.05, test_per_phenomenon: null}
holdout:
  depth: null
  operators: []
  words: []
