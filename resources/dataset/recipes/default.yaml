# Every other recipe starts from this one, so it names every key.
format: 2
description: Every declarative with a usable position, each edit balanced by its twins.

sentences:
  min_tokens: 0
  max_tokens: null
  semtags: []           # if any are listed, a sentence must hold one
  tagged_words: {}      # or one of these words under its tag, as in {DEF: [both]}

edits: all              # or a list of the edits made from the source; their swaps come too
twins: all              # or a list, which may be empty

claims: 0.8             # the most share of pairs whose hypothesis is a short claim; 1 gives only those
context: 1              # the most sentences in the premise of a claim, up to 3

score: 0.65             # the least chance, by the learned score, that a strict reader finds a pair usable
balance: true           # drop pairs until no word or other cue goes with a label; "negatives" asks that only of negatives and lengths

# With any of these, a pair does not come with its swap.
contradictions: false   # true adds the third label
equivalents: false      # true adds paraphrases, such as the active for a passive
chains: 1               # the most edits in one pair, besides a denial or a paraphrase
quotas:                 # shares of the pairs
  depth: {}             # by flips, as in {0: 0.5, 2: 0.5} or {2: 0.1, other: 0.9}
  steps: {}             # by the length of the proof
  operators: {}         # least shares, by the innermost of these that is over the edit

size: null              # stop after this many pairs
fill: 0                 # if the input gives fewer pairs than this, the rest come from WordNet's examples and stock sentences
mix: {}                 # each phenomenon's share, as in {upward: 0.5, downward: 0.5}

caps:
  source: 40            # pairs from one source sentence
  substitution: 4000    # pairs that make one change, such as dog/poodle
  nonmonotone: 0.02     # share of the pairs; they are all neutral, so more would tilt the labels
  contradicting: 0.34   # share of the pairs that are contradictions, if there are any; at most a third

splits:
  validation: 0.05      # share of the paragraphs, rows or groups
  test: 0.05
  test_per_phenomenon: null   # this many test pairs of each phenomenon, instead of a share

holdout:                # such pairs make up the test split and occur nowhere else
  depth: null           # this many flips or more
  operators: []
  words: []
