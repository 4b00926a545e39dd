# Frames put a sentence under further operators, for recipes that ask for depth.
#
# A frame is written about the sentence "he slept". Its "he" stands for a sentence's subject, and its form of "sleep"
# for the verb phrase. {name} is one of the list of that name in fillers.yaml, and {this|that} one of the two.
#
#   flips    how often it flips the verb phrase; a filled frame that is parsed otherwise is not used
#   needs    features of monogen/rewrite/features.py that must all hold; `unless`, of which none may
#   weight   its chance among the frames that fit (1 if not given)
#   stiff    used only where a recipe asks for more than two flips, and frames are stacked
#
# Stacked frames are taken one from each kind, in the order of this file. A relative clause ends at the frame's verb
# and a condition at its comma, so that every phrase has one attachment and the operators one order.

# The twins that may be framed too.
inner twins: negation determiner verb
# A sentence with one of these takes no frame: the frame might end early, or not simply deny or suppose it.
resisting: ", ; : - – — but so because if unless must may might shall should ought 'd got please wish hope think"

frames:
  verb:
    - &act {text: "He {left|went home|came back} without sleeping.", flips: 1, weight: 2, unless: negative,
       needs: past deliberate deniable given_subject}
    - {<<: *act, text: "He {never left|didn't leave|never went home|couldn't leave} without sleeping.", flips: 2, weight: 3,
       needs: past deliberate deniable given_subject timeless}
    - {<<: *act, text: "He {refused|declined} to sleep."}
    - {<<: *act, text: "He {forgot|neglected|failed} to sleep.", weight: 1}
    - {<<: *act, text: "He {never|rarely} {failed|forgot|refused} to sleep.", flips: 2,
       needs: past deliberate deniable given_subject timeless}
    - {<<: *act, text: "He didn't {fail|forget|refuse} to sleep.", flips: 2, weight: 1}
    - {<<: *act, text: "He denied sleeping.", weight: 1.5}
    - {<<: *act, text: "He avoided sleeping.", weight: 1}
    - {<<: *act, text: "He {felt|seemed} too {tired|nervous|weak|shy} to sleep.", weight: 1.5}
    - {<<: *act, text: "He {rarely|seldom|hardly ever} slept.", needs: past deniable given_subject timeless}
    - {<<: *act, text: "He managed to sleep.", flips: 0, weight: 0.5}

  subject:
    - &someone {text: "{Few|Very few|Not many} {people} slept.", flips: 1, weight: 2, unless: negative,
       needs: replaceable repeatable plain}
    - {<<: *someone, text: "{No|Neither} {person} slept.", needs: replaceable deniable}
    - {<<: *someone, text: "{None|Neither} of the {people} slept.", needs: replaceable deniable}
    - {<<: *someone, text: "Not {all|all the} {people} slept.", weight: 1}
    - {<<: *someone, text: "Not every {person} slept.", weight: 1}
    - {<<: *someone, text: "At most {number} {people} slept.", weight: 2.5}
    - {<<: *someone, text: "{Fewer than|No more than|Less than} {number} {people} slept.", weight: 2.5}
    - {<<: *someone, text: "{At least|More than|No fewer than} {number} {people} slept.", flips: 0, unless: ""}
    - {<<: *someone, text: "{Some|Several|Many|Most|All the|A few|Both} {people} slept.", flips: 0, weight: 3}
    - {<<: *someone, text: "{Every|Each} {person} slept.", flips: 0, weight: 1}
    - {<<: *someone, text: "{A|The} {person} who {did not} slept.", flips: 0, weight: 2}
    - {<<: *someone, text: "{Some|Several} {people} without {thing} slept.", flips: 0, weight: 1}

  restrictor:
    - &anyone {text: "{Every|Each} {person} who slept {did}.", flips: 1, weight: 3, needs: replaceable repeatable plain past}
    - {<<: *anyone, text: "{Everyone|Everybody} who slept {did}.", weight: 2, needs: replaceable repeatable plain}
    - {<<: *anyone, text: "All the {people} who slept {did}.", weight: 2, needs: replaceable repeatable plain}
    - {<<: *anyone, text: "Anyone who slept {must do}.", weight: 2, needs: replaceable repeatable plain}
    - {<<: *anyone, text: "{No one|Nobody} who slept {did}.", weight: 2, needs: replaceable repeatable plain}
    - {<<: *anyone, text: "No {person} who slept {did}.", weight: 1, needs: replaceable repeatable plain}
    - {<<: *anyone, text: "{At most|Fewer than} {number} {people} who slept {did}.", weight: 1.5,
       needs: replaceable repeatable plain}
    - {<<: *anyone, text: "Not {everyone|everybody} who slept {did}.", flips: 0, weight: 1, unless: negative}
    - {<<: *anyone, text: "Not every {person} who slept {did}.", flips: 0, weight: 0.5, unless: negative}
    - {<<: *anyone, text: "{Some|Several} {people} who slept {did}.", flips: 0, weight: 1.5,
       needs: replaceable repeatable plain}
    - {<<: *anyone, text: "{At least|More than} {number} {people} who slept {did}.", flips: 0, weight: 1,
       needs: replaceable repeatable plain}
    - {<<: *anyone, text: "{Some|Several} {people} who slept {did not}.", flips: 0, weight: 1.5, unless: negative}

  embedding:
    - &report {text: "{I|We} doubt that he slept.", flips: 1, weight: 1.5,
       needs: doubtable plain given_subject, unless: negative}
    - {<<: *report, text: "{name} {denies|denied|doubts} that he slept."}
    - {<<: *report, text: "Nobody {doubts|denies} that he slept.", flips: 2, weight: 1}
    - {<<: *report, text: "{name} {did not}, but he slept.", flips: 0}
    - {text: "It is not true that he slept.", flips: 1, needs: plain, stiff: true}
    - {text: "It is false that he slept.", flips: 1, weight: 3, needs: plain, stiff: true}
    - {text: "It is true that he slept.", flips: 0, needs: plain, stiff: true}

  condition:
    - {text: "If he slept, {result}.", flips: 1, weight: 5, needs: plain}
    - {text: "If he slept, {denied result}.", flips: 1, weight: 2, needs: plain}
    - {text: "Unless he slept, {result}.", flips: 0, needs: plain, unless: negative}
