# Word lists that operators.yaml and the polarity calculator refer to.

# Read before anything is matched.
spellings:
  "n't": not
  nt: not
  noone: no one
  no-one: no one
  ca: can
  wo: will
  sha: shall
  "'ll": will
  "'d": would
  ai: is

# Forms that neither a suffix nor resources/lexicon/inflections.tsv gives.
irregular:
  be: [am, is, are, was, were, been, "'m", "'re", "'s"]
  have: [has, had, "'ve"]
  forbid: [forbade, forbidden]
  get: [got, gotten]
  learn: [learnt]
  prove: [proven]
  wake: [woken]
  bear: [borne]
  hew: [hewn]
  dive: [dove]

classes:
  number:
    spelling: '\d[\d,.]*|((one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|dozen|hundred|thousand|million|billion)-?)+'
  year:
    spelling: '(1[5-9]|20)\d\d'
  digits:
    spelling: '\d[\d,.]*'
  definite:
    words: [the, this, that, these, those, my, your, his, her, its, our, their]
  possessive:
    words: [my, your, his, her, its, our, their]
  unit:
    words: [seconds, minute, minutes, hour, hours, day, days, week, weeks, month, months, year, years, decade,
      decades, century, centuries, times, inch, inches, feet, yards, mile, miles, meter, meters, metre, metres,
      centimeters, centimetres, kilometer, kilometers, kilometre, kilometres, km, gram, grams, kilo, kilos,
      kilogram, kilograms, kg, pound, pounds, ton, tons, ounce, ounces, liter, liters, litre, litres, gallon,
      gallons, degrees, cent, cents, dollar, dollars, euro, euros, yen, acres]
    semtags: [UOM]
  whole:  # "all my life" is the whole of one thing, not each of several
    words: [life, lives, time]
  superlative:
    words: [best, worst, favorite, favourite, main]
    spelling: '(?!(dis)?honest|(im)?modest|earnest|.*west$|forest|interest|contest|protest|harvest|request|.?.?.est$)\w+est'
    pos: [JJS, RBS]
  ordinal:
    words: [first, second, third, last, next, final, previous]
    spelling: '\d+(st|nd|rd|th)|(\w+-)?(four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|\w+tie|hundred)th'
    semtags: [ORD]
  comparative:
    words: [more, less, better, worse]
    semtags: [MOR, LES]
    pos: [JJR, RBR]
  er:
    spelling: '(?!(und|aft|ov|(when|where|how|for|n)?ev|oth|rath|n?eith|wheth|togeth)er$)\w{2,}er'

  # The calculator itself asks for the classes below.
  verb:
    semtags: [EXS, ENS, EPS, EFS, EXG, EXT, EXV, ENG, EPG, ENT, EPT]
    pos: [VB, VBD, VBG, VBN, VBP, VBZ]
  pause:
    words: [",", ";", ":"]
  announcing:  # what follows it may only spell out a lie, a fear or a rule
    words: [":"]
  particle:  # after a verb, and with no object of its own, it makes another verb
    words: [up, down, out, off, away, back, over, aside, apart, forth]
  particle or preposition:  # it does so only where the two have an entry
    words: [in, on, about, across, ahead, along, around, round, behind, by, forward, through, together, under]
  relational:  # a quantifier after it takes scope over the noun: "a friend of nobody"
    words: [of]
  auxiliary:
    words: [be, am, is, are, was, were, being, "'m", "'re", "'s", have, has, had, having, "'ve", do, does, did, need, dare]
  modal:
    words: [can, could, may, might, must, shall, should, will, would, ought, used]
  free modal:  # it states no requirement
    words: [can, could, may, might, will, would]
  # By form alone: a tagger that takes "climb" for a past tense would hide a generic.
  past:
    words: [arose, awoke, bled, bred, clung, crept, dealt, dreamt, flung, forbade, foresaw, knelt,
      leapt, learnt, misled, mistook, overcame, overheard, overslept, overtook, rebuilt, rewrote, shrank, slew,
      smelt, sped, spilt, spoilt, sprang, spun, stank, strode, strove, swung, underwent, undertook, upheld, withdrew,
      wove, was, were, did, had, ate, became, began, bent, bit, blew, bought, broke, brought, built, burnt, came,
      caught, chose, drank, drew, drove, dug, fed, fell, felt, fled, flew, forgave, forgot, fought, found, froze,
      gave, got, grew, heard, held, hid, hung, kept, knew, laid, led, left, lent, lit, lost, made, meant, met,
      paid, ran, rang, rode, rose, said, sang, sank, sat, saw, sent, shook, shone, shot, slept, slid, sold, sought,
      spat, spent, spoke, stole, stood, struck, stuck, stung, swam, swept, swore, taught, thought, threw, told,
      took, tore, understood, went, wept, woke, won, wore, wrote]
    spelling: '(?!\w*eed$|shed$|embed$)\w{2,}ed|(dis)?agreed|freed'
  name:
    semtags: [PER, GPE, GEO, ORG, ART, HAP, NTH, LIT, CTC, URL, DOW, MOY, YOC, DOM, CLO, PRO]
    pos: [NNP, NNPS]
  # "with no girl" denies the dancing, where "with no money" does not deny the leaving.
  company:
    spelling: '\w*(man|men|ist|ician|student)s?|(?!.*(water|answer|paper|power|dinner|supper|danger|error|sweater|cover|shelter|butter|order|number|letter|anger|color|humor|favor|honor|ther|daughter|sister|offer|computer|filter|meter|door|floor))\w{2,}(er|or)s?|(boy|girl|kid|guy|guest|nurse|pilot|poet|chef|cook|clerk|judge|king|queen|prince|athlete|critic|animal|dog|cat|kitten|horse|cow|pig|goat|bird|duck|rat|rabbit|bear|lion|monkey|donkey|frog|snake|poodle)s?'
    words: [nobody, no one, one, person, people, lady, ladies, coach, thief, puppy, sheep, fish, mouse, mice, fox, foxes,
      wolf, wolves]
  plural:
    spelling: '.*(s|men|people|children)'
    pos: [NNS, NNPS]
  # Plurals and mass nouns. At the start of a sentence they may be common nouns, whatever their capital and tags.
  kind:
    spelling: '\w+(s|men|ing|tion|ity|ism|ment|ence|ship|fish|ogy)'
    words: [people, fish, children, mice, geese, teeth, feet, cattle, sheep, deer, police, air, alcohol, art, beef, beer,
      blood, bread, butter, cheese, chocolate, coal, coffee, corn, cotton, death, fear, fire, food, fruit, furniture,
      gold, health, history, honey, hope, ice, iron, juice, knowledge, life, light, love, man, meat, milk, money,
      music, nature, oil, oxygen, pain, paper, peace, plastic, pork, power, rain, rice, salt, sand, silver, sleep,
      smoke, snow, soup, steel, sugar, tea, time, tobacco, traffic, truth, war, water, wealth, wheat, wine, wood,
      wool, work]

# What happens where no word is responsible. All but the first two make a mark unknown.
constructions:
  reduced relative: {complement: morphism, restrictive: true}
  non-restrictive phrase:
    complement: morphism
    object: morphism
    when: {embedded: {complement: unknown, object: unknown}}
    reason: a phrase set off by a comma escapes the operators above it
  change of type:
    complement: unknown
    object: unknown
    reason: a phrase used as another kind of phrase, such as a purpose clause or a gerund, may be read many ways
  question: {reason: a question entails nothing}
  part of one thing: {reason: '"all of the apple" presupposes one apple, and counts its parts'}
  quotation: {reason: quoted words cannot be swapped for others}
  generic: {reason: 'it may speak of the kind, as in "Dogs bark", which allows exceptions'}
  appositive: {reason: what is added to a name or a pronoun does not restrict it and escapes the operators above}
  attachment: {reason: it may attach above or below an operator}
  adverb before an operator: {reason: it stands before an operator and may lie inside or outside its scope}
  fronted quantifier: {reason: a fronted quantifier may or may not reach the rest of the clause}
  negative adjunct: {reason: '"left with no money" says that he left, and "danced with no girl" need not'}
  shared word: {reason: it is shared by phrases that give it different polarities}
  aside: {reason: what stands in brackets or between dashes may bear on the sentence in many ways}
  unsure attachment: {reason: "the parser is unsure what the phrase belongs to, and the marks there differ"}
  # The reasons for what lexical entries say, or leave unsaid.
  unlisted: {reason: 'no entry says that "{word}" passes a mark to its {slot}'}
  unsafe: {reason: 'neither a more general nor a more specific {slot} is safe after "{word}"'}
  of the whole: {reason: '"{word}" may be said of a kind or a total, and not of each member'}
  particular: {reason: '"{word}" is negative about a kind of thing, and need not be about a particular one'}
  presupposed: {reason: 'it presupposes what it takes, and a presupposition escapes the operators above'}
  privative: {reason: what it describes is not simply one of the noun's things}
  quantity: {reason: 'it counts, ranks or compares, and may come out otherwise in another set'}
  total: {reason: 'without a determiner it names a total, and "food prices" are not some of "prices"'}
  amount: {reason: 'it names an amount, which may be an upper limit or an exact one'}
  frame: {reason: the claim need not hold without it or with other words under it}
  unlisted determiner: {reason: the determiner is not listed as an operator}
  unknown rule: {reason: no known rule combines these categories}
  close analyses: {reason: the parser's best analyses disagree here}
  no derivation: {reason: the sentence could not be analysed}

# What a reason calls each slot of a lexical entry. Any other slot is a preposition.
slots:
  object: object
  clause: clause
  infinitive: infinitive
  gerund: verb in -ing
  bare: verb phrase
  predicate: adjective
  scope: scope
