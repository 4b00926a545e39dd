# What the chart knows about English beyond the categories. A cost is in nats, as a tagger's doubt is.

# What a phrase may be used as, with no word to say so.
type_changes:
  n: {np: 0}
  n:num: {np: 0}
  # "the man arrested today", "anyone living here", "a cake to eat", "the book I read"
  s:pss\np: {n\n: 0.8, np\np: 1.2, s/s: 1.8, (s\np)\(s\np): 2.6}
  s:ng\np: {n\n: 0.8, np\np: 1.2, s/s: 1.5, (s\np)\(s\np): 1.6, np: 1.4}
  s:adj\np: {n\n: 1.6, np\np: 1.9, s/s: 2.6, (s\np)\(s\np): 3.0}
  s:to\np: {n\n: 1.05, np\np: 1.4, s/s: 1.2, (s\np)\(s\np): 1.0, np: 2.6}
  (s:to\np)/np: {n\n: 1.0, np\np: 1.3}
  s:dcl/np: {n\n: 0.8, np\np: 1.1}

# What a whole input may be.
roots:
  s:dcl: 0
  s:q: 0
  s:wq: 0
  s:b\np: 0.3
  s:intj: 0.3
  s: 0.5
  s:b: 1
  np: 1.5
  n: 1.5
  s:dcl\np: 3.5
  s:adj\np: 3.5
  s:ng\np: 3.5
  s:pss\np: 4
  s:to\np: 4
  pp: 4

# What a question or a relative clause can leave a gap for.
gaps: [np, pp, s:adj\np]

# Unlike categories that coordinate: "tired and injured".
predicates: [s:adj\np, s:pss\np, s:ng\np]

# Words of category n/n that start a noun phrase: "no cats and two dogs" is not "no [cats and two dogs]".
counting_words: [
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety,
  hundred, thousand, million, billion, dozen, few, fewer, many, much, more, most, less, several, numerous, enough,
]

# What starts the agent of a passive, which goes with the nearest passive that has none.
agent_words: [by]
