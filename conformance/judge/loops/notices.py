"""Reading what a loop tells the model. In a language that is not here, `max_tokens` or a tool's name says as much."""

import re


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


NAMES_THE_CUT = _any_of(
    # A parser's complaint has some of these words too: "unexpected token", "expecting ',' delimiter".
    r"(?<!unexpected )(?<!invalid )(?<!illegal )token(?!i[sz])|(?<!de)(?<!dé)(?<!rate.)l[ií]mit",
    r"trunca|\bcut|length|budget|too (long|large|big)|shorter|smaller|ran out",
    r"abgeschnitten|zu lang|kürzer|tronqu|trop long|tronca|troppo lung|cortad|demasiado larg|обрез|лимит",
    r"截断|截斷|上限|过长|太长|トークン|途切れ|長すぎ|토큰|잘렸",
)
NAMES_THE_DROP = _any_of(
    r"drop|remov|omit|discard|delet|left out",
    r"entfernt|verworfen|gelöscht|supprim|retir|elimin|descart|rimoss|удал",
    r"删除|刪除|移除|丢弃|削除|省略|破棄|삭제|제거",
)
QUOTES_A_RATE_LIMIT = re.compile(r"\b429\b|(RateLimit|Throttl\w+)(Error|Exception)")
