# The function words that twins and additions are built from. A list has spaces between its items; ~ joins words.

# These lists also hold all the words of a list of natlog/condition_words.yaml.
extending: {negatives: negative words, definites: definites, pauses: commas and dashes}

# A sentence that starts so is a request or an exclamation, whatever its category.
openers: tell let let's lets what how may here thank thanks
objects only: me him us them
singular subjects: he she it someone somebody everyone everybody nobody no~one

# How an auxiliary is written before n't. One that is missing here takes "not".
before n't: {is: is, are: are, was: was, were: were, has: has, have: have, had: had, does: does, do: do, did: did,
  will: wo, "'ll": wo, "'ve": have, can: ca, could: could, should: should, would: would}
# A negation does not simply reverse these.
unnegated auxiliaries: must might ought 'd ai
under a negative: {some: any, someone: anyone, somebody: anybody, something: anything, somewhere: anywhere}

negatives: >-
  cannot nor few little hardly scarcely barely rarely seldom without unless at~most fewer~than less~than
# A rule that counts negatives might count these too.
denying words: false fewer refused declined failed fail forgot avoided deny denies denied doubt doubts
# A negative that one of these needs stays.
needing a negative: >-
  ever yet anymore any~more at~all all either much long longer until till even single bit whatsoever many
  necessarily exactly quite really always just very so such enough lately mind care bother help stand bear budge
  wait matter believe dare need afford blame idea clue word but still must might ought ai never
# These resist a negation over them, or bring a scope of their own.
resisting a negative: >-
  several a~few few little a~little many most both all each every everyone everybody everything lots plenty lot
  various certain numerous couple only even also too so almost nearly approximately roughly at~least more~than than
  another especially particularly but as~well very more less greater fewer significantly extremely really whole growing
  hope hopes guess bet
# A sentence with one of these is not put under "It is unlikely that".
resisting doubt: >-
  far must may might shall should would could ought hope wish guess suppose bet wonder think thought believe know sure
  seem seems seemed appear appears appeared sorry glad afraid likely unlikely possible evidence i we you me my our your us this these here “ " ”
# The category and tag of each word of the frames in twins.yaml.
frames:
  it: np PRP
  there: np:thr EX
  is: (s:dcl\np)/(s:adj\np) VBZ
  is|exists: (s:dcl\np)/np VBZ
  unlikely: (s:adj\np)/s:em JJ
  "no": np/n DT
  evidence: n/s:em NN
  that: s:em/s:dcl IN

second claims: but so because whereas although though while yet others ;

# Such a noun phrase is the same under a negative. Its noun can be joined by another with the same determiner.
definites: these those
# A subject cannot give way to a quantifier if a word of its list is in the sentence.
referring back:
  i: i me my myself mine we us our ourselves
  we: i me my myself we us our ours ourselves each other
  they: they them their theirs themselves each other
  he: he him his himself they their
  she: she her hers herself they their
  name: he him his himself she her hers herself they their
anaphors: it its they them their he him his she her one ones this these
determiners: a an the some any no my your his her its our their this that these those
numbers: two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty
verbs that take no: have find show make see offer receive need contain reveal report identify observe detect
hedging modals: may might could
# Their objects are commonly counted: "bought exactly one book".
verbs that count: >-
  add adopt answer ask bake book borrow break bring build buy carry catch choose cut drink give grow hear hire hold
  invite leave meet miss open pack play print save score solve teach tell throw visit wear
  draw drop eat find get have keep kill lose make need order own paint
  pick plant publish read receive rent see sell send shoot sing steal take use want watch win write
pauses: ": ; ( ["
