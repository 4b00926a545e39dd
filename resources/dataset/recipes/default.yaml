# Every other recipe starts from this one, so it names every key.
format: 1
description: Every declarative with a usable position, each edit balanced by its twins.

sentences:
  min_tokens: 0
  max_tokens: null
  semtags: []           # if any are listed, a sentence must hold one
  tagged_words: {}      # or one of these words under its tag, as in {DEF: [both]}

edits: all              # or a list of the edits made from the source; their swaps come too
twins: all              # or a list, which may be empty

# With any of these, pairs come in rounds of one a label, and not with their swaps.
contradictions: false   # true adds the third label
equivalents: false      # true adds paraphrases, such as the active for a passive
chains: 1               # the most edits in one pair, besides a denial or a paraphrase
quotas:                 # shares of the pairs
  depth: {}             # by flips, as in {0: 0.5, 2: 0.5}
  steps: {}             # by the length of the proof
  operators: {}         # least shares, by the innermost of these that is over the edit

size: null              # stop after this many pairs
mix: {}                 # each phenomenon's share, as in {upward: 0.5, downward: 0.5}

caps:
  source: 40            # pairs from one source sentence
  substitution: 4000    # pairs that make one change, such as dog/poodle
  nonmonotone: 0.05     # share of the pairs; they are all neutral, so more would tilt the labels
  untwinned: 0.005      # share of the pairs whose edit has no twin of the opposite polarity
  partial: 0            # share of the pairs from rounds that lack a label
  negated: 0.75         # share of the contradictions that hold a negative; a source may always give one
  unshared: 1           # share of the pairs from rounds that have more than one hypothesis

splits:
  validation: 0.05      # share of the source sentences
  test: 0.05
  test_per_phenomenon: null   # this many test pairs of each phenomenon, instead of a share

holdout:                # such pairs make up the test split and occur nowhere else
  depth: null           # this many flips or more
  operators: []
  words: []
