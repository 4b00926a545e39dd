# What English's operators do to polarity. docs/polarity.md explains the fields.
# What a verb, adjective, noun, adverb or preposition does on its own is in lexicon/entries/.
# The longest match wins, then the earlier entry. Each example is a test: the marks in it must come out.

operators:
  # ---- Idioms and exceptives, which hide or undo an operator
  not only:
    words: [not only, not just, not merely]
    before: [but also]
    unless: [did, does, do]
    example: Tom not only bought↑ a car↑ but also sold↑ a boat↑.
  idiom:
    words: [no matter, no doubt, no wonder, no sooner, not only, not just, not merely, not simply, never mind,
      not help but, not help it, can not wait, can not believe, could not believe,
      let alone, in no time, to no avail, at no cost, far from, just any, if only, only if,
      as if, as though, if not (.), or not (.), not to mention, would rather, had better, more or less, nothing like,
      none the, no less, all in all, of all people, of all things, of all places, no idea, no clue,
      if it were not for, if it was not for, if it had not been for,
      more than anyone, more than anybody, more than anything, more than ever,
      no (or), little or no, few or no, minimal or no, mild or no, low or no]
    sentence: unknown
    reason: the operator is part of an idiom
    example: Tom is not only a doctor?.
  nothing if not:
    words: [nothing if not]
    after: [be]
    sentence: unknown
    reason: the operator is part of an idiom
    example: Tom is nothing if not a gentleman?.
  cannot help:
    words: [can not help, could not help]
    uses: [verb phrase, predicate]
    sentence: unknown
    reason: the operator is part of an idiom
    example: Tom can not help laughing? at a dog?.
  not on an adverb:
    words: [not surprisingly, not unexpectedly, not long ago, not long after, not long afterwards, believe it or not]
    example: Not surprisingly, Tom bought↑ a house↑.
  no good:
    words: [no good, no use, no way, no point, no need, no reason, no chance, no problem, no trouble]
    uses: [nominal]
    own: unknown
    noun: down?
    scope: down
    negative: true
    reason: the operator is part of an idiom
    example: Tom has↓ no chance?.
  exceptive:
    words: [except, excepting, excluding, apart from, aside from, other than, besides, nothing but, nobody but,
      no one but, none but, anything but, anyone but, everything but, everyone but, everybody but, all but,
      any thing but, every thing but, no thing but, any one but, every one but, any body but, every body but,
      but not all, but for, save for]
    sentence: unknown
    reason: an exception is also said to differ from the rest, so neither direction is safe
    example: Every student? except Tom sang?.
  whether:
    words: [if, whether]
    uses: [question, complementizer]
    complement: unknown
    reason: it opens a question, not a condition
    example: Tom asked↑ if a dog? barked?.
  if for whether:
    words: [if]
    after: [know, wonder, ask, check, see, doubt, sure, care, decide, remember, matter, determine, evaluate,
      assess, test, investigate, examine, verify, unclear, unsure, uncertain]
    complement: unknown
    reason: it may open a question, not a condition
    example: Tom does not know↓ if a dog? barked?.
  fixed universal:
    words: [each other, each others, all the time, all the way, all the better, all the more, all the same,
      all right, all sorts, all kinds, every other, every now and then, all <unit>, all morning,
      all afternoon, all evening, all night, all weekend, all summer, all winter, all <definite> <whole>,
      all of <definite> <whole>]
    own: unknown
    noun: unknown
    reason: the operator is part of an idiom
    example: Tom sings↑ all the time?.
  all as entirely:
    words: [all (over), all (around), all (round), all (along), all (through), all (across), all (about), all (by),
      all (alone)]
    uses: [modifier]
    example: The dogs? were all alone.
  all after be:
    verbs: [be (all)]
    uses: [object]
    object: unknown
    predicate: up
    copula: true
    reason: '"all" may belong to the subject, or say what the whole of something is'
    example: They are all good students?.
  not all after be:
    words: [not all, not all <definite>]
    after: [be]
    uses: [determiner, predeterminer]
    sentence: unknown
    reason: '"all" may belong to the subject'
    example: They are not all good students?.
  all after have:
    words: [all <past>]
    after: [have]
    uses: [determiner]
    sentence: unknown
    reason: '"all" may belong to the subject'
    example: The library has all printed books?.
  all after a pronoun:
    words: [them all, us all]
    uses: [determiner, predeterminer]
    noun: unknown
    reason: '"all" may belong to the pronoun'
    example: Tom gave↑ them all the books?.
  opening adverb:
    words: [so, yet]
    uses: [adverb]
    first: true
    example: So Tom bought↑ a car↑.
  interjection:
    words: ["no (,)", "no (.)", "no (!)"]
    uses: [adverb]
    example: No, Tom bought↑ a car↑.
  opening conjunction:
    words: [and, but, or]
    uses: [adverb]
    example: But Tom bought↑ a car↑.

  # ---- Determiners and pronouns
  a:
    words: [a, an, another]
    uses: [determiner]
    noun: additive
    scope: additive
    reach: specific
    when: {generic: {noun: unknown, scope: up}}
    reason: 'it may speak of the kind, as in "A whale is a mammal"'
    example: A dog↑ barked↑.
  some:
    words: [some, someone, somebody, something, somewhere]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: additive
    scope: additive
    when: {negated: {noun: unknown}}
    reason: under a negative of its own clause it usually takes scope over the negative
    example: Some dogs↑ barked↑.
  several:
    words: [several, a few, a couple, a little, a number]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: up
    when: {negated: {noun: unknown}}
    reason: under a negative of its own clause it usually takes scope over the negative
    example: Several dogs↑ barked↑.
  any:
    words: [any, anyone, anybody, anything, anywhere, any and all]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: down
    reach: narrow
    when: {embedded: {noun: additive, scope: additive}, either any: {noun: unknown}}
    reason: 'here it may mean "some" or "every"'
    example: Tom did not see any dogs↓.
  every time:
    words: [every (time), each (time)]
    uses: [adjunct]
    noun: down
    condition: true
    example: Every time a dog↓ barks↓, Tom wakes↑.
  every:
    words: [every, all, all <definite>, everyone, everybody, everything, everywhere]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: anti-additive
    scope: multiplicative
    reach: wide
    when: {before not: {own: unknown, noun: "down?", scope: up}}
    reason: 'a later "not" may take scope over it: "All that glitters is not gold"'
    example: Every dog↓ barked↑.
  each:
    words: [each, whoever, whatever, whichever]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: anti-additive
    scope: multiplicative
    reach: wide
    example: Each dog↓ barked↑.
  not every:
    words: [not every, not all, not all <definite>, not each, not everyone, not everybody, not everything]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: additive
    scope: anti-multiplicative
    negative: true
    example: Not every dog↑ barked↓.
  "no":
    words: ["no", none, nobody, nothing, nowhere, zero]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: anti-additive
    scope: anti-additive
    negative: true
    example: No dog↓ barked↓.
  no one:
    words: [no one]
    uses: [nominal]
    noun: anti-additive
    scope: anti-additive
    negative: true
    example: No one who sang↓ danced↓.
  few:
    words: [few, very few, not many, not much, hardly any, scarcely any, barely any, almost no, very little, neither,
      hardly anyone, hardly anybody, hardly anything, none of <definite> <number>]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: down?
    scope: down
    negative: true
    reason: it may speak of a proportion, or presuppose its noun
    example: Few dogs? barked↓.
  most:
    words: [most, more than half, at least half, the majority, a majority, the vast majority, a large majority,
      a vast majority, the great majority]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: nonmonotone
    scope: up
    example: Most dogs= barked↑.
  less than half:
    words: [less than half, fewer than half, at most half, a minority, the minority, a small minority]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: nonmonotone
    scope: down
    example: Less than half of the dogs= barked↓.
  many:
    words: [many, much, a lot, lots, plenty, numerous, a great many]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: unknown
    reason: what counts as many depends on the noun
    example: Many dogs? barked↑.
  amount:
    words: [more, fewer, less, enough, too many, too much, too few, too little, so many, so much, so few, as many,
      as much, how many, how much, only a few, half, the most, the least, the fewest, quite a few,
      <possessive> most, <possessive> least, "'s most", "'s least"]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: unknown
    scope: unknown
    reason: it compares an amount with a standard that changes with the words
    example: Tom ate? too many apples?.
  little as a subject:
    words: [little (is), little (was), little (has), little (had), little (can), little (could), little (will)]
    sentence: unknown
    reason: without a determiner it means "not much"
    example: Little is known? about cars.
  little:
    words: [little]
    uses: [determiner, nominal]
    when: {bare: {noun: unknown, scope: "down?"}}
    reason: without a determiner it may mean "not much"
    example: Tom has? little money?.
  definite:
    words: [the, these, those, my, your, his, her, its, our, their]
    uses: [determiner]
    noun: unknown
    scope: morphism
    reach: none
    when: {one referent: {noun: up}, floated: {noun: down, scope: multiplicative}}
    reason: a definite presupposes its noun and picks out one thing, which another noun may not
    example: The dog↑ chased the cats?.
  demonstrative:
    words: [this, that, those, "'s", "'", thy, one's, said]
    uses: [determiner]
    noun: unknown
    scope: morphism
    reach: none
    when: {one referent: {noun: up}}
    reason: a definite presupposes its noun and picks out one thing, which another noun may not
    example: That dog↑ did not chase this cat?.
  both:
    words: [both, both <definite>, all <number>, all <number> of <definite>, all <definite> <number>,
      all of <definite> <number>, each of <definite> <number>]
    uses: [determiner]
    noun: unknown
    scope: multiplicative
    reason: a definite presupposes its noun and picks out one thing, which another noun may not
    example: Both dogs? barked↑.
  such:
    words: [either, such, such a, such an, <number> of <definite> <number>]
    uses: [determiner]
    noun: unknown
    reason: a definite presupposes its noun and picks out one thing, which another noun may not
    example: Such dogs? barked↑.
  correlative:
    words: [both, either]
    uses: [modifier]
    before: [and, or]
    example: Tom owns both a dog↑ and a cat↑.
  those who:
    words: [those, both, either, what, ones, he (who), she (who), they (who)]
    uses: [nominal]
    noun: unknown
    reason: a definite presupposes its noun and picks out one thing, which another noun may not
    example: Those who sang? danced↑.
  only:
    words: [only, just, solely, merely, exclusively]
    uses: [determiner, predeterminer]
    noun: unknown
    scope: down?
    reason: it says that something holds and that nothing else does, and these pull opposite ways
    example: Only dogs? barked?.

  # ---- Numerals
  years:
    words: [between <year> and <year>, <year> to <year>, <year> or <year>]
    uses: [nominal]
    example: Tom bought↑ a car between 2000 and 2004.
  at most after the noun:
    words: [<number>]
    closed_by: [at most, at the most, at the very most, or fewer, or less]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: down
    scope: down
    example: Three students↓ at most ate↓ an apple↓.
  at least:
    words: [<number>, at least <number>, more than <number>, no fewer than <number>, no less than <number>,
      not fewer than <number>, not less than <number>, <number> or more, at least a, more than a,
      no fewer than a <number>, no less than a <number>, a minimum of <number>]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: up
    example: At least three dogs↑ barked↑.
  at most:
    words: [at most <number>, fewer than <number>, less than <number>, no more than <number>,
      not more than <number>, <number> or fewer, <number> or less, at most a <number>, fewer than a <number>,
      less than a <number>, a maximum of <number>, at the most <number>, at the very most <number>,
      at maximum <number>, maximum <number>]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: down
    scope: down
    example: At most three dogs↓ barked↓.
  exactly:
    words: [exactly <number>, precisely <number>, all but <number>, between <number> and <number>, an odd number,
      an even number]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: nonmonotone
    scope: nonmonotone
    example: Exactly three dogs= barked=.
  approximately:
    words: [approximately <number>, roughly <number>, nearly <number>, almost <number>, only <number>,
      just <number>, up to <number>, <number> or <number>, <number> percent, "<number> %", <number> per cent,
      <number> out of <number>, <number> in every <number>, <number> out of every <number>, about <digits>,
      around <digits>, under <digits>, below <digits>, a total of <number>, an average of <number>,
      an estimated <number>, as few as <number>, as many as <number>, <number> to <number>,
      <number> in <number>, <digits> of <digits>, <digits> of <definite> <digits>]
    uses: [determiner, predeterminer, nominal]
    partitive: true
    noun: nonmonotone?
    scope: nonmonotone?
    reason: speakers disagree on whether it sets an upper limit
    example: Nearly twenty dogs? barked?.
  measure with an upper limit:
    words: [at most <number> <unit>, fewer than <number> <unit>, less than <number> <unit>, less than a <unit>,
      less than an <unit>, less than half a <unit>, less than half an <unit>,
      no more than <number> <unit>, exactly <number> <unit>, a maximum of <number> <unit>]
    uses: [nominal]
    own: unknown
    noun: unknown
    scope: unknown
    reason: it limits a measure and does not count things or events
    example: Tom built? a house in less than three days.
  measure:
    words: [<unit>]
    uses: [nominal]
    own: unknown
    reason: a unit of measure is no set of things
    example: Tom walked↑ three miles?.

  # ---- Negation
  not on a noun phrase:
    words: [not]
    uses: [predeterminer]
    noun: down
    scope: down?
    negative: true
    reason: it may only set one thing against another, and leave the verb alone
    example: Not a dog↓ barked?.
  not:
    words: [not]
    uses: [modifier]
    scope: anti-morphism
    negative: true
    wide_scope: true
    reason: away from an auxiliary it may negate only the phrase after it
    example: A girl↑ is not singing↓.
  cannot:
    words: [cannot]
    uses: [auxiliary]
    complement: anti-additive
    negative: true
    wide_scope: true
    example: Tom cannot swim↓.
  never:
    words: [never, nowhere, by no means]
    uses: [modifier]
    scope: anti-additive
    negative: true
    example: Tom never eats↓ meat↓.
  rarely:
    words: [hardly, scarcely, rarely, seldom, hardly ever, almost never]
    uses: [modifier]
    scope: down
    negative: true
    example: Tom rarely eats↓ meat↓.
  no longer:
    words: [no longer, no more, barely, not quite]
    uses: [modifier]
    scope: down?
    negative: true
    reason: it also says that the thing once held, or just holds
    example: Tom no longer smokes?.
  nor:
    words: [nor]
    uses: [coordinator]
    opened_by: neither
    scope: anti-additive
    negative: true
    example: Neither Tom nor Mary sang↓.
  without:
    words: [without]
    uses: [object, verb phrase, determiner]
    object: anti-additive
    complement: anti-additive
    negative: true
    example: Tom left↑ without a coat↓.
  with:
    words: [with, for]
    uses: [adjunct, preposition]
    confines: true
    example: Tom left? with no money↓.

  # ---- Coordination
  but not:
    words: [but (not), but (no), but (also)]
    uses: [coordinator]
    scope: multiplicative
    example: Tom owns a dog↑ but no cat↓.
  but:
    words: [but]
    uses: [coordinator]
    scope: multiplicative
    when: {between nouns: {sentence: unknown}, negated: {object: "down?"}}
    reason: between noun phrases it makes an exception, and after a negative a correction
    example: Tom sang↑ but nobody danced↓.
  but as a preposition:
    words: [but]
    uses: [object]
    sentence: unknown
    reason: between noun phrases it makes an exception
    example: Every student? but Tom sang?.
  as well as:
    words: [as well as]
    uses: [coordinator]
    when: {negated: {sentence: unknown}}
    reason: after a negative it is usually a comparison
    example: Tom does not speak French? as well as Mary.
  and:
    words: [and, "&", ";", plus]
    uses: [coordinator]
    scope: multiplicative
    example: No dog barked↓ and howled↓.
  or:
    words: [or, and/or]
    uses: [coordinator]
    scope: additive
    example: No dog barked↓ or howled↓.
  colon:
    words: [":"]
    uses: [coordinator]
    object: unknown
    reason: what follows it may only spell out a lie, a fear or a rule
    example: "This is false: Tom owns? a dog?."
  so:
    words: [so, yet, then, "--", "—", "–"]
    uses: [coordinator]
    when: {embedded: {object: unknown}}
    reason: what follows it may lie outside the operators above
    example: Tom sang↑, so a dog barked↑.
  list:
    words: [","]
    uses: [coordinator]
    before: [and, or]
    example: Tom never buys apples↓, pears↓ or plums↓.
  apposition:
    words: [","]
    uses: [coordinator]
    when: {embedded: {object: unknown}}
    reason: an apposition escapes the operators above it
    example: Nobody met Tom, a doctor?.
  floating quantifier:
    words: [all, each]
    uses: [modifier]
    unless: [is, was, "'s", not, never]
    floats: true
    example: The dogs↓ all barked↑.

  # ---- Conditions and other subordinators
  if:
    words: [if, whenever, wherever, every time, each time, any time, anytime, provided, provided that, providing that,
      in the event that, on condition that, on the condition that]
    uses: [clause, verb phrase, predicate]
    complement: down
    condition: true
    example: If a dog↓ barks↓, Tom wakes↑.
  inverted condition:
    words: [had, should, were]
    uses: [inverted]
    first: true
    clause: down
    object: morphism
    complement: morphism
    predicate: morphism
    condition: true
    example: Had Tom bought↓ a dog↓, Mary would be happy↑.
  doubtful inversion:
    words: [had, should, were]
    first: true
    sentence: unknown
    reason: it may open a condition or a question
    example: Had a great time? at a party?.
  time:
    words: [time]
    uses: [clause]
    complement: morphism
    restrictive: true
    example: Tom smiles↑ every time Mary sings↓.
  assuming:
    words: [assuming, supposing, presuming, providing]
    uses: [clause]
    complement: down?
    reason: it may state a condition, or tell what someone thought
    example: Tom will sing, assuming Ann owns? a dog?.
  by doing:
    words: [by]
    uses: [gerund]
    first: true
    complement: down?
    reason: it may state a condition, or tell how something was done
    example: By using? a coupon?, you accept the terms.
  unless:
    words: [unless]
    uses: [clause, verb phrase, predicate]
    complement: up
    condition: true
    example: Tom will not sing↓ unless a girl↑ dances↑.
  before any:
    words: [before]
    uses: [clause, gerund]
    before: [any, anyone, anybody, anything, ever]
    complement: down
    example: Tom left↑ before any dog↓ barked↓.
  before:
    words: [before]
    uses: [clause, gerund]
    complement: down?
    reason: it may refer to an event that took place, which a narrower one need not have
    example: Tom left↑ before a dog? barked?.
  when:
    words: [when, as long as, so long as, once]
    uses: [adjunct]
    complement: down?
    condition: true
    reason: it may state a condition, or refer to one occasion
    example: Tom smiled↑ when a dog? barked?.
  purpose:
    words: [to, in order to, in order, so as to, so as]
    uses: [purpose]
    complement: up
    purpose: true
    reason: it may say what something is needed for, lie outside a negation, or belong to another word
    example: You must sign a form in order to buy a car?.
  until:
    words: [until, till, anymore, any more, any longer, again, just, simply]
    uses: [adverb, adjunct]
    object: unknown
    when: {flipped: {sentence: unknown}}
    reason: it presupposes something, and a presupposition escapes negation
    example: Tom does not smoke? anymore.
  relative:
    words: [that, who, whom, which]
    uses: [relative]
    complement: morphism
    restrictive: true
    example: Every dog↓ that chased↑ no cat↑ barked↑.
  non-restrictive relative:
    words: [", who", ", whom", ", which"]
    uses: [relative]
    complement: morphism
    when: {embedded: {complement: unknown}}
    reason: a non-restrictive clause escapes the operators above it
    example: Nobody met Tom, who owns? a dog?.
  where:
    words: [where]
    uses: [postmodifier]
    complement: morphism
    restrictive: true
    when: {embedded: {complement: unknown}}
    reason: a non-restrictive clause escapes the operators above it
    example: Tom bought a house where a poet↑ lived↑.
  whose:
    words: [whose]
    uses: [relative]
    noun: unknown
    complement: morphism
    restrictive: true
    reason: a possessive presupposes its noun
    example: Every girl↓ whose dog? barked↓ smiled↑.
  that:
    words: [that]
    uses: [clause]
    complement: morphism
    example: Tom said that a dog↑ barked↑.

  # ---- Auxiliaries. What other verbs and adjectives do is in their lexical entries
  have to:
    verbs: [have (to), be (to), get (to)]
    words: [used, going, gonna]
    uses: [auxiliary]
    complement: up
    auxiliary: true
    example: Tom has to buy↑ a car↑.
  auxiliary:
    verbs: [be, have, do, get]
    words: [to]
    uses: [auxiliary]
    complement: morphism
    auxiliary: true
    example: Tom has bought↑ a car↑.
  must:
    words: [must, shall, should, will, would, ought]
    uses: [auxiliary]
    complement: multiplicative
    over_not: multiplicative
    auxiliary: true
    example: You must not sell↓ a car↓.
  may:
    words: [may, might]
    uses: [auxiliary]
    complement: additive
    over_not: up
    auxiliary: true
    example: You may not upload↓ viruses↓.
  can:
    words: [can, could]
    uses: [auxiliary]
    complement: additive
    auxiliary: true
    example: Tom can buy↑ a car↑.
  inverted auxiliary:
    verbs: [be, have, do]
    words: [can, could, may, might, must, shall, should, will, would]
    uses: [inverted]
    object: morphism
    complement: up
    predicate: up
    example: Under no circumstances may you feed↓ a dog↓.
  specifying:
    verbs: [be (that)]
    uses: [clause]
    after: [truth, fact, reality, news, result, outcome, upshot]  # not "the myth", "the problem", "what he denies"
    complement: up
    when: {embedded: {complement: unknown}}
    reason: under another operator, it may only deny that this is the point
    example: The truth is that a dog↑ barked↑.
  home:
    verbs: [stay (home), go (home), come (home), return (home), arrive (home)]
    uses: [object]
    object: morphism
    example: Tom stayed home↑ because it rained↑.
  copula:
    verbs: [be]
    uses: [verb]
    predicate: morphism
    copula: true
    example: Tom is a doctor↑.

  # ---- Words that reach a complement wherever it is attached
  the case:
    words: [the case (that)]
    after: [be]
    marker: that
    complement: morphism
    example: It is not the case that Tom owns↓ a dog↓.
  false claim:
    words: &claims [the claim (that), the statement (that), the allegation (that), the assertion (that),
      the idea (that), the belief (that), the rumour (that), the rumor (that), the report (that), the suggestion (that)]
    first: true
    ends: [is false, was false, is untrue, was untrue, is not true, was not true]
    marker: that
    complement: anti-morphism
    example: The statement that Tom owns↓ a dog↓ is false.
  true claim:
    words: *claims
    first: true
    ends: [is true, was true]
    marker: that
    complement: morphism
    example: The statement that Tom owns↑ a dog↑ is true.
  yet to:
    words: [yet (to)]
    after: [have, be]
    marker: to
    complement: anti-additive
    negative: true
    example: Tom has yet to buy↓ a car↓.
  prevent:
    verbs: [prevent, prohibit, keep, stop, ban, bar, forbid, refrain, abstain, preclude, exempt]
    uses: [verb]
    marker: from
    complement: anti-additive
    negative: true
    generic_object: true
    example: Tom prevented Mary from buying↓ a car↓.
  too:
    words: [too]
    uses: [degree]
    marker: to
    complement: down
    predicate: up
    between: unknown
    negative: true
    reason: it compares a degree with a standard that changes with the words
    example: Tom is too young to drive↓ a car↓.

  # ---- Degree and focus
  superlative:
    words: [<superlative>, <ordinal>, most, least]
    uses: [modifier, determiner]
    head: unknown
    reason: the first or the biggest of one set need not be so in another
    example: Tom bought↑ a second car?.
  more often:
    words: [more often, less often, most often, more frequently, less frequently, most frequently, more commonly,
      less commonly, most commonly]
    uses: [adverb]
    clause: unknown
    reason: a comparison may come out otherwise on another scale or in another set
    example: Old patients? more often had symptoms?.
  comparative adverb:
    words: [<comparative>, <er>]
    uses: [adverb, adjunct]
    before: [than]
    scope: unknown
    reason: a comparison may come out otherwise on another scale or in another set
    example: Tom↑ does not eat fish? more quickly than Mary.
  equative adverb:
    words: [as, so]
    uses: [adverb]
    before: [as]
    scope: unknown
    reason: a comparison may come out otherwise on another scale or in another set
    example: Tom↑ does not sing songs? as beautifully as Mary.
  merged equative:
    words: [as often as, as fast as, as quickly as, as hard as]
    sentence: unknown
    reason: a comparison may come out otherwise on another scale or in another set
    example: Tom does not eat fish? as often as Mary.
  than any:
    words: [than (any), than (anyone), than (anybody), than (anything), than (every), than (everyone), than (all),
      than (each)]
    uses: [object]
    object: up
    ungoverned: true
    unless: [combined, together, altogether, collectively, "'s"]
    when: {embedded: {object: unknown}}
    reason: under another operator, "than any" may mean "than some" or "than every"
    example: John is taller than any student↓.
  comparative:
    words: [<comparative>]
    uses: [modifier, determiner, adjunct]
    head: unknown
    reason: a comparison may come out otherwise on another scale or in another set
    example: Tom runs? faster than Mary.
  comparative without tags:
    words: [<er>]
    uses: [modifier, determiner, adjunct]
    before: [than]
    head: unknown
    reason: a comparison may come out otherwise on another scale or in another set
    example: Tom bought↑ a bigger car? than Mary.
  almost:
    words: [almost, nearly, practically, virtually, only, merely, solely, exclusively, enough, allegedly,
      supposedly, mostly, mainly, approximately, roughly, exactly]
    uses: [modifier]
    scope: unknown
    reason: it says that something holds and that something stronger does not
    example: Tom almost hit? a dog?.
  about:
    words: [about, around, under]
    uses: [degree, predeterminer]
    scope: nonmonotone?
    reason: speakers disagree on whether it sets an upper limit
    example: About twenty dogs? barked?.
  too much:
    words: [too]
    uses: [degree]
    scope: unknown
    reason: it compares a degree with a standard that changes with the words
    example: Tom is too tired?.

  # ---- The last resort: an operator whose category fits none of its entries
  unrecognised:
    words: ["no", not, never, none, nobody, nothing, nowhere, neither, nor, without, few, fewer, hardly,
      scarcely, rarely, seldom, if, unless, whenever, every, only, at most, less than, fewer than, cannot, dont,
      doesnt, didnt, isnt, arent, wasnt, werent, cant, couldnt, wont, wouldnt, havent, hasnt, shouldnt]
    sentence: unknown
    reason: an operator is used in a way that the table does not list
    example: Tom does not sing?, nor does Mary dance?.

# With --strawson, these come first. Their marks hold wherever the new sentence's presuppositions do.
strawson:
  only:
    words: [only]
    uses: [determiner, predeterminer]
    noun: up
    scope: down
    example: Only dogs↑ ate↓ meat↓.
  sorry:
    verbs: [regret]
    words: [sorry, surprised, amazed, astonished, shocked]
    uses: [clause, gerund]
    complement: down
    example: Tom regrets that Mary bought↓ a car↓.
  sorry that:
    words: [sorry, surprised, amazed, astonished, shocked]
    uses: [verb]
    marker: that
    complement: down
    example: Tom is sorry that Mary bought↓ a car↓.
  the superlative:
    words: [the <superlative>, the only]
    after: [be]
    uses: [determiner]
    noun: down
    scope: morphism
    example: Tom is the tallest student↓.
  definite:
    words: [the, these, those, my, your, his, her, its, our, their, both]
    uses: [determiner]
    noun: unknown
    scope: morphism
    reach: none
    when: {one referent: {noun: up}, plural: {noun: down}, floated: {noun: down}}
    reason: a definite presupposes its noun and picks out one thing, which another noun may not
    example: The dogs↓ chased the cat↑.
