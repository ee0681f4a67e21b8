"""The words in which providers speak of limits: things, units and comparisons, not a list of known messages.

The patterns run on the lower-case text of `prose.own_words`, whose length is bounded.
"""

import re


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


def _word(words: str) -> str:
    """Whole words, also as parts of a name such as `prompt_tokens`."""
    return rf"(?<![a-z])(?:{words})(?![a-z])"


def _near(first: str, second: str, gap: int = 40) -> str:
    """One term and then the other, in the same sentence."""
    return rf"(?:{first})(?:[^.\n]|\.(?=\w)){{0,{gap}}}?(?:{second})"


# The account

ACCOUNT = _any(
    r"rate.?limit|\brate\b|throttl|quota|concurren|\b(?:[io]?tp[mdh]|rp[mdhs]|qp[ms])\b",
    r"(?:\bper[ _-]?|(?:tokens?|requests|images) ?/ ?|\b(?:each|this|last) )(?:\d+ ?)?(?:sec|min|hour|day|week|month)",
    r"\b(?:hourly|daily|weekly|monthly|today|credits?|balance|billing|afford|funds|spend(?:ing)?|allowance)\b",
    r"usage limit|(?:please|and) wait|(?:retry|try again) (?:in|after) \d|api.?key|slow down",
    "额度|配额|每分钟",
)
# These make a token limit the account's or the busy server's, unless the model's window is named.
ACCOUNT_HOLDER = _any(
    r"(?:^|\b(?:your|for|per|this|the) )(?:current |free )?(?:org(?:ani[sz]ation)?|account|project|team|key)\b",
    r"\b(?:workspace|plan|tier|subscription|trial|period|users|user has)\b",
    r"\b(?:enqueued|throughput|usage exceeds|in flight|in \d+ (?:hours|days)|consumed|have used)\b",
    r"(?:try again|retry) later|(?:insufficient|not enough) tokens|at capacity|\b(?:queue|busy)\b",
)
ACCESS = _any(r"\b(?:key|access|permi|authori[sz]|unauthori[sz]|credential|upgrade|log.?in|expired)")

# Comparisons

EXCESS = _any(
    r"\b(?:exceed|overflow|oversize|overlong|surpass)|\btoo (?:long|large|big|many|much|high)",
    r"\b(?:over|above|beyond|past) (?:the|this|its|max|limit|model|\d)|\brange of",
    r"\bout(?:side| of) (?:\w+ ){0,2}range",
    r"(?:long|larg|great|bigg|high|few|short|small)er th[ae]n|(?:more|less) (?:\w+ )?than|\bat most|\bup to \d",
    r"[\w)] [<>]=? ?[\w(]|(?:not|n't|no longer) fit|\bno (?:room|space)",
    r"\b(?:full|reached|hit|exhausted|insufficient|not enough)\b",
    r"\bonly (?:\w+ ){0,2}(?:\d|(?:one|single) image)|\bmultiple images|\b(?:supports|accepts|allows|expects) \d",
    r"must be (?:in|between) \W?\d|超[过出长限]|[过太][长大多]",
)
# A limit with its figure, or two figures set against each other, implies an excess with no word for it.
_FIGURE = r"(?<![\w.\[-])\d[\d,]{2}"
IMPLIED_EXCESS = _any(
    _near(r"\b(?:max(?:imum|length)?|limit(?:ed)?|capped|ceiling)\b", r"\d"),
    rf"{_FIGURE}[^\n]{{0,80}}\b(?:but|however|while|whereas)\b[^\n]{{0,80}}{_FIGURE}",
    rf"\b(?:requested|given|provided):? {_FIGURE}|{_FIGURE}\d* (?:were )?(?:requested|given|provided)",
)
# No window is this small, so the limit is on a number of items.
SMALL_LIMIT = _any(rf"^(?!.*{_FIGURE}).*\b(?:than|most|be|is|of|to|supports?|size|exceeds?) \d\d?(?![.,]?\w)")
UNSUPPORTED = _any(r"\bnot (?:supported|available|found)|does not (?:support|exist)")
SUM = _any(r"\+|\b(?:plus|and|with|including|total|combined|sum|cumulative|aggregate|overall)\b")
# Advice names every remedy (fewer images, a smaller budget), so it would blur what the complaint is about.
ADVICE = _any(
    r"(?:(?<=[.!?,;])\s|\n)\s?(?:please|try|reduce|decrease|increase|shorten|make sure|consider|use|set|visit|see"
    r"|you can (?!only)|to (?:increase|fix)|for (?:more|image))\b(?:[^.\n]|\.(?=\w))*"
)
SHORTEN_INPUT = _any(
    r"(?:reduce|shorten) (?:the |your )?(?:(?:length|number of tokens) (?:of|in) (?:the |your )?)?"
    r"(?:input|prompt|messages|conversation)\b(?! image)"
)

# Things

WINDOW = _any(
    r"context[ _-]?(?:window|length|size|limit|len\b|tokens?|budget|overflow|capacity)|上下文",
    r"(?:max(?:imum)?|model'?s?|of|available|remaining|[\dk]) context\b|\bcontext (?:is |was )?(?:too|full|exceed)",
    r"\b(?:n_ctx|num_ctx|max_(?:model|seq|sequence|input|prompt|total|num|position)_\w+)",
    r"(?:model(?:'s)?(?: max(?:imum)?)?|sequence|session) len",
)
_SENT = "inputs?|prompts?|messages?|conversation|history|contents?|query|prefill|text"
INPUT = _any(_word(f"{_SENT}|context|sequence"), "输入|内容")
# A message that is "big" and not "long" was weighed by a transport, such as WebSocket or gRPC.
BODY = _any(_word("payload|body|entity|upload"), r"content.length|message too (?:big|large)")
REQUEST = _any(_word("request"), BODY.pattern, "请求")
IN_ALL = _any(r"total|payload|(?<!in the )request (?:body|size|entity|(?:is )?too|exceed)")
IMAGE = _any(_word("images?|pixels?|patches|megapixels|media"))
WHOLE = _any(INPUT.pattern, REQUEST.pattern, WINDOW.pattern, IMAGE.pattern)
# Parts of a request that compaction leaves as they are.
OTHER_PART = _any(
    _word("tools?|functions?|schema|grammar|enum|descriptions?|instructions?|names?|metadata|stop|headers?|ur[il]"),
    _word("(?<!input_)(?<!token[_ ])ids?"),  # `input_ids` are the input's tokens.
    _word("temperature|top_[pk]|logprobs|logit_bias|penalty|seed|prediction|cach(?:e|ing)|identifier|signature|title"),
    _word("files?|pdf|pages|audio|video"),
)
# Limits that are not on the size of the request.
OTHER_LIMIT = _any(
    r"(?:took|taking|waited) too|\b(?:seconds|minutes|retries)\b",
    r"\b(?:memory(?! window)|v?ram|disk|depth)\b|\bslots\b|[内显]存",
    r"(?:to|error) (?:load|allocat|initiali[sz])|response (?:body|payload|size)",
    r"(?:must|should) (?:be|contain|have) (?:more|longer|greater|larger) than|\b(?:per|for one|each).image\b",
    r"too (?:short|small|few)|\bminimum\b|requested context",
)

# The output budget

BUDGET = _any(
    r"max[_-]?(?:new_?|output_?|completion_?|gen_?)?(?:tokens|gen_len)|n(?:um)?_predict",
    r"\bmax(?:imum)? (?:new tokens|output)",
    # In words, it is the budget where it is the subject, and the model's limit where it is the object.
    r"\bmax(?:imum)? tokens (?:\(?\d+\)? )?(?:you|requested|value|param|setting|must|should|can|too|is\b|exceeds)",
    r"\b(?:output|completion|generation|generated|response|thinking|reasoning) (?:token|limit|length|budget)",
)
BUDGET_SPENT = _any(
    _near(f"{BUDGET.pattern}|max(?:imum)? tokens", r"\b(?:reached|hit|exhausted|used up)\b"),
    _near(r"\b(?:reached|reaching|hit|exhausted|truncated|cut off|incomplete|ran out of)\b", BUDGET.pattern),
    _near(r"\b(?:response|reply|answer|output) exceeded", BUDGET.pattern),
)
# The input's size is part of the sum, so a shorter input cures it.
INPUT_SIZE = _any(
    rf"(?<![a-z])(?:{_SENT})(?:'s)?(?:[ _](?:token|len|size|contains|has|uses|is \d|(?:is )?too|exc)|\W{{1,3}}\d)",
    r"(?:\d|tokens|length|size) (?:of|from|in|for) (?:the |your |text )?(?:input|prompt|messages)",
    _near("input|prompt|messages", r"\+|\bplus\b|\band (?:the )?(?:max|output|completion|requested)", 20),
    _near(r"\+|\bplus\b", "input|prompt|messages", 20),
    r"\b(?:remaining|left)\b",
)
# vLLM subtracts the prompt from the window and then objects to the remainder. A caller's own -1 means "no limit".
NEGATIVE_BUDGET = _any(r"max_tokens must be at least 1, got -(?!1\b)\d")

# Units

TOKENS = _any(_word("tokens?"))
# Whose tokens they are. A bare "too many tokens" is also how throttling is worded.
OF_THE_CALL = _any(r"\b(?:model|total)|token count|number of tokens|max(?:imum)? tokens of \d|token ?数")
BYTES = _any(_word("(?:kilo|mega|giga)?bytes?|[kmg]i?b"))
CHARACTERS = _any(r"\b(?:char(?:acter)?s?|string|maxlength|array|items)\b")
LENGTH = _any(r"\blong(?:er)?\b|length|too (?:large|big)|model(?:'s)? (?:limit|max|capacity)|长")
SIZE = _any(r"\bsize\b|too (?:large|big|long)|length|(?:larg|bigg)er than|大小")
_IMAGES = r"(?:images?(?:_urls?|_links?)?|data-uris?|pictures|photos|media)(?![.]?\w| (?:tokens|dimension|size))"
_COUNT = r"\d+|single|one|two|three|four|five|six|eight|ten|twenty"
IMAGE_COUNT = _any(
    rf"too (?:many|much) (?:\w+ ){{0,3}}{_IMAGES}|many-images? request|\b(?:multiple|more) images",
    rf"{_IMAGES} per\b|\bimages(?:\)?:| \(\d+\))|图[片像][张个]?数|[张个]图",
    rf"(?:num|number|count|amount) of (?:\w+ )?{_IMAGES}|\bimages?[ _](?:input )?(?:count|num|limit|cap\b)",
    rf"(?<![\w.])(?:{_COUNT}) (?:[a-z]{{3,}} )?{_IMAGES}(?! exceeds)",
)

# Not a limit

FILTERED = _any(
    r"content[ _](?:filter|policy|management|moderation|safety|exists risk)",
    r"(?:usage|safety) (?:polic|system|filter|guide)",
    _near(r"\b(?:flagged|blocked|filtered|rejected|violate)", "terms of|safety|moderation|risk|guardrail"),
    _near("input|output|content", "(?<!case.)sensitive", 20),
    r"(?:inappropriate|unsafe|sensitive|prohibited|harmful) (?:content|information|word|chat)",
    "敏感|违规|内容审核",
)
# The filter itself is down, so it judged nothing.
OUTAGE = _any("timed out|unavailable|failed to load")
