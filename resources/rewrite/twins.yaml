# The ways to put a clause under another operator, by kind of twin. A twin is marked afresh, and is used where it
# gives the edit another polarity.
#
#   move     a function of monogen/rewrite/moves.py, and `words` what it puts in
#   needs    features of monogen/rewrite/features.py that must all hold; `unless`, of which none may
#   weight   its chance among the moves that fit (1 if not given)
#   example  its test: a sentence, the word that is edited, and the twin

negation:
  - {move: negate, words: not, weight: 6, needs: brief asserted deniable given_subject, unless: negative in_subject,
     example: [Tom bought a red car., red, Tom didn't buy a red car.]}
  - {move: negate, words: never, weight: 1, needs: main everyday deniable given_subject timeless, unless: negative in_subject,
     example: [Tom bought a red car., red, Tom never bought a red car.]}
  - {move: affirm, weight: 6, needs: asserted everyday single, unless: licensing,
     example: [Tom didn't buy any red cars., red, Tom bought some red cars.]}

determiner:
  - {move: determine, words: "no", weight: 4, needs: indefinite possessed asserted deniable, unless: negative,
     example: [Tom has a red car., red, Tom has no red car.]}
  - {move: determine, words: "no", weight: 3, needs: indefinite in_subject missable main single deniable, unless: negative,
     example: [Some old dogs barked., old, No old dogs barked.]}
  - {move: determine, words: all, weight: 2, needs: some_subject in_subject main single, unless: negative universal,
     example: [Some old dogs barked., old, All old dogs barked.]}
  - {move: determine, words: some, weight: 3, needs: universal plural in_subject single, unless: negative,
     example: [All old dogs barked., old, Some old dogs barked.]}
  - {move: determine, words: most, needs: everyday some_subject in_subject main single, unless: negative,
     example: [Some old dogs barked., old, Most old dogs barked.]}
  - {move: determine, words: exactly one, weight: 6, needs: single_thing main everyday, unless: negative,
     example: [Tom bought a red car., red, Tom bought exactly one red car.]}
  - {move: determine subject, words: few, weight: 3, needs: everyday some_subject main single, unless: negative in_subject,
     example: [Some dogs barked loudly., loudly, Few dogs barked loudly.]}
  - {move: determine subject, words: "no", weight: 2, needs: some_subject missable main single deniable, unless: negative in_subject,
     example: [Some dogs barked loudly., loudly, No dogs barked loudly.]}
  - {move: determine subject, words: "no", weight: 4, needs: indefinite_subject missable main single deniable,
     unless: negative in_subject, example: [A dog barked loudly., loudly, No dog barked loudly.]}
  - {move: bound, words: fewer than, weight: 2, needs: main everyday single plain, unless: negative,
     example: [Tom bought five red cars., red, Tom bought fewer than five red cars.]}
  - {move: bound, words: at most, needs: main everyday single plain, unless: negative,
     example: [Tom bought five red cars., red, Tom bought at most five red cars.]}
  - {move: bound, words: exactly, weight: 4, needs: main everyday single plain, unless: negative,
     example: [Tom bought five red cars., red, Tom bought exactly five red cars.]}

verb:
  - {move: control, words: refuse, weight: 0.6, needs: everyday in_noun main past deliberate deniable given_subject,
     unless: negative in_subject, example: [Tom bought a red car., red, Tom refused to buy a red car.]}
  - {move: control, words: fail, weight: 1, needs: in_noun main past deliberate deniable given_subject,
     unless: negative in_subject, example: [Tom bought a red car., red, Tom failed to buy a red car.]}

subject:
  - {move: quantify, words: nobody, weight: 1.5, needs: main everyday single replaceable deniable repeatable, unless: negative,
     example: [Tom bought a red car., red, Nobody bought a red car.]}
  - {move: quantify, words: no one, needs: main everyday single replaceable deniable repeatable, unless: negative,
     example: [Tom bought a red car., red, No one bought a red car.]}
  - {move: quantify, words: few people, weight: 1.5, needs: main everyday single replaceable repeatable plain,
     unless: negative, example: [Tom owns a red car., red, Few people own a red car.]}
  - {move: quantify, words: not everyone, weight: 0.5, needs: in_noun main everyday single replaceable repeatable plain, unless: negative,
     example: [Tom owns a red car., red, Not everyone owns a red car.]}
  - {move: quantify, words: exactly two people, weight: 2, needs: in_noun main everyday single replaceable repeatable plain past deliberate,
     unless: negative, example: [Tom bought a red car., red, Exactly two people bought a red car.]}
  - {move: quantify, words: exactly one person, needs: in_noun past main everyday single replaceable repeatable plain deliberate,
     unless: negative, example: [Tom bought a red car., red, Exactly one person bought a red car.]}

restrictor:
  - {move: restrict, words: everyone, weight: 3, needs: main everyday single replaceable, unless: negative,
     example: [Tom sang loudly and danced., loudly, Everyone who sang loudly danced.]}

condition:
  - {move: suppose, words: if, weight: 6, needs: subordinate,
     example: [Tom smiles when Mary sings loudly., loudly, Tom smiles if Mary sings loudly.]}

embedding:
  - {move: embed, words: it is unlikely that, needs: doubtable report, unless: negative,
     example: [Tom bought a red car., red, It is unlikely that Tom bought a red car.]}
  - {move: embed, words: there is|exists no evidence that, needs: doubtable report, unless: negative everyday,
     example: [The council that the minister appointed in the spring has bought a large building., large,
       There is no evidence that the council that the minister appointed in the spring has bought a large building.]}
