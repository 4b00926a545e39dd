# How answers are written. Each value is a regular expression, matched on whole words in lower case.

# These name a label wherever they stand.
labels:
  non-entailment: "(?:not|non|no|never|(?:does|do|is)n't)[ -]?(?:an? |logically |necessarily )?(?:entail(?:ment|ed|s)?|follow)"
  entailment: entail(?:ment|ed|s)?
  neutral: "neutral|undetermined|inconclusive|(?:cannot|can't|can not) be determined|(?:not possible|impossible) to (?:tell|say|know)|not enough info(?:rmation)?"
  contradiction: contradict(?:ion|ions|ory|ed|s)?

# These count only as the whole answer or its first clause: "No dog barked, so …" is not a no.
replies:
  entailment: yes|true|always|supports|supported
  neutral: maybe|sometimes|possibly|perhaps|neither|nei
  contradiction: never|refutes|refuted
  denial: no|false

# What introduces the answer in a longer text. The last one counts.
marker: '(?:answer|label|verdict|prediction|conclusion|relation(?:ship)?)(?: is| would be|\s*[:=])'
