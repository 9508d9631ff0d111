"""What Pandoc, Quarto and HTML add to CommonMark. It is masked, at equal length, before CommonMark is parsed."""

import re
from typing import NamedTuple

from nomcore.markup.characters import URL
from nomcore.markup.latex.embedded import COMMAND, DISPLAY_MATH, ENVIRONMENT, INLINE_MATH, NO_BLANK_LINE

FOREIGN = r"""\blang\s*=\s*["']?(?!en\b)\w"""
COMMENT = r"<!--(?:[^<-]++|<(?!!--)|-(?!->))*+-->"
HTML_BLOCK = r"<(?P<block_tag>pre|script|style|blockquote|svg)\b(?:[^<]++|<(?!/?(?P=block_tag)\b))*+</(?P=block_tag)>"

_IN_BRACKETS = rf"(?:[^][\n]|{NO_BLANK_LINE})"
_CODE = rf"(?<!`)(?P<ticks>`++)(?:[^`\n]++|{NO_BLANK_LINE}|(?!(?P=ticks)(?!`))`++)*+(?P=ticks)"
_KEY = r"@(?:\{[^{}\n]*+\}|\w(?:\w|[:.#$%&+?<>~/-](?=\w))*+)"
_ATTRIBUTES = r"\{(?:[#.=-]|[\w-]+=)[^{}\n]*+\}"

_EXTENSION = re.compile(
    rf"""(?=[^A-Za-z ,.]|^|ht|ftp)(?:
      (?P<marker>(?:\A|(?<=[.:;\n]\n)|(?<=[.:;\n]\r\n))(?:\((?:[a-z]|[ivx]+|@\w*)\)|[a-z\#][.)]|[ivx]+[.)])(?=[ ]))
    | (?P<stop>^[ ]*(?::::.*|Table:|\(ref:[\w-]+\)(?=[ ][A-Z]))|{HTML_BLOCK})
    | (?P<comment>{COMMENT})
    | (?P<role>\{{[\w:]+\}}`[^`\n]*+`)
    | (?P<code>{_CODE})
    | (?P<environment>{ENVIRONMENT})
    | (?P<display>(?:{DISPLAY_MATH})(?<![a-z]{{3}}\\\])(?:[ ]*{_ATTRIBUTES})?)
    | (?P<note>\^\[(?:{_IN_BRACKETS}|\[(?:{_IN_BRACKETS}|\[{_IN_BRACKETS}*+\])*+\])*+\])
    | (?P<definition>^[ ]{{0,3}}\[[^][\n]++\]:)
    | (?P<rider>\[\^[^][\s]++\]|{_ATTRIBUTES}|<(?:img|wbr)\b[^<>]*+>|<a[ ][^<>]*+></a>
        |<(?P<unseen_tag>su[pb]|del|s)>[^<]*+</(?P=unseen_tag)>)
    | (?P<citation>\[(?=[^][@]*+(?<!\w)@){_IN_BRACKETS}*+\](?![({{])|\[\d[\d,–\ -]*+\](?![(\[{{]))
    | (?P<unknown>\{{\{{[^{{}}]*+\}}\}}|\{{%[^{{}}]*+\}})
    | (?P<atom>{INLINE_MATH}|\\@ref\([^()\s]*+\)|\(ref:[\w-]+\)|(?<![\w\\/]){_KEY}(?:[ ]\[[^][@\n]*+\](?![(\[{{]))?
        |<(?:\w+:|[\w.]+@)[^<>\s]*+>|{URL}|\[\[[^][\n]*+\]\]
        |\[{_IN_BRACKETS}++\]\{{(?=[^{{}}\n]*?{FOREIGN})[^{{}}\n]*+\}}
        |(?<![]!])\[(?![ xX]\]){_IN_BRACKETS}++\](?:\[\]|(?![(\[{{]))
        |<(?P<atom_tag>code|kbd|tt|var|samp|q|cite|\w+(?=[^<>]*?{FOREIGN}))\b[^<>]*+>[^<]*+</(?P=atom_tag)>)
    | (?P<target>\](?:\{{[^{{}}\n]*+\}}|\[(?![\^@])[^][\n]++\]))
    | (?P<line_break><br[ ]*/?>)
    | (?P<open><(?P<pair_tag>em|i|b|strong|u|mark|span|a|abbr|small|ins)\b[^<>]*+>
        (?=(?:[^][<>*`|$\\{{\n]|{NO_BLANK_LINE})++</(?P=pair_tag)>))
    | (?P<tag></?[a-zA-Z][\w-]*+(?:\s[^<>]*+)?/?>)
    | (?P<command>{COMMAND})
    | (?P<escape>\\[ -/:-@\[-`{{-~]|&\#?\w{{1,30}};)
    )""",
    re.VERBOSE | re.MULTILINE,
)
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


class Mask(NamedTuple):
    start: int
    end: int
    kind: str


def masked(source: str, start: int, end: int) -> tuple[str, list[Mask]]:
    """That part of the source as ASCII CommonMark, so that its byte offsets count characters, and what was masked."""
    parts, masks = [], []
    in_pair = False
    for found in _EXTENSION.finditer(source, start, end):
        kind, length = found.lastgroup or "", len(found[0])
        if kind in ("code", "definition"):
            continue
        parts.append(source[start : found.start()])
        start = found.end()
        if kind == "marker":
            parts.append("-".ljust(length))
        elif kind == "target":
            parts.append("](" + "%" * (length - 3) + ")")  # a span or a reference link, as an inline link
        else:
            parts.append("%" * length)
            masks.append(Mask(*found.span(), "close" if kind == "tag" and in_pair else kind))
            in_pair = kind == "open" or (in_pair and kind != "tag")
    text = "".join(parts) + source[start:end]
    return _NOT_ASCII.sub(lambda found: "a" if found[0].isalnum() else "%", text), masks
