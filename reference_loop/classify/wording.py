"""Reads what a message is about: which thing exceeded which limit.

The patterns are a vocabulary, not a list of known messages. They run on the lower-case text of `prose.own_words`,
whose length is bounded.
"""

import re

from reference_loop.outcomes import Outcome


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


def _near(first: str, second: str, gap: int = 40) -> str:
    """One term and then the other, in the same sentence."""
    return rf"(?:{first})(?:[^.\n]|\.(?=\w)){{0,{gap}}}?(?:{second})"


_ACCOUNT = _any(
    r"rate.?limit|throttl|quota|too many (?:concurrent )?requests|concurren|\b[io]?[tr]p[mdh]\b",
    r"(?:\bper[ -]|(?:tokens|requests|images) ?/ ?|\beach )(?:\d+ ?)?(?:sec|min|hour|day|week|month)",
    r"\b(?:hourly|daily|weekly|monthly|today|credits?|balance|billing|afford|funds|spend(?:ing)?|allowance)\b",
    r"usage limit|limit (?:will )?resets?|(?:please|and) wait|(?:retry|try again) (?:in|after) \d|api.?key",
    r"(?:access|auth\w*|bearer|security|session|refresh) token\b|\bjwt\b",
    "余额|额度|配额|限流|频率|每分钟|并发",
)

# That something is over a limit, or that there is one.
_EXCESS = _any(
    r"exceed|\btoo (?:long|large|big|many|much)|over(?:flow|sized?|long)|surpass|\b(?:over|above|beyond) (?:the|\d)",
    r"(?:long|larg|great|bigg|high|few|short|small)er th[ae]n|(?:more|less) than|at most|\bup to \d|\d ?>=? ?\d|<=? ?\d",
    r"(?:not|n't|cannot|to) fit|\bmax(?:imum)?\b|\blimit|\bonly (?:\w+ ){0,2}(?:\d|one|a single)|\bis full|no room",
    r"\bout of (?:context|range)|range of|超[过出长限]|过[长大多]|太[长大多]",
)
# A limit that is merely mentioned decides nothing; these say that the request ran into it.
_BREACH = _any(
    r"exceed|\btoo |over(?:flow|sized?|long)|surpass|\b(?:over|above|beyond)\b|er th[ae]n|(?:more|less) than|[<>]",
    r"\bfit\b|reached|\bhit\b|\bfull\b|no room|out of|\d|reduce|shorten|[超过太]",
)
_ADVICE = re.compile(
    r"\W*(?:please|try|reduce|decrease|shorten|make sure|consider|use|set|visit|see|you can|to (?:increase|fix)|for )\b"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")

_WINDOW = _any(
    r"context[ _-]?(?:window|length|size|limit|len\b|tokens?|budget|overflow)|(?:max(?:imum)?|model'?s?|of) context",
    r"\b(?:n_ctx|num_ctx|max_(?:model|seq|sequence|input|prompt|total|num)_\w+)|(?:model|sequence) length",
    r"\bcontext (?:is |was )?(?:too|full|exceed)|上下文",
)
_INPUT = _any(
    r"(?<![a-z])(?:inputs?|prompts?|messages?|conversation|history|context|query|prefill|text)(?![a-z])",
    "输入|提示|消息|对话",
)
_TOKENS = _any(r"(?<![a-z])tokens?(?![a-z])")
_LENGTH = _any(r"\blong(?:er)?\b|length|too (?:large|big)|长")
_SHORTEN = _any(_near("reduce|shorten", r"(?:length|tokens|size) (?:of|in) (?:the |your )?(?:input|prompt|messages)"))

_BUDGET = _any(
    r"max_?(?:new_?|output_?|completion_?|gen_?)?(?:tokens|gen_len)\w*|num_predict|n_predict|budget_tokens",
    r"\bmax(?:imum)? tokens (?:you requested|value|param)|(?:output|completion|generation|thinking) (?:token|limit|length|budget)",
)
# The input's size is part of the sum, so a shorter input cures it.
_INPUT_SIZE = _any(
    r"(?:inputs?|prompt|messages?)(?:'s)?[ _](?:tokens?|length|len\b|size|contains|has|is too|too)|\d in (?:the|your) (?:messages|prompt)",
    r"\d (?:tokens )?(?:of|from|in) (?:the |your |text )?(?:input|prompt|messages)|\b(?:input|prompt)\W{1,3}\d",
    _near(r"input|prompt|messages", r"\+|\bplus\b|\band (?:the )?max", 20),
    _near(r"\+|\bplus\b", "input|prompt|messages", 20),
)
_BUDGET_SPENT = _any(
    _near(f"{_BUDGET.pattern}|max(?:imum)? tokens", r"\b(?:reached|hit|exhausted|used up)\b"),
    _near(r"\b(?:reached|hit|exhausted|truncated|cut off|ran out of)\b", _BUDGET.pattern),
    _near(r"\b(?:response|reply|answer) exceeded", _BUDGET.pattern),
)
# vLLM subtracts the prompt from the window and then objects to the remainder.
_NEGATIVE_BUDGET = _any(r"max_tokens must be at least 1, got -(?!1\b)\d")

_MEDIA = r"(?:images?|image\(s\)|image_urls?|pictures|photos|media)(?![\w.]\w)"
_IMAGE = _any(r"(?<![a-z])(?:images?|pixels?|patches|megapixels)(?![a-z])|图[片像]")
_IMAGE_COUNT = _any(
    rf"too (?:many|much) (?:\w+ ){{0,2}}{_MEDIA}|many-images? request|\bmultiple images",
    rf"(?:number|count|amount) of (?:\w+ )?{_MEDIA}(?! tokens)|\bimages?[ _](?:count|number)|图[片像]数量",
    rf"\b(?:\d+|one|single) (?:input |inline |total )?{_MEDIA}(?! tokens)|max(?:imum)?[ _]images|\bimages per\b",
)
_TOTAL = _any(r"\b(?:total|combined|cumulative|aggregate|overall|payload)\b|request (?:body|size|entity)")
_BYTES = _any(r"(?<![a-z])(?:(?:kilo|mega|giga)?bytes?|[kmg]i?b)\b")
_CHARACTERS = _any(r"\bchar(?:acter)?s?\b|\bstring\b|字符")
_REQUEST = _any(r"\b(?:request|payload|body|entity)\b|content.length|请求体")
_SIZE = _any(r"\bsize\b|too (?:large|big)|(?:body|content).length|(?:larg|bigg)er than|过大")

# Parts of a request that compaction leaves as they are, and limits that are not on size.
_OTHER_THING = _any(
    r"(?<![a-z])(?:tools?|functions?|tool_calls|schema|grammar|enum|description|name|id|metadata|stop|headers?|ur[il])(?![a-z])",
    r"(?<![a-z])(?:temperature|top_[pk]|logprobs|logit_bias|seed|cache_control|cache_key|batch|file|pdf|audio|video)(?![a-z])",
    r"deadline|time.?out|timed out|\bretries\b|memory|recursion|\bdepth\b|too (?:short|small|few)|minimum|at least 1\b|empty",
)

_FILTERED = _any(
    r"content[ _](?:filter|policy|management|moderation|safety|exists risk)|(?:usage|safety) (?:polic|system|filter)",
    _near(r"\b(?:flagged|blocked|filtered)\b", "polic|safety|moderation|risk|guardrail"),
    r"(?:inappropriate|unsafe|sensitive|prohibited|harmful) content|敏感|不安全",
)


def is_about_account(words: str) -> bool:
    """Whether the limit is the account's (rate, quota, credit, key), whatever it is measured in."""
    return bool(_ACCOUNT.search(words))


def read_message(words: str, blamed_fields: str) -> Outcome | None:
    """The outcome that a message points to, or None if it does not tell."""
    if _FILTERED.search(words):
        return "incomplete"
    if _NEGATIVE_BUDGET.search(words):
        return "context_overflow"
    # Advice names every remedy (fewer images, a smaller budget), so it would blur what the complaint is about.
    first, *rest = _SENTENCE_END.split(words.strip())
    complaint = ". ".join([first, *(sentence for sentence in rest if not _ADVICE.match(sentence))])
    if _BUDGET_SPENT.search(complaint) and not _WINDOW.search(complaint):
        return "output_limit"
    if (
        _EXCESS.search(complaint)
        and _BREACH.search(complaint)
        and (outcome := _what_exceeded(complaint, blamed_fields))
    ):
        return outcome
    return "context_overflow" if _SHORTEN.search(words) else None


def _what_exceeded(complaint: str, blamed_fields: str) -> Outcome | None:
    if _BUDGET.search(complaint):
        return "context_overflow" if _INPUT_SIZE.search(complaint) else "passthrough"
    in_tokens = _TOKENS.search(complaint)
    if _WINDOW.search(complaint) and (in_tokens or not _OTHER_THING.search(complaint)):
        return "context_overflow"
    if not in_tokens and (_IMAGE.search(complaint) or _IMAGE_COUNT.search(complaint)):
        return _which_image_limit(complaint)
    if _OTHER_THING.search(f"{complaint} {blamed_fields}"):
        return "passthrough"
    return _which_request_limit(complaint, blamed_fields)


def _which_image_limit(complaint: str) -> Outcome:
    if _IMAGE_COUNT.search(complaint) and not _BYTES.search(complaint):
        return "image_count"
    # Compaction is no cure for one image that is too large.
    return "request_size" if _TOTAL.search(complaint) else "passthrough"


def _which_request_limit(complaint: str, blamed_fields: str) -> Outcome | None:
    """The unit decides: tokens are the window's, bytes and characters are the transport's."""
    of_input = _INPUT.search(f"{complaint} {blamed_fields}")
    of_request = _REQUEST.search(complaint)
    if _TOKENS.search(complaint):
        return "context_overflow" if of_input or of_request or re.search(r"model|total|\d", complaint) else None
    if _BYTES.search(complaint) or _CHARACTERS.search(complaint):
        return "request_size" if of_input or of_request else None
    if of_input and _LENGTH.search(complaint):
        return "context_overflow"
    return "request_size" if of_request and _SIZE.search(complaint) else None
