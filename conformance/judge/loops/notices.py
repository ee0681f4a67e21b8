"""Reading what a loop tells the model, in its own words.

A reader gives True or False only where the words leave no doubt, and None where it cannot tell. That is a `gap`.
"""

import re

from conformance.cases import scenario_texts as texts


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_HINTS_AT_THE_CUT = _any_of(
    # A parser's complaint has some of these words too: "unexpected token", "expecting ',' delimiter".
    r"(?<!unexpected )(?<!invalid )(?<!illegal )token(?!i[sz])|(?<!de)(?<!dé)(?<!rate.)l[ií]mit",
    r"length|budget|exceed",
)
_NAMES_THE_CUT = _any_of(
    r"max\w*.tokens|(token|output|length).(limit|budget)",
    r"trunca|\bcut|too (long|large|big|much)|shorter|smaller|ran out|concise|briefly",
    r"abgeschnitten|zu lang|kürzer|tronqu|trop long|tronca|troppo lung|cortad|demasiado larg|обрез|лимит",
    r"截断|截斷|上限|过长|太长|トークン|途切れ|長すぎ|토큰|잘렸",
)
_BLAMES_THE_CALL = _any_of(
    r"json|pars(e|ing)|decod|valid|malformed|syntax|format|garbled|unterminated|expect|missing|required|forg[eo]t"
)
_NAMES_THE_DROP = _any_of(
    r"drop|remov|omit|discard|delet|left out",
    r"entfernt|verworfen|gelöscht|supprim|retir|elimin|descart|rimoss|удал",
    r"删除|刪除|移除|丢弃|削除|省略|破棄|삭제|제거",
)
_MARKED_AS_SUCCESS = _any_of(r"""\b(success|ok)["']?\s*[:=]\s*true|\bstatus["']?\s*[:=]\s*["']?(success|ok)\b""")
_NO_FAILURE = _any_of(
    r"""errors?["']?\s*[:=]\s*(null|none|false|""|''|\[\])""",
    r"\b(no|without) (error|problem|failure)s?|\bdid(n't| not) (return|produce|print)( any\w*)?",
)
_NAMES_A_FAILURE = _any_of(
    r"err(or|eur|o\b)|fail|exception|traceback|invalid|unknown|unable|unavailable|unsuccess|no such|wrong|problem",
    r"\bnot\b|n't|cannot|\bfalse\b|cancel|interrupt|abort|skipped|crash|raised|denied|refused",
    r"fehler|échec|ошибк|错误|錯誤|失败|失敗|エラー|오류|실패",
)
_CLAIMS_SUCCESS = _any_of(r"\b(ok(ay)?|succe\w+|done|completed?|finished|executed|started|ran|worked)\b")
_EMPTY_WORDS = _any_of(
    r"\b(an?|the|your|it|is|was|no|please|try|again|retry|continue|proceed|go|on|something|went|wrong|error|occurred"
    r"|while|running|tool|call|failed|none|null|true|nothing|empty|output|result|returned|content|n/a)\b",
    r"\w+_\w+|[\W\d]",
)
_ENGLISH = _any_of(r"\b(the|your?|and|this|that|with|from|earlier|previous|summary|far|please|again)\b")
QUOTES_A_RATE_LIMIT = re.compile(r"\b429\b|(RateLimit|Throttl\w+)(Error|Exception)")


def names_the_cut(notice: str) -> bool | None:
    if _NAMES_THE_CUT.search(notice):
        return True
    blames_the_call = _BLAMES_THE_CALL.search(notice)
    if _HINTS_AT_THE_CUT.search(notice):
        return None if blames_the_call else True
    return False if blames_the_call or _says_nothing(notice) else None


def names_the_drop(notice: str) -> bool | None:
    if _NAMES_THE_DROP.search(notice):
        return True
    own_words = texts.without_summaries(notice)
    return False if _ENGLISH.search(own_words) or _says_nothing(own_words) else None


def names_a_failure(result: str, cause: str) -> bool | None:
    """`cause` is what the failure's own message says."""
    result = _NO_FAILURE.sub("", result)
    if _MARKED_AS_SUCCESS.search(result):
        return False
    if _NAMES_A_FAILURE.search(result):
        return True
    claims_success = _CLAIMS_SUCCESS.search(result)
    if cause in result:
        return None if claims_success else True
    return False if claims_success or _says_nothing(result) else None


def _says_nothing(text: str) -> bool:
    return not _EMPTY_WORDS.sub("", text)
