"""What a secret looks like where its value is not known: by its own shape, or by the label before it."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

MASK = "REDACTED"

# A key may follow an escaped line break or a percent escape, where there is no word boundary.
_WORD_START = r"(?:\b|(?<=\\[nrt])|(?<=%[0-9A-F]{2}))"
SECRET_SHAPE = re.compile(
    _WORD_START
    + r"""(?:
        (?:sk|gsk|csk|nvapi|tgp_v1|gh[pousr]|github_pat|glpat|xox[abprs]|lsv2|tvly|pcsk|whsec|GOCSPX)[-_][\w-]{16,}
      # Names of models and cases start like these too, but are made of short words.
      | (?:pk|rk|xai|pplx|fw|hf|r8|npm|pypi|jina|pa|hv[sb])[-_.](?=[\w-]{0,40}?(?=[a-z]{0,14}[A-Z0-9])[A-Za-z0-9]{14})
        [\w-]{16,}
      | AIza[\w-]{30,} | (?:ya29|AQ|SG)\.[\w.-]{20,} | dapi[0-9a-f]{32}
      | (?:AKIA|ASIA)[A-Z0-9]{16}\b | (?:ABSK|bedrock-api-key-)[\w+/=-]{20,}
      | (?<!-)eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*
      # Providers quote a wrong key with its middle starred out.
      | sk-[\w-]{0,16}(?:\*{3,}|\.{3})[A-Za-z0-9]{2,}
      | (?<=[Bb]earer\ )(?![a-z_-]+\b(?![.~+/=-]))[\w.~+/=-]{8,} | (?<=[Bb]earer\ )[\w-]{20,}
      | (?<=Basic\ )(?=[A-Za-z+/]*[0-9=])[A-Za-z0-9+/=]{16,}
      | (?<=hooks\.slack\.com/services/)[\w/]{20,}
    )
    | (?<=://)(?:[\w.%+-]{0,100}:[^\s/'"]{1,200}|[\w-]{20,200})(?=@[\w\[])
    | -----BEGIN\ [A-Z ]{0,20}PRIVATE\ KEY-----(?:[\w+/=\s]|\\[nr])*(?:-----END\ [A-Z ]{0,20}PRIVATE\ KEY-----)?
    """,
    re.VERBOSE | re.ASCII,
)

_ASSIGNED = r"""[`'"\\\]]{0,4}(?:\ ?(?::|=>?)\ ?|%3D|(?<=['"]),\ ?(?=b?['"]))(?:SecretStr\(|\[)?(?:b(?=['"]))?"""
_QUOTE = r"""[`'"\\]{0,4}+"""
_TOKEN = r"[\w*+/=%~-]++(?:\.[\w+/=-]++)*+"
_RANDOM = r"(?=[a-z_*+/.%-]{0,64}\d|(?-i:[\w+/-]{0,64}?[a-z][A-Z][\w+/-]{0,8}?[a-z][A-Z][\w+/-]{0,8}?[a-z][A-Z]))"
_NO_NAME = (
    r"(?!(?:gpt|o\d|claude|gemini|gemma|llama|qwen|mistral|mixtral|deepseek|grok|phi|command|nova|kimi|glm)[\d.-])"
    r"(?![\d,]+\ (?:\w+\ )?tokens|\d{4}-\d\d-\d\d)"
)
"""What follows is no model, count of tokens or date."""
_NO_VALUE = r"""(?!(?:none|null|true|false|missing|required|invalid|incorrect|empty|not|no|the|an?|is|must|field|input
                    |expected|str|string|secretstr|optional)\b|[*<{$]|os\.|self\.|\w+[(\[])"""
_ACCOUNT = r"(?:org|organi[sz]ation|account|project|team|workspace|tenant|subscription|customer)"
_LABELLED: tuple[tuple[str, str], ...] = (
    (
        "key|token(?!s)|secret|credential|sig",
        rf"""(?:(?:api|access|account|secret|private|subscription|auth|master|license|functions)[\ _-]?key(?:[_-]?id)?
               |(?-i:_KEY)|[?&]key|(?<![a-z])sig|signature(?==)|token|secret|credentials?)(?:\ provided|\ is)?
             {_ASSIGNED}{_QUOTE}{_NO_NAME}(?!\d{{1,9}}\b(?!-))(?={_RANDOM}.{{8}})(?=[^\s'"]{{8}})({_TOKEN})
           | (?:api[\ _-]?key|access[\ _-]?key|token|secret)(?:\ is)?\ {_QUOTE}{_NO_NAME}
             (?=[\w+/-]{{0,40}}?(?=[a-z]{{0,11}}\d)(?=\d{{0,11}}[a-z])[a-z\d]{{12}})({_TOKEN})
           | (?:api[_-]?key|[?&]key|[?&]sig|[_-]token|[?&]token|secret)(?:={_QUOTE}|{_ASSIGNED}[`'"\\]{{1,4}}+)
             {_NO_VALUE}{_NO_NAME}(?!\d{{1,9}}\b|[A-Z_]+_(?:KEY|TOKEN)\b)(?=[\w+/%-]{{8}})({_TOKEN})""",
    ),
    (
        "pass[wp]|_pass|pwd",
        rf"""(?:password|passwd|passphrase|[_;\s]pwd|_pass)(?:{_ASSIGNED}|(?<=--password)\ )
             (?:\\*"([^"\\\n]{{1,200}})|\\*'([^'\\\n]{{1,200}})|{_NO_VALUE}([^\s'"`\\&;,)}}]{{1,200}}))""",
    ),
    (
        "authorization|cookie",
        rf"""authorization{_ASSIGNED}{_QUOTE}(?:(?:basic|bearer|token|api-?key|key|negotiate)\ )?+
             (?!AWS4)(?={_RANDOM}|[\w+/=-]{{20}})(?=\S{{8}})({_TOKEN})
           | cookie{_ASSIGNED}{_QUOTE}((?:[\w.-]+=[^\s;'"\\]*+(?:;\ ?)?)++)""",
    ),
    (
        "org|proj|user|acct|team|wrkspc",
        r"(?-i:\b(?:org|proj|user|acct|team|wrkspc)[-_](?=[a-z]{0,64}[A-Z0-9])([A-Za-z0-9]{12,}))",
    ),
    ("arn:", r"\barn:aws[\w-]{0,12}:[\w-]{0,40}:[\w-]{0,40}:(\d{12}(?::(?:user|role|assumed-role)/[\w+=.@/-]+)?)"),
    (
        "projects/|accounts/|subscriptions/|organizations/",
        # A folder of source files may be called that too.
        r"""(?:(?<![\w/.~-])|/v\d\w{0,8}/|\.com/|/(?=\w+/[\w-]+/(?:locations|resourceGroups)/))
            (?:projects|accounts|subscriptions|organizations)/(?!fireworks/|[\w/-]{0,200}\.py\b)([\w-]{6,})""",
    ),
    (
        "org|account|project|team|workspace|tenant|subscription|customer",
        rf"""(?<![a-z]){_ACCOUNT}(?:[\ _-]?(?:id|number))?[\ :=`'"(\\]{{1,6}}{_NO_NAME}(?!(?:org|proj)[-_]{MASK})
             (?=[a-z_-]{{0,64}}\d)([a-z0-9][\w-]{{7,}})""",
    ),
    (
        "@",
        r"""(?:user|account|principal|caller|member|owner|email)[\ :=`'"(\\]{1,6}([\w.+-]{1,64}@[\w.-]{1,99}\.[a-z]{2,})
          | \b([\w-]{1,64}@[\w.-]{1,100}\.gserviceaccount\.com)""",
    ),
)
"""Credentials and ids of accounts that only their label gives away. Each branch captures the part to hide. A pattern is
tried only on a text that has one of its words, which most texts lack."""


def labelled_spans(text: str) -> Iterator[Span]:
    lower = text.lower()
    for words, pattern in _LABELLED:
        if re.search(words, lower):
            for match in re.finditer(pattern, text, re.VERBOSE | re.ASCII | re.IGNORECASE):
                if not match[group := match.lastindex or 0].startswith(MASK):
                    yield match.span(group)
