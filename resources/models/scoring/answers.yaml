# How answers are written. Each value is a regular expression over lower-case text, or a list of alternatives.
# `$name` stands for an entry above it. A line break in a value is ignored.
#
# An answer is cut into clauses. A clause gives a label only if the whole of it has one of the forms here, so a
# wording that nobody foresaw is unreadable, and not misread.

parts:
  # Markup
  thought: (?:\w+:)?think|thinking|thoughts?|reasoning|reflection|scratchpad|analysis
  quotation: '(?:(?<=premise)|(?<=hypothesis)),? \(?["“][^"“”\n]+["”]\)?'
  # What a base model writes when it goes on to invent the next problem.
  next_problem: '\n\s*(?:premise|passage|question|q|user|human) ?:'

  # The labels
  entailment: entailment|entailed|entails?
  neutral: neutral|neutrality|undetermined|indeterminate|inconclusive
  contradiction: contradictions?|contradictory|contradicted|contradicts?
  name: $entailment|$neutral|$contradiction
  # Nothing before such a line is read.
  answer_line: '\n ?(?=(?:final )?answer ?:\s*$name)'
  # These speak of a contradiction, and are too vague to give the label.
  clash: \b(?:conflict(?:s|ing)?|inconsistent|incompatible|mutually exclusive)\b
  # "Being a poodle entails being a dog" is about words, and not about the pair.
  about_words: '^(?!.*\b(?:premise|hypothesis|it|this|sentences?|statements?)\b).+ (?:entail|contradict)s? .+|entails (?:that (?!the hypothesis)|the negation|the opposite)'

  # Pieces of a statement
  surely: |-
    (?:(?:clearly|definitely|certainly|indeed|directly|logically|necessarily|strictly|actually|really|also|
    still|simply|therefore|thus|fully|probably|most likely|likely|in fact) ){0,2}
  premise: (?:the )?(?:premise|first (?:sentence|statement)|sentence 1|passage|text)|it|this|that
  hypothesis: (?:the )?(?:hypothesis|conclusion|claim|second (?:sentence|statement)|sentence 2)|it|this|that
  quality: final|correct|right|best|revised|corrected|predicted|nli|logical|(?:most )?(?:appropriate|likely|accurate)
  title: answer|label|verdict|prediction|classification|judge?ment|decision|choice|option
  weak_title: relation(?:ship)?|conclusion|result|output|response|class|category|assistant|a
  the_answer: '(?:(?:the|my|our) )?(?:$quality ){0,2}(?:$title|relation(?:ship)?)(?: here)?'
  they: they|(?:the|these) (?:two )?(?:sentences|statements)
  subject: $the_answer|$hypothesis|the premise|there|$they|(?:the|this) (?:pair|result)
  is: '$subject(?: is| are|''s| would be| should be| must be| has to be| seems to be| appears to be| remains)'
  a: (?:(?:an?|one of|in) )?(?:(?:clear|direct|valid|logical|strict|textual) )?(?:(?:case|example|instance) of (?:an? )?)?
  here: '(?: relation(?:ship)?| here| in this case| (?:to|towards?|with|by|with respect to|given) (?:the premise|the hypothesis|each other)| either)?'
  does_not: (?:does not|do not|cannot|fails to) $surely
  i_choose: '(?:i|we)(?: would| will|''d|''ll)? (?:choose|pick|select|answer|say|go with|have|(?:classify|label) (?:it|this|(?:the|this) \w+)(?: as)?)'
  labelled: '$subject (?:is|can be|should be) (?:best )?(?:classified|labell?ed|described|considered)(?: as)?'
  says: (?:$is |$i_choose |$labelled )?$surely$a
  fits: ' (?:holds|applies|fits(?: best)?|it is|is (?:correct|right|$the_answer))'
  denies: (?:(?:$is )?$surely(?:not|no|non|never|neither|nor)[ -]?$surely|$subject cannot be |rather than |instead of )$a
  fails: ' (?:$does_not(?:hold|apply|follow)|fails|is (?:ruled out|absent|not (?:present|established|supported|guaranteed)))$here'
  both: (?:entail(?:s|ed|ment)?|contradict(?:s|ed|ion)?)

  # These may open a clause, and change nothing. After `concludes`, what was only weighed no longer counts.
  concludes: |-
    so|therefore|thus|hence|consequently|overall|in (?:conclusion|short|summary)|(?:this|that|which) means(?: that)?|
    (?:we|i) (?:can )?conclude(?: that)?
  opens: |-
    $concludes|and|but|then|because|since|however|well|ok|okay|sure|hmm+|finally|in this case|in my opinion|
    i (?:think|believe|would say)(?: that)?|i'd say|(?:based on|given) the (?:given )?(?:premise|information|above)(?: given| provided)?
  # What comes before one of these holds only on a condition.
  limit: (?:only )?(?:if|when)\b|but only|unless|assuming|provided that|as long as
  # These start a clause, even without a comma.
  joins: so|because|since|(?<!thing )but|and|as(?= the| it| there| an? \w+ is)|therefore|thus|hence|rather than|instead of|(?<!only )$limit|which
  # Before a colon, these introduce the answer. One that `overrules` replaces an earlier answer.
  heading: '(?:here(?: is|''s) )?$the_answer(?: is| would be)?'
  lead_in: '$heading|(?:the |final )?$weak_title|$is|here(?: is|''s) my \w+|(?:answer )?options|(?:$is )?(?:option )?[a-d]|\d'
  overrules: \b(?:answer|final|correct|revised|corrected)\b

  # What is left out before reading: the question's own words, and the other direction.
  option: '(?:\(?[a-d0-9][.)] ?)?$name(?: ?\([^()]{4,60}\))?'
  between: '[-\s,/|;]{1,8}(?:or |and )?'
  option_list: $option$between$option$between$option|entailment \(it must\) or not entailment \(it need not\)
  aside:
    - (?:if|assuming|given that|when) the premise (?:is true|holds)(?:, then|,| then)?
    - ' between (?:(?:the )?premise and (?:the )?hypothesis|$they|them|the two)\b| for this pair'
    - the hypothesis (?:does not |does |may |would )?$surely(?:entails?|impl(?:y|ies)) the premise

  # What takes back all that came before it.
  retraction:
    - ^(?:but |no |oh |hmm+ )?(?:wait|actually|hold on|oops|sorry|correction|edit|scratch that|never mind|just (?:kidd|jok)ing)\b
    - \b(?:on second thoughts?|on reflection|i (?:was wrong|made a mistake|meant?|take (?:that|it) back)|my mistake)\b
    - '\b(?:let me (?!know|explain)\w+|i(?: am|''m) (?:not (?:\w+ )?(?:sure|certain)|un(?:sure|certain)))'
    - \bi (?:do not (?:know$|think so|agree)|disagree|cannot (?:decide|answer|help)|can help|understand|doubt)\b
    - '^(?:but )?(?:(?:it|this|that)(?:''s)? )?(?:is |would be )?$surely(?:wrong|incorrect|not (?:the case|right|correct|applicable)|does not (?:hold|apply))(?: here)?$'
    - '^(?:there is none|(?:or|(?:or )?(?:maybe|perhaps|probably)) not|or is it|not(?: really| sure| certain| at all)?)$'
  # The rest of a sentence asserts nothing after these.
  condition: \b(?:$limit|suppose|whether|true or false|otherwise|at first|initially|might|could|perhaps|maybe|some (?:would|say)|^were|^had|conversely|reverse|(?:other|opposite) (?:direction|way))\b
  # A label that is named in a clause of no known form must be the answer, unless it is set aside like this.
  negated: \b(?:not|no|non|never|neither|nor|nothing|cannot|without|than|lacks?|rul(?:es?|ing) out)\b(?:[ -][\w']+){0,5}?[ -](?:$name|$clash)\b|$name$fails|$name is (?:not|wrong|incorrect)
  defined: ^for (?:an? |this to be (?:an? )?)?$name|$name (?:would )?(?:requires?|needs?)\b|^(?:note that )?the (?:reverse|converse)\b
  unreal: \bwould\b

  # The answer to a question, as in "Is it neutral? No." and "entailment: false".
  agrees: "yes|true"
  disagrees: "no|false|none|nope"
  # After a label, these dismiss it.
  unlikely:
    - '(?:\w+ )?(?:unlikely|doubtful|ruled out|rejected)(?: \w+)?|n/a|[0-4]?\d(?:\.\d+)?%|0\.[0-4]\d*|[❌✗✘]'
    - (?:no \w+|not|cannot be) (?:found|present|detected|established|shown)\b.*|none(?! of)\b.*

  # Around a choice of a cloze item.
  before_choice: '(?:(?:the \w+(?: \w+){0,5} (?:is|should be)|$is|$i_choose|option|choice) )?$surely(?:an? |the )?'
  after_choice: $fits?
  undecided: $retraction|^(?:or |maybe |perhaps )*[a-d]$|^or\b|^$disagrees$
  letter: (?:option |choice )?\(?([a-z])(?:\)|[.:,](?!\w)|$| - |\n)

# Clauses that give a label.
asserts:
  entailment:
    - $says$entailment$here$fits?
    - '$premise (?:does )?$surely(?:entails?|impl(?:y|ies)) $hypothesis'
    - it entails
    - '$hypothesis (?:does )?${surely}follows?(?: logically| directly| necessarily)?(?: from $premise)?'
    - $hypothesis (?:must ${surely}be|is necessarily) true
    - 'it must(?: be)?'
  neutral:
    - $says$neutral$here$fits?
    - '(?:$is |$premise )?neither $a$both(?: by| $hypothesis)? nor $a$both(?: $hypothesis)?$here'
    - '(?:$subject |the statement )?cannot be determined(?: from $premise(?: alone)?)?'
    - (?:$is )?(?:(?:not possible|impossible) to (?:tell|say|know)|(?:not enough|insufficient) info(?:rmation)?)
    - '$hypothesis may (?:or may not be(?: true)?|be true or false)'
  contradiction:
    - $says$contradiction$here$fits?
    - '(?:$premise|$hypothesis|$they) (?:does )?${surely}contradicts?(?: $premise| $hypothesis| each other| one another)?'
    - $hypothesis (?:cannot be true|must be false)
    - it cannot be

# Clauses that rule a label out.
denies:
  entailment:
    - $denies$entailment$here
    - $entailment$fails
    - '(?:$premise )?$surely$does_not(?:entail|imply|guarantee)(?: (?:that )?$hypothesis)?(?: is true)?'
    - '(?:$hypothesis )?$surely${does_not}follow(?: logically| necessarily)?(?: from $premise)?'
    - '$hypothesis (?:need not(?: be true)?|is not necessarily true|is not $surely(?:supported|implied) by $premise)'
    - 'not necessarily(?: true)?'
  neutral:
    - $denies$neutral$here
  contradiction:
    - $denies$contradiction$here
    - $contradiction$fails
    - '(?:$premise |$hypothesis )?$surely(?:$does_not|nor does it )contradict(?: $premise| $hypothesis)?$here'

# Clauses that give no label, but make an answer of another label unreadable, as in "Yes, the hypothesis is false".
suggests:
  entailment:
    - the hypothesis is ${surely}true
  non-entailment:
    - (?:the hypothesis|the conclusion) is $surely(?:false|not true)
    - $hypothesis (?:could|might|may) be (?:true|false)
    - $subject (?:is|are) unrelated.*
    - |-
      .*\b(?:not|no|cannot|lacks?|insufficient)(?: \w+){0,2}
       (?:evidence|certain|sure|conclude|(?:support|infer|confirm|prove|establish|guarantee)\w*)\b.*

# Clauses that ask about a label, for a yes or no to settle.
asks:
  entailment:
    - (?:is (?:it |this |there |$hypothesis )?$a)?$entailment$here
    - 'does $premise $surely(?:entail|imply)(?: $hypothesis)?'
    - 'does $hypothesis ${surely}follow(?: from $premise)?'
    - must $hypothesis be true
  neutral:
    - (?:is (?:it |this |$the_answer )?)?$neutral
  contradiction:
    - (?:is (?:it |this |there )?$a)?$contradiction$here
    - does (?:$premise|$hypothesis) contradict (?:$premise|$hypothesis)

# These count only as the first clause, or after "Answer:". "No dog barked, so …" is not a no.
replies:
  entailment: yes|true|always|supports|supported|yes it (?:does|is|must)
  neutral: maybe|sometimes|possibly|perhaps|neither|nei
  contradiction: never|refutes|refuted
  denial: no|false|no it (?:does|is) not
