# The words that decide whether a sentence asserts one of its clauses, and what a claim must keep.
# A list has spaces between its items; ~ joins the words of one. Verbs are lemmas.

# Coordinators.
joining: and but yet so &
offering a choice: or

# Subordinators. After these the clause is asserted, and the main clause holds without it.
conceding: although though even~though whereas
# The same, but the main clause holds without it only if that is not denied, ordered or promised.
explaining: because since as while whilst so
# The same, and the clause is asserted only if it is in the past.
dating: after when once
# The clause is not asserted, and nor is the main clause without it.
supposing: if unless provided provided~that providing as~long~as so~long~as in~case
# Nor is it without a phrase that starts so.
excepting: except excepting subject~to

# Verbs whose clause, or infinitive, is left open. Whether one is asserted is in its entry's signs.
leaving a clause open: hope fear believe think expect suspect assume suppose imagine predict hypothesize hypothesise
  allege claim speculate worry wonder ask doubt investigate examine determine assess evaluate test
leaving an act open: want hope plan intend try attempt aim seek threaten promise wish offer prepare expect need
  ask urge invite encourage advise pledge vow propose strive struggle like look
# Who does one of these to an end has reached it: "used a knife to cut it".
doing it in the act: use come go rise fall grow gather meet return turn stop join team combine
asking: whether if
# Adverbs that leave their clause open.
hedges: probably possibly perhaps maybe allegedly supposedly potentially hopefully presumably

# These tie a clause to what went before, and go when it stands alone.
connectives: and but yet so however moreover furthermore nevertheless nonetheless meanwhile thus therefore hence
  consequently additionally also too still then instead indeed finally overall besides likewise similarly conversely
  accordingly plus anyway well oh yes actually of~course in~addition for~example for~instance in~fact in~contrast
  by~contrast as~a~result on~the~other~hand in~conclusion in~summary in~turn in~particular
# A claim with one of these leans on words that it has lost.
leaning back: such other others another else same former latter respectively likewise so either neither both ones there~too
  more less rest remainder again
needing a negative: or any anyone anybody anything anywhere ever
# After a comma, these speak of the whole clause before them, and not of its subject or its last noun.
said of a clause: mean make lead cause allow suggest indicate result leave prompt force give help enable raise bring
  increase reduce create show include follow accord use depend regard range involve compare reflect spark trigger take go
# A participle of these tells of a lasting state: "Acme, based in Oslo" is based there.
lasting: base locate know call situate own head compose associate characterize characterise define

# Each step is weaker than the one before. A claim takes a step to a word of the next or the last place.
scales:
  duty: [must shall, may]
  frequency: [always, usually often frequently, sometimes occasionally]
  share: [all, most many, some]

# Two words of one type may be exchanged. A type is a set of semantic tags.
types of name: [PER, ORG, GPE GEO, YOC, DOW, MOY]
# Two things on either side of one of these may change places and leave the claim true.
mutual: with and between near beside alongside versus against like including
speakers: i we you
first person: i me my we us our
tied to a person: he she him her his hers himself herself myself yourself ourselves themselves their own
# No name is exchanged in a sentence with one of these, since it could put somebody into a crime.
crimes: kill murder rape assault abuse attack shoot stab steal rob bomb kidnap abduct torture arrest accuse convict
  charge sentence jail imprison prison fraud crime criminal guilty terrorist terrorism bribe bribery corrupt corruption
  molest harass harassment assassinate assassination massacre genocide smuggle indict prosecute suspect illegal
  illegally execute killer murderer thief theft cheat defraud launder poison beat detain violence war

# The present of the verbs whose forms are irregular.
present:
  be: {I: am, singular: is, plural: are}
  have: {I: have, singular: has, plural: have}
