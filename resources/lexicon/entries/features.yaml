# What an entry may say. An entry is one line of the table of its word class: a lemma, a tab, and features with spaces
# between. A particle verb is a lemma of its own ("rule out"). Whatever an entry does not say is not allowed: a word
# passes a mark, or gives up a phrase, only by a feature. A feature must hold in every common sense of the word.
#
#   buy       object=up pp=up drops agentive
#   manage    infinitive=up/+- agentive
#   rule out  object=down clause=down agentive
#   lean      object=up pp=up drops needs=place

# slot=effect, or slot=effect/implication. A preposition is a slot too (of=up, from=down), and wins over `pp`.
slots:
  object: 'the noun phrase that it takes, which is the subject of a passive: "bought a poodle" gives "bought a dog"'
  pp: 'any prepositional phrase that it takes or that modifies it: "owner of a poodle", "slept on a sofa"'
  clause: 'a finite clause: "said that", "evidence that", "if"'
  infinitive: 'a verb phrase with "to": "managed to", "forced him to", "able to", "right to"'
  gerund: 'a verb phrase in -ing: "avoided eating", "by selling"'
  bare: 'a plain verb phrase: "made him sing"'
  predicate: 'an adjective phrase: "became angry"'
  noun: 'the noun after an adjective of quantity: "an additional poodle" gives "an additional dog"'
  scope: 'what an adverb modifies'

effects:
  up: a more general phrase follows
  down: a more specific phrase follows
  anti: 'as down, and "A or B" is as good as both: "without tea or coffee", "banned tea or coffee"'
  unknown: neither is safe. It is what a missing slot means, and serves to overrule `pp`

# Two signs: what follows of the complement when the word is affirmed, and when it is denied. + true, - false, o neither.
# manage +-, force +o, fail -+, refuse -o, able o-, hesitate o+, know ++.
# A second sign ? says that a reader may still take it for true: mention o?.
signs: +-o?

# needs=a,b names the phrases that it cannot do without, or means something else without: prepositions, or these.
needs:
  place: 'any phrase of place or direction: "put it on the table", "lives here"'
  manner: 'an adverb or a phrase of manner: "behaved badly", "treated him with respect"'

flags:
  verbs:
    nonspecific: '"a" in what it flips means any one: "lacks a car". Not "banned a book"'
    drops: 'its place, time, manner and instrument only narrow it: "sang in the park" gives "sang". Not "rose in May"'
    alone: 'in the active it is complete with nothing after it: "arrived", "sang". Not "depends", "contains"'
    agentive: a person does it on purpose, and so can fail or refuse to
    state: 'it names a state, so its simple present is no habit: "owns", "contains"'
    collective: 'its subject or object may be a group that does it together: "met", "mixed", "compared", "shared"'
    quantity: 'a number beside it is exact, or a measure: "weighs", "costs", "consists of", "suffices"'
    kind: 'it is said of a kind or a total, not of each member: "died out", "invented", "rose", "varies"'
    outcome: 'it gives a result or a standing, which may hold in one place or group alone: "passed in the Senate", "won in Ohio"'
    once: 'it happens only once to its subject, or to its object if it has one: "died", "was born", "founded"'
    generic: 'a bare object speaks of the kind: "likes dogs", "studies birds"'
    commonplace: 'its bare passive is true of nearly anyone, and so is not said: "was brought up". Not "was arrested"'
    choice: 'it wishes, needs or permits, so "or" under it offers a choice: "wants", "allows"'
    reports: it reports what someone says or thinks
  adjectives:
    nonspecific: '"a" in what it flips means any one: "lacks a car". Not "banned a book"'
    intersective: 'an A noun is a noun and is A, whatever the noun: "red", "wooden", "French"'
    subsective: 'an A noun is a noun, but A may depend on the noun: "small", "good", "medical", "written"'
    gradable: it takes "very"
    approving: 'it is the point of an abstract noun, which says little without it: "good conditions", "a valid reason"'
    privative: 'an A noun need not be a noun: "fake", "former", "alleged", "potential"'
    quantity: 'it counts, ranks or picks out by comparison: "total", "average", "maximum", "same", "next", "main"'
    idle: 'it narrows nothing, so a pair without it would not be neutral: "own", "mere", "entire", "various"'
    collective: 'it is said of a group: "engaged", "similar", "compatible"'
    kind: 'it is said of a kind: "extinct", "common", "rare"'
    choice: 'it permits or suffices: "fine", "enough", "acceptable"'
    colour: 'it names a colour: "black and white" is neither'
  adverbs:
    manner: 'it narrows the event, and can be dropped: "loudly", "surgically", "automatically"'
    gradable: 'it is relative to its verb: "ran slowly" does not give "moved slowly"'
    place: 'it says where, and can be dropped: "abroad", "online"'
    time: 'it says when: "yesterday", "recently"'
    frequency: 'it says that the event recurs, and can be dropped: "often", "repeatedly"'
    degree: 'it strengthens, and can be dropped: "very", "highly", "severely"'
    comment: 'it comments or links, and leaves the claim as it is: "however", "fortunately", "also"'
    frame: 'the claim need not hold without it: "allegedly", "legally", "partly", "usually"'
    positive: 'it resists negation: "already", "still", "somewhat"'
    negative: 'it needs a negative: "ever", "anymore"'
  prepositions:
    place: it can say where
    direction: it can say where to or from
    time: it can say when
    drops: 'its phrase only narrows a noun or an event: "in", "with", "during". Not "according to", "except"'
    frame: 'its phrase sets the frame of the claim: "according to", "in case of"'
  nouns:
    nonspecific: '"a" in what it flips means any one: "lacks a car". Not "banned a book"'
    count: it has a plural, and takes "a"
    mass: it stands in the singular with no determiner
    quantity: 'it names an amount, share, rank or measure of something: "majority", "number", "rate", "level"'
    outcome: 'it names a result or a total, which differs with the part that is counted: "profit", "vote", "victory"'
    privative: 'before another noun, it may name something that is not one: "draft contract", "toy gun", "phantom pain"'
    collective: 'it names a group: "committee", "pair"'
    frame: 'a phrase with it may set the frame of a claim: "in his dreams", "in theory", "in an emergency"'
    empty: 'it says too little without a modifier: "basis", "way", "manner", "purposes", "type"'
    material: 'it names what a likeness may be made of: "stone lion", "rubber duck"'
    time: 'it names a time or a span of it: "week", "morning"'
    person: it names a person
