# The ways to put a sentence's words under another operator. docs/pairs.md explains the fields and features.

# A word's category in the patterns below. word|name borrows another entry's, and ~ joins words into one token.
categories:
  s: s:dcl
  np: np
  n: n
  vp: s:dcl\np
  determiner: np/n
  predeterminer: np/np
  partitive: np/pp
  numeral: n/n
  bound: (n/n)/(n/n)
  transitive: (s:dcl\np)/np
  reporting: (s:dcl\np)/s:em
  telling: ((s:dcl\np)/s:em)/np
  you: np
  thinking: (s:dcl\np)/s:dcl
  bare_thinking: (s:b\np)/s:dcl
  control: (s:dcl\np)/(s:to\np)
  adjective: (s:adj\np)/s:em
  able: (s:adj\np)/(s:to\np)
  predicate: s:adj\np
  copula: (s:dcl\np)/(s:adj\np)
  bare_transitive: (s:b\np)/np
  bare_reporting: (s:b\np)/s:em
  bare_vp: s:b\np
  adverb: (s\np)/(s\np)
  gerund: s:ng\np
  gerund_verb: (s:dcl\np)/(s:ng\np)
  trailing: (s\s)/s:dcl
  "{clause}": s:dcl
  "{vp}": s:dcl\np
  "{base}": s:b\np
  "{gerund}": s:ng\np
  "{noun}": n
  "{number}": n/n
  "{person}": n
  "{people}": n
  ",": ","
  I: np
  we: np
  us: np
  them: np
  they: np
  it: np
  nobody: np
  no~one: np
  someone: np
  anyone: np
  everyone: np
  people: n
  help: n
  a: np/n
  the: np/n
  some: np/n
  "no": np/n
  every: np/n
  each: np/n
  all: np/n
  most: np/n
  few: n/n
  several: n/n
  many: n/n
  at~least: (n/n)/(n/n)
  at~most: (n/n)/(n/n)
  more~than: (n/n)/(n/n)
  fewer~than: (n/n)/(n/n)
  exactly: (n/n)/(n/n)
  none: np/pp
  of: pp/np
  not: np/np
  n't: (s\np)\(s\np)
  do: (s:dcl\np)/(s:b\np)
  did: (s:dcl\np)/(s:b\np)
  that: s:em/s:dcl
  here: np\np
  who: (np\np)/(s:dcl\np)
  who_n: (n\n)/(s:dcl\np)
  to: (s:to\np)/(s:b\np)
  too: ((s:adj\np)/(s:to\np))/(s:adj\np)
  without: ((s\np)\(s\np))/(s:ng\np)
  opener: s/s
  lacking: ((s\np)\(s\np))/np
  any: np/n
  if: (s/s)/s:dcl

# What {number} may be, when the source has no number of its own.
numbers: [three, three, four, five, six, ten]

# And what {person} and {people} may be.
people: [student, student, student, guest, teacher, tourist, worker, visitor, employee, neighbor]

# A sentence with little to edit gets one of these for its subject, and then that noun is edited.
stand_ins:
  needs: replaceable simple episode
  unless: negated sensitive speaker_inside you they state
  nouns: [artist, athlete, customer, doctor, driver, employee, engineer, farmer, lawyer, man, musician,
    officer, scientist, soldier, student, teacher, tourist, visitor, woman, worker, writer]

# Each kind has a share of the twins, conditions for all its moves, and the moves.
determiner:
  share: 3.0
  needs: noun
  moves:
    - {pattern: "a {noun}", number: singular, needs: countable, unless: number_edit plural_definite numbered described, weight: 3}
    - {pattern: "some {noun}", number: plural, needs: countable numerous, unless: number_edit, gives: closed, weight: 2}
    - {pattern: "some {noun}", needs: mass, gives: closed, weight: 3}
    - {pattern: "several {noun}", number: plural, needs: countable numerous, unless: number_edit, gives: closed}
    - {pattern: "a few {noun}", number: plural, needs: countable numerous, unless: number_edit, gives: closed}
    - {pattern: "at~least {number} {noun}", number: plural, needs: countable numerous, gives: closed}
    - {pattern: "more~than {number} {noun}", number: plural, needs: countable numerous, gives: closed}
    - {pattern: "no {noun}", number: plural, noun: down, scope: down, needs: countable numerous, unless: number_edit sensitive, gives: closed, licenses: true, weight: 1.5}
    - {pattern: "no {noun}", noun: down, scope: down, needs: takes_no, unless: number_edit sensitive, gives: negated, licenses: true, weight: 1.5}
    - {pattern: "at~most {number} {noun}", number: plural, noun: down, scope: down, needs: countable numerous, unless: sensitive some, gives: closed}
    - {pattern: "fewer~than {number} {noun}", number: plural, noun: down, scope: down, needs: countable numerous, unless: sensitive some, gives: closed}
    - {pattern: "few {noun}", number: plural, noun: unknown, scope: down, needs: countable numerous subject, unless: sensitive, gives: closed, licenses: true}
    - {pattern: "any {noun}", number: plural, negator: not, noun: down, needs: countable numerous negatable, unless: subject number_edit negated sensitive unnegated quantified_subject, gives: negated not, licenses: true, weight: 4}
    - {pattern: "some {noun}", number: plural, negator: not, needs: countable numerous negatable in_subject, unless: number_edit negated sensitive some, gives: closed, weight: 5}
    - {pattern: "several {noun}", number: plural, negator: not, needs: countable numerous negatable in_subject, unless: number_edit negated sensitive some, gives: closed, weight: 2}
    - {pattern: "at~least {number} {noun}", number: plural, negator: not, needs: countable numerous negatable in_subject, unless: number_edit negated sensitive some, gives: closed, weight: 0.5}
    - {pattern: "every {noun}", number: singular, noun: down, needs: countable exhaustible, unless: number_edit, gives: universal, weight: 2}
    - {pattern: "each {noun}", number: singular, noun: down, needs: countable exhaustible subject, unless: number_edit, gives: closed, weight: 0.5}
    - {pattern: "all|predeterminer the {noun}", number: plural, noun: down, needs: countable exhaustible, unless: number_edit same_number, gives: universal}
    - {pattern: "not every {noun}", number: singular, scope: down, needs: countable exhaustible subject, unless: number_edit sensitive some unnegated, gives: closed}
    - {pattern: "not all|predeterminer the {noun}", number: plural, scope: down, needs: countable exhaustible subject, unless: number_edit sensitive some unnegated, gives: closed, weight: 0.5}
    - {pattern: "most {noun}", number: plural, noun: nonmonotone, needs: countable exhaustible subject, unless: number_edit, gives: closed}
    - {pattern: "exactly {number} {noun}", number: plural, noun: nonmonotone, scope: nonmonotone, needs: countable numerous, unless: number_edit sensitive, gives: closed}

negation:
  share: 5.0
  unless: quantified_subject joined_subject
  moves:
    - {negator: not, scope: down, needs: negatable, unless: negated sensitive unnegated counted, gives: negated not, licenses: true, weight: 4}
    - {negator: never, scope: down, needs: takes_never, unless: counted negated sensitive unnegated timed universal in_subject, gives: negated, licenses: true, weight: 1.5}
    - {negator: rarely, scope: down, needs: habitual, unless: negated sensitive unnegated timed universal in_subject, gives: closed, licenses: true}
    - {negator: "", scope: down, needs: affirmable, unless: sensitive, gives: affirmed, weight: 4}

verb:
  share: 6.0
  needs: eventive past
  unless: negated sensitive quantified_subject
  moves:
    - {pattern: "refused|control to {base}", scope: down, needs: deliberate, unless: unnegated trailing, licenses: true, gives: closed}
    - {pattern: "failed|control to {base}", scope: down, needs: deliberate, unless: unnegated trailing, licenses: true, weight: 0.5}
    - {pattern: "denied|gerund_verb {gerund}", scope: down, unless: speaker unnegated trailing, licenses: true, gives: closed, weight: 0.3}
    - {pattern: "left|vp without {gerund}", scope: down, unless: unnegated trailing timed moving, licenses: true, weight: 3}
    - {pattern: "went~home|vp without {gerund}", scope: down, unless: unnegated trailing timed moving, licenses: true}
    - {pattern: "came~back|vp without {gerund}", scope: down, unless: unnegated trailing timed moving, licenses: true}
    - {pattern: "was|copula too tired|predicate to {base}", scope: down, needs: deliberate singular, unless: unnegated trailing, licenses: true, gives: closed, weight: 0.3}
    - {pattern: "was|copula too busy|predicate to {base}", scope: down, needs: deliberate singular, unless: unnegated trailing, licenses: true, gives: closed, weight: 0.3}
    - {pattern: "managed|control to {base}", needs: deliberate, unless: twinned trailing, gives: closed, weight: 0.5}
    - {pattern: "was|copula able|able to {base}", needs: deliberate singular, unless: twinned trailing, gives: closed, weight: 0.5}
    - {pattern: "did n't leave|bare_vp without {gerund}", unless: twinned unnegated trailing timed moving some, gives: closed, weight: 2}
    - {pattern: "never|adverb left|vp without {gerund}", unless: twinned unnegated trailing timed moving some, gives: closed}
    - {pattern: "{vp} without|lacking any help", needs: deliberate simple, unless: twinned trailing coordination same_number adjunct, gives: closed}
    - {pattern: "{vp} without telling~anyone|gerund", needs: deliberate simple, unless: twinned trailing coordination same_number adjunct, gives: closed}

subject:
  share: 6.0
  needs: replaceable
  unless: negated determined
  moves:
    - {pattern: "nobody {vp}", number: singular, scope: down, unless: unnegated sensitive state, licenses: true, gives: negated, weight: 2}
    - {pattern: "no~one {vp}", number: singular, scope: down, unless: unnegated sensitive state, licenses: true, gives: negated}
    - {pattern: "nobody here {vp}", number: singular, scope: down, unless: unnegated sensitive located, licenses: true, gives: negated}
    - {pattern: "someone here {vp}", number: singular, unless: twinned located, gives: closed, weight: 0.5}
    - {pattern: "nobody ever|adverb {vp}", number: singular, scope: down, needs: deliberate past, unless: unnegated sensitive timed twinned, licenses: true, gives: negated}
    - {pattern: "hardly|predeterminer anyone {vp}", number: singular, scope: down, needs: repeatable, unless: sensitive unnegated twinned, licenses: true, gives: closed, weight: 0.5}
    - {pattern: "not many people {vp}", number: plural, scope: down, needs: repeatable, unless: sensitive unnegated nominal twinned, licenses: true, gives: closed, weight: 1}
    - {pattern: "no {person} {vp}", number: singular, scope: down, needs: repeatable, unless: unnegated sensitive nominal, licenses: true, gives: negated, weight: 3}
    - {pattern: "every {person} {vp}", number: singular, needs: repeatable, unless: nominal twinned, gives: universal, weight: 5}
    - {pattern: "each {person} {vp}", number: singular, needs: repeatable, unless: nominal twinned, gives: closed}
    - {pattern: "all|predeterminer the {people} {vp}", number: plural, needs: repeatable, unless: nominal twinned, gives: closed, weight: 3}
    - {pattern: "less~than|bound {number} {people} {vp}", number: plural, scope: down, needs: repeatable, unless: sensitive nominal numbered, licenses: true, gives: closed, weight: 1}
    - {pattern: "no~more~than|bound {number} {people} {vp}", number: plural, scope: down, needs: repeatable, unless: sensitive nominal numbered unnegated, licenses: true, gives: closed, weight: 1}
    - {pattern: "all|partitive of us {vp}", number: plural, needs: repeatable, unless: speaker_inside nominal twinned, gives: closed}
    - {pattern: "none of us {vp}", number: plural, scope: down, unless: unnegated speaker_inside sensitive nominal, licenses: true, gives: negated, weight: 0.5}
    - {pattern: "none of them {vp}", number: plural, scope: down, unless: unnegated sensitive nominal, licenses: true, gives: negated, weight: 0.5}
    - {pattern: "someone {vp}", number: singular, unless: state twinned, gives: closed, weight: 1.5}
    - {pattern: "everyone {vp}", number: singular, needs: repeatable, unless: nominal twinned, gives: universal, weight: 2}
    - {pattern: "not everyone {vp}", number: singular, scope: down, needs: repeatable, unless: sensitive some unnegated twinned, gives: closed}
    - {pattern: "few people {vp}", number: plural, scope: down, needs: repeatable, unless: sensitive nominal, licenses: true, gives: closed, weight: 2}
    - {pattern: "few {people} {vp}", number: plural, scope: down, needs: repeatable, unless: sensitive nominal, licenses: true, gives: closed, weight: 1.5}
    - {pattern: "some {people} {vp}", number: plural, needs: repeatable, unless: nominal twinned, gives: closed}
    - {pattern: "many {people} {vp}", number: plural, needs: repeatable, unless: nominal twinned, gives: closed}
    - {pattern: "most {people} {vp}", number: plural, needs: repeatable, unless: nominal twinned, gives: closed}
    - {pattern: "no~fewer~than|bound {number} {people} {vp}", number: plural, needs: repeatable, unless: nominal twinned numbered, gives: closed}
    - {pattern: "few|partitive of us {vp}", number: plural, scope: down, needs: repeatable, unless: speaker_inside sensitive nominal, licenses: true, gives: closed, weight: 0.5}
    - {pattern: "a few people {vp}", number: plural, needs: repeatable, unless: nominal twinned, gives: closed}
    - {pattern: "some people {vp}", number: plural, needs: repeatable, unless: nominal twinned, gives: closed}
    - {pattern: "several people {vp}", number: plural, needs: repeatable, unless: nominal twinned, gives: closed, weight: 0.5}
    - {pattern: "many people {vp}", number: plural, needs: repeatable, unless: nominal twinned, gives: closed, weight: 0.5}
    - {pattern: "most people {vp}", number: plural, needs: repeatable, unless: nominal twinned, gives: closed}
    - {pattern: "most|partitive of us {vp}", number: plural, needs: repeatable, unless: speaker_inside nominal twinned, gives: closed, weight: 0.5}
    - {pattern: "at~least {number} people {vp}", number: plural, needs: repeatable, unless: nominal twinned numbered, gives: closed}
    - {pattern: "more~than {number} people {vp}", number: plural, needs: repeatable, unless: nominal twinned numbered, gives: closed}
    - {pattern: "at~most {number} people {vp}", number: plural, scope: down, needs: repeatable, unless: sensitive nominal numbered, licenses: true, gives: closed}
    - {pattern: "fewer~than {number} people {vp}", number: plural, scope: down, needs: repeatable, unless: sensitive nominal numbered, licenses: true, gives: closed}
    - {pattern: "exactly {number} people {vp}", number: plural, scope: nonmonotone, needs: repeatable, unless: sensitive nominal numbered twinned, gives: closed}
    - {pattern: "exactly {number} {people} {vp}", number: plural, scope: nonmonotone, needs: repeatable, unless: sensitive nominal numbered twinned, gives: closed, weight: 0.3}

restrictor:
  share: 3.5
  needs: replaceable simple
  unless: sensitive determined verb_changed future modal timed
  gives: closed
  moves:
    - {pattern: "everyone who {vp} raised~a~hand|vp", number: singular, scope: down, needs: repeatable, unless: progressive, licenses: true}
    - {pattern: "everyone who {vp} is~on~the~list|vp", number: singular, scope: down, needs: repeatable, licenses: true}
    - {pattern: "all|predeterminer the people who|who_n {vp} are~here|vp", number: plural, scope: down, needs: repeatable, unless: nominal progressive, licenses: true, weight: 0.5}
    - {pattern: "we talked~to|transitive everyone who {vp}", number: singular, scope: down, needs: repeatable, unless: speaker_inside, licenses: true}
    - {pattern: "I know|transitive everyone who {vp}", number: singular, scope: down, needs: repeatable, licenses: true, weight: 0.5}
    - {pattern: "I do n't know|bare_transitive anyone who {vp}", number: singular, scope: down, unless: unnegated, licenses: true, weight: 2}
    - {pattern: "I do n't know|bare_transitive anyone who ever|adverb {vp}", number: singular, scope: down, needs: deliberate past, unless: unnegated timed twinned, licenses: true}
    - {pattern: "every {person} who|who_n {vp} raised~a~hand|vp", number: singular, scope: down, needs: repeatable, unless: progressive nominal, licenses: true, weight: 1.5}
    - {pattern: "every {person} who|who_n {vp} is~on~the~list|vp", number: singular, scope: down, needs: repeatable, unless: nominal, licenses: true}
    - {pattern: "some {people} who|who_n {vp} are~here|vp", number: plural, needs: repeatable, unless: nominal progressive, weight: 0.5}
    - {pattern: "I know|transitive someone who {vp}", number: singular}
    - {pattern: "we talked~to|transitive someone who {vp}", number: singular, unless: speaker_inside}
    - {pattern: "someone who {vp} raised~a~hand|vp", number: singular, needs: repeatable, unless: progressive, weight: 0.3}
    - {pattern: "not everyone who {vp} is~on~the~list|vp", number: singular, needs: repeatable, unless: negated unnegated}
    - {pattern: "not everyone who {vp} raised~a~hand|vp", number: singular, needs: repeatable, unless: progressive negated unnegated, weight: 0.5}
    - {pattern: "most people who|who_n {vp} are~on~the~list|vp", number: plural, scope: nonmonotone, needs: repeatable, unless: nominal negated, weight: 0.5}

# A consequence that spoke of its condition ("I'll be surprised") would change its meaning along with it.
condition:
  share: 0.8
  needs: embeddable
  unless: speaker future modal
  moves:
    - {pattern: "if {clause} , I~win~our~bet|s", scope: down, licenses: true}
    - {pattern: "if {clause} , I~owe~you~ten~dollars|s", scope: down, licenses: true, weight: 0.5}
    - {pattern: "if {clause} , our~plans~must~change|s", scope: down, licenses: true}
    - {pattern: "if {clause} , we're~in~trouble|s", scope: down, licenses: true}
    - {pattern: "if {clause} , we~should~talk|s", scope: down, licenses: true, weight: 0.5}
    - {pattern: "if {clause} , then~I~was~wrong|s", scope: down, licenses: true}
    - {pattern: "if {clause} , you~owe~me~a~dollar|s", scope: down, unless: you, licenses: true, weight: 0.5}
    - {pattern: "if {clause} , I'll~buy~lunch|s", scope: down, licenses: true, weight: 0.5}
    - {pattern: "if {clause} , the~report~is~wrong|s", scope: down, licenses: true, weight: 0.5}
    - {pattern: "if {clause} , we'll~have~to~start~over|s", scope: down, licenses: true, weight: 0.5}
    - {pattern: "I'll~lose~my~bet|s if|trailing {clause}", scope: down, licenses: true}
    - {pattern: "if I'm~right|s , {clause}", unless: twinned}
    - {pattern: "if I'm~not~mistaken|s , {clause}", unless: twinned}
    - {pattern: "if I~remember~correctly|s , {clause}", needs: past, unless: twinned, weight: 0.5}
    - {pattern: "{clause} , if|trailing I'm~not~mistaken|s", unless: twinned, weight: 2}
    - {pattern: "{clause} , unless|trailing I'm~mistaken|s", unless: twinned}

embedding:
  share: 0.5
  needs: embeddable
  moves:
    - {pattern: "I doubt|reporting that {clause}", scope: down, unless: that speaker not unnegated, licenses: true, weight: 2}
    - {pattern: "I doubt|thinking {clause}", scope: down, unless: speaker negated unnegated, licenses: true}
    - {pattern: "it 's|copula not|n't true|adjective that {clause}", scope: down, unless: that unnegated, licenses: true, weight: 2}
    - {pattern: "it 's|copula unlikely|adjective that {clause}", scope: down, unless: that speaker not unnegated, licenses: true}
    - {pattern: "I do n't think|bare_thinking {clause}", scope: down, unless: speaker negated unnegated, licenses: true, weight: 1.5}
    - {pattern: "I do n't believe|bare_reporting that {clause}", scope: down, unless: that speaker negated unnegated, licenses: true, weight: 0.5}
    - {pattern: "I never|adverb said|reporting that {clause}", scope: down, unless: that negated coordination unnegated, licenses: true}
    - {pattern: "nobody said|reporting that {clause}", scope: down, unless: that negated coordination unnegated, licenses: true, weight: 0.5}
    - {pattern: "they deny|reporting that {clause}", scope: down, unless: that speaker negated unnegated they, licenses: true, weight: 0.3}
    - {pattern: "I think|thinking {clause}", unless: twinned, weight: 3}
    - {pattern: "I believe|thinking {clause}", unless: speaker twinned}
    - {pattern: "I hear|thinking {clause}", unless: speaker twinned coordination}
    - {pattern: "yes|opener , {clause}", unless: twinned negated coordination, weight: 2}
    - {pattern: "actually|opener , {clause}", unless: twinned coordination, weight: 2}
    - {pattern: "not~surprisingly|opener , {clause}", unless: twinned speaker coordination}
    - {pattern: "without~a~doubt|opener , {clause}", unless: twinned speaker}
    - {pattern: "believe~it~or~not|opener , {clause}", unless: twinned coordination, weight: 0.5}
    - {pattern: "maybe|opener {clause}", unless: twinned, weight: 2}
    - {pattern: "apparently|opener {clause}", unless: speaker twinned}
    - {pattern: "they say|reporting that {clause}", unless: that speaker twinned coordination they, weight: 0.5}
    - {pattern: "I told|telling you that {clause}", unless: that twinned coordination you, weight: 0.5}
    - {pattern: "I 'm|copula sure|adjective that {clause}", unless: that speaker twinned}
    - {pattern: "it 's|copula likely|adjective that {clause}", unless: that speaker twinned, weight: 0.5}
    - {pattern: "it 's|copula true|adjective that {clause}", unless: that twinned}
    - {pattern: "I do n't doubt|bare_reporting that {clause}", unless: that speaker negated twinned unnegated, weight: 2}
    - {pattern: "nobody doubts|reporting that {clause}", unless: that speaker negated twinned unnegated}
    - {pattern: "no~one denies|reporting that {clause}", unless: that speaker negated twinned unnegated coordination, weight: 0.5}
