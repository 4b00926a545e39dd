# Conditions on drawing a claim, tested in monogen/natlog/conditions/claims.py. An example is a sentence and a claim.

unsure clause:
  edits: [claim]
  reason: the parser is not sure where the clause belongs, or where it ends
  refuses: Although it rained, Tom, who owns a poodle, left, and Ann stayed. => Tom owns a poodle.
  allows: Ann sang, and Bob slept. => Bob slept.
lost frame:
  edits: [claim]
  reason: a condition, a source or a setting of one clause may hold of the other too
  refuses: In mice, the drug works and the dose is safe. => The dose is safe.
  allows: In Oslo, Ann sang and Bob slept. => Bob slept.
unattached words:
  edits: [claim]
  reason: the clause runs on into words that the parser could not attach
  refuses: On the north side it is bordered by the North Acropolis and on the south by the Central Acropolis. => On the north side it is bordered by the North Acropolis and on the south.
  allows: It is bordered by a river, and a road runs past it. => It is bordered by a river.
lost span of a rank:
  edits: [claim]
  reason: what is the first or the best within some time need not be so of all time
  refuses: It was the worst storm since the war ended. => It was the worst storm.
  allows: Ames has lived in Oslo since the war ended. => Ames has lived in Oslo.
lost source:
  edits: [claim]
  reason: the clause may go on with what somebody says or thinks
  refuses: Critics say the law is unfair, and the tax hurts small firms. => The tax hurts small firms.
  allows: Critics dislike the law, and the tax hurts small firms. => The tax hurts small firms.
taken back:
  edits: [claim]
  reason: later words withdraw the clause, or limit it
  refuses: The drug works, but only in mice. => The drug works.
  allows: The drug works, but the dose is high. => The drug works.
may be a command:
  edits: [claim]
  reason: a verb with no subject of its own, in another tense than the first, may be a command to the reader
  refuses: I lost the keys but don't worry. => I don't worry.
  allows: I like tea but don't drink coffee. => I don't drink coffee.
not a sentence:
  edits: [claim]
  reason: the clause does not stand alone
  refuses: Tom makes, and Ann sells, cars. => Tom makes.
  allows: Tom makes boats, and Ann sells cars. => Tom makes boats.
leaning claim:
  edits: [claim]
  reason: a word of the clause leans on the rest of the sentence
  refuses: Tom bought a dog because Ann bought such animals. => Ann bought such animals.
  allows: Tom bought a dog because Ann bought cats. => Ann bought cats.
one of several values:
  edits: [figure]
  reason: the event may recur, or the thing may have several such values
  refuses: Ann visited Oslo in 1979. => Ann visited Oslo in 1976.
  allows: Ann was born in 1979. => Ann was born in 1976.
