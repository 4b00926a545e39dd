# Frames for recipes that ask for depth. A sentence, or one of its inner twins, takes at most one frame of each layer,
# in this order. A relative clause ends at the frame's verb and a condition at its comma, so that every phrase has one
# attachment and the operators one order.
inner twins: negation determiner verb
# A sentence with one of these takes no frame: the frame might end early, or not simply deny or suppose it.
resisting: ", ; : - – — but so because if unless must may might shall should ought 'd got please wish hope think"

# A frame is a tree of words, of which _ is the sentence. With a number after it, _ is the sentence's verb phrase, which
# agrees with the frame's subject. A list of one makes a noun a noun phrase. `needs` are features, as in twins.yaml.
layers:
  - kind: restrictor
    chance: 0.7
    needs: replaceable repeatable plain
    frames:
      - [[[ONE, [PERSON, [who, _]]], DID], singular]
      - [[[ONE, [PERSON, [who, _]]], DID], singular]
      - [[[MANY, [PEOPLE, [who, _]]], DID], plural]
      - [[[[[BOUND, NUMBER], [PEOPLE, [who, _]]]], DID], plural]
      - [[[[[BOUND, NUMBER], [PEOPLE, [who, _]]]], DID], plural]
      - [[[[[BOUND, NUMBER], PEOPLE]], _], plural]
  - kind: embedding
    chance: 0.55
    needs: plain
    frames:
      - [[it, [[is, not], ["true", [that, _]]]]]
      - [[it, [is, ["false", [that, _]]]]]
      - [[it, [is, ["false", [that, _]]]]]
      - [[it, [is, ["true", [that, _]]]]]
  - kind: condition
    chance: 0.5
    needs: plain
    frames:
      - [[[[if, _], ","], RESULT]]

choices:
  ONE: [every, every, "no", "no", each]
  MANY: [some, some, all, "no"]
  BOUND: [at most, at most, fewer than, fewer than, more than, at least]
  NUMBER: [three, four, five, ten]
  PERSON: [student, guest, teacher, visitor, employee, neighbor]
  PEOPLE: [students, guests, teachers, visitors, employees, neighbors]
  DID: [got a letter, signed the form, came to the meeting, answered the survey]
  RESULT: [Sam wins the bet, the report needs a new chapter, the committee will meet on Monday]

# Each word's category and tag.
words:
  {every: &determiner np/n DT, each: *determiner, "no": *determiner, some: *determiner, all: *determiner,
   at most: &bound (n/n)/(n/n) RB, fewer than: *bound, more than: *bound, at least: *bound,
   three: &number n/n CD, four: *number, five: *number, ten: *number,
   student: &one n NN, guest: *one, teacher: *one, visitor: *one, employee: *one, neighbor: *one,
   students: &many n NNS, guests: *many, teachers: *many, visitors: *many, employees: *many, neighbors: *many,
   got a letter: &did 's:dcl\np VBD', signed the form: *did, came to the meeting: *did, answered the survey: *did,
   Sam wins the bet: &result 's:dcl VBZ', the report needs a new chapter: *result,
   the committee will meet on Monday: *result,
   who: '(n\n)/(s:dcl\np) WP', it: np PRP, is: '(s:dcl\np)/(s:adj\np) VBZ', not: '(s\np)\(s\np) RB',
   "true": &adjective '(s:adj\np)/s:em JJ', "false": *adjective, that: 's:em/s:dcl IN', if: '(s/s)/s:dcl IN', ",": ", ,"}
