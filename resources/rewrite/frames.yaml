# Frames put a sentence under further operators, for recipes that ask for depth.
#
# A frame is written about the sentence "he slept". Its "he" stands for a sentence's subject, and its form of "sleep"
# for the verb phrase. {name} is one of the list of that name in fillers.yaml, and {this|that} one of the two.
#
#   flips    how often it flips the verb phrase; a filled frame that is parsed otherwise is not used
#   needs    features of monogen/rewrite/features.py that must all hold; `unless`, of which none may
#   weight   its chance of being tried (1 if not given)
#   stiff    used only where a recipe asks for more than two flips, and frames are stacked
#
# Stacked frames are taken one from each kind, in the order of this file. A relative clause ends at the frame's verb
# and a condition at its comma, so that every phrase has one attachment and the operators one order.

# The twins that may be framed too.
inner twins: negation determiner verb
# A sentence with one of these takes no frame: the frame might end early, not simply deny or suppose it, or
# turn "anyone" from everyone into someone.
resisting: ", ; : - – — but so because if unless must may might shall should ought 'd got please wish hope think
  anyone anybody"
# Nor does one that has one of these with no negative over it.
free choice: any anything anywhere

frames:
  verb:
    - &act {text: "He {left|went home|came back} without sleeping.", flips: 1, weight: 2, unless: negative,
       needs: past deliberate deniable given_subject}
    - {<<: *act, text: "He {never left|didn't leave} without sleeping.", flips: 2, weight: 2,
       needs: past deliberate deniable given_subject timeless}
    - {<<: *act, text: "He {refused|declined} to sleep."}
    - {<<: *act, text: "He {forgot|neglected|failed} to sleep.", weight: 1}
    - {<<: *act, text: "He {never|rarely} {failed|forgot} to sleep.", flips: 2,
       needs: past deliberate deniable given_subject timeless}
    - {<<: *act, text: "He didn't {fail|forget} to sleep.", flips: 2, weight: 1}
    - {<<: *act, text: "He denied sleeping.", weight: 1.5}
    - {<<: *act, text: "He avoided sleeping.", weight: 1}
    - {<<: *act, text: "He {felt|seemed} too {tired|nervous|weak|shy} to sleep.", weight: 1.5}
    - {<<: *act, text: "He {rarely|seldom|hardly ever} slept.", needs: past deniable given_subject timeless}
    - {<<: *act, text: "He managed to sleep.", flips: 0, weight: 0.5}

  subject:
    - &someone {text: "{Few|Very few|Not many} {people} slept.", flips: 1, weight: 2, unless: negative,
       needs: personal repeatable plain}
    - {<<: *someone, text: "{No|Neither} {person} slept.", needs: personal deniable}
    - {<<: *someone, text: "{None|Neither} of the {people} slept.", needs: personal deniable}
    - {<<: *someone, text: "Not {all|all the} {people} slept.", weight: 1}
    - {<<: *someone, text: "Not every {person} slept.", weight: 1}
    - {<<: *someone, text: "At most {number} {people} slept.", weight: 2.5}
    - {<<: *someone, text: "{Fewer than|No more than} {number} {people} slept.", weight: 2.5}
    - {<<: *someone, text: "{At least|More than|No fewer than} {number} {people} slept.", flips: 0, unless: ""}
    - {<<: *someone, text: "Some {people} slept.", flips: 0}
    - {<<: *someone, text: "{Several|Many|Most|All the|A few|Both} {people} slept.", flips: 0}
    - {<<: *someone, text: "{Every|Each} {person} slept.", flips: 0, weight: 1}
    - {<<: *someone, text: "{A|The} {person} who {did not} slept.", flips: 0, weight: 2}
    - {<<: *someone, text: "{Some|Several} {people} without {thing} slept.", flips: 0, weight: 1}
    - &nobody {text: "{Nobody|No one|Few people} {left|went home} without sleeping.", flips: 2, weight: 2, unless: negative,
       needs: personal repeatable past deliberate deniable}
    - {<<: *nobody, text: "{No|Neither} {person} {refused|failed|forgot} to sleep."}
    - {<<: *nobody, text: "{At most|Fewer than} {number} {people} {refused|failed|forgot} to sleep."}

  restrictor:
    - &everyone {text: "{Every|Each} {person} who didn't sleep {did}.", flips: 2, weight: 3, unless: negative,
       needs: personal repeatable past deniable}
    - {<<: *everyone, text: "{Everyone|No one|Nobody} who didn't sleep {did}."}
    - {<<: *everyone, text: "All the {people} who didn't sleep {did}.", weight: 2}
    - {<<: *everyone, text: "Anyone who didn't sleep {must do}.", weight: 2}
    - &anyone {text: "{Every|Each} {person} who slept {did}.", flips: 1, weight: 3, needs: personal repeatable plain past}
    - {<<: *anyone, text: "{Everyone|Everybody} who slept {did}.", weight: 2, needs: personal repeatable plain}
    - {<<: *anyone, text: "All the {people} who slept {did}.", weight: 2, needs: personal repeatable plain}
    - {<<: *anyone, text: "Anyone who slept {must do}.", weight: 2, needs: personal repeatable plain}
    - {<<: *anyone, text: "{No one|Nobody} who slept {did}.", weight: 2, needs: personal repeatable plain}
    - {<<: *anyone, text: "No {person} who slept {did}.", weight: 1, needs: personal repeatable plain}
    - {<<: *anyone, text: "{At most|Fewer than} {number} {people} who slept {did}.", weight: 1.5,
       needs: personal repeatable plain}
    - {<<: *anyone, text: "Not {everyone|everybody} who slept {did}.", flips: 0, weight: 1, unless: negative}
    - {<<: *anyone, text: "Not every {person} who slept {did}.", flips: 0, weight: 0.5, unless: negative}
    - {<<: *anyone, text: "Some {people} who slept {did}.", flips: 0, weight: 3,
       needs: personal repeatable plain}
    - {<<: *anyone, text: "{At least|More than} {number} {people} who slept {did}.", flips: 0, weight: 1,
       needs: personal repeatable plain}
    - {<<: *anyone, text: "Some {people} who slept {did not}.", flips: 0, weight: 1.5, unless: negative}
    # These need no second clause, which may not suit the first.
    - &known {text: "I {know|can think of} {nobody|no one} who slept.", flips: 1, weight: 2,
       needs: personal repeatable plain}
    - {<<: *known, text: "I don't know {anyone|anybody} who slept."}
    - {<<: *known, text: "{I|We} know {at most|fewer than} {number} people who slept."}
    - {<<: *known, text: "{I|We} know {everyone|every student|all the people} who slept.", weight: 3}
    - {<<: *everyone, text: "I {don't know anyone|know nobody|know no one} who didn't sleep."}
    - {<<: *everyone, text: "{I|We} know {everyone|every student|all the people} who didn't sleep."}

  embedding:
    - &report {text: "{I|We} doubt that he slept.", flips: 1,
       needs: doubtable plain given_subject, unless: negative}
    - {<<: *report, text: "{name} {denies|denied|doubts} that he slept."}
    - {<<: *report, text: "Nobody {doubts|denies} that he slept.", flips: 2, weight: 1}
    - {<<: *report, text: "{I|We} don't {doubt|deny} that he slept.", flips: 2}
    - {text: "It is not true that he slept.", flips: 1, needs: plain, stiff: true}
    - {text: "It is false that he slept.", flips: 1, weight: 3, needs: plain, stiff: true}
    - {text: "{Nobody denies|Nobody doubts|I don't doubt|We don't deny} that he slept.", flips: 2, weight: 3, needs: plain,
       stiff: true}
    - {text: "It is true that he slept.", flips: 0, needs: plain, stiff: true}

  condition:
    - {text: "If he slept, {result}.", flips: 1, weight: 5, needs: plain}
    - {text: "If he slept, {denied result}.", flips: 1, weight: 2, needs: plain}
    - {text: "If he {refused|failed} to sleep, {result}.", flips: 2, needs: past deliberate deniable given_subject,
       unless: negative}
    - {text: "Unless he slept, {result}.", flips: 0, weight: 0.5, needs: plain, unless: negative}
