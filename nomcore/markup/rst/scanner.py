"""Scanning one reStructuredText paragraph. Its inline markup does not nest."""

import re

from nomcore.markup.builder import Builder
from nomcore.markup.characters import URL

_OPENS = r"""(?<![^\s('"<\[{:/“‘«—–-])"""
_CLOSES = r"""(?![^\s.,;:!?'")>\]}/\\”’»—–-])"""
_ROLE = r":(?:[\w.+-]{1,30}:){1,3}"

_INLINE = re.compile(
    rf"""(?=[^A-Za-z ,.]|\b[\w.-]{{1,60}}?_|ht|ftp)(?:
      (?P<touching>\\[ ](?:\[[\w\#*-]++\]_|:su[pb](?:\w*script)?:`[^`]++`))
    | (?P<nothing>\\[ ])
    | (?P<escape>\\\S)
    | (?P<stop>\n[^\S\n]*+(?=\n)|(?<=\s)::\s*\Z)
    | (?P<colons>::(?=\s*\Z))
    | {_OPENS}(?:
        (?P<rider>\[(?:\d+|\#[\w-]*|\*)\]_)
      | (?P<citation>\[[\w.:-]++\]_|:(?:foot)?cite(?::ps?|:alps?)?:`[^`]++`)
      | (?P<stressed>(?P<mark>\*\*?+)(?=\S)(?P<stressed_text>(?:[^*\\]|\\.)++)(?<=\S)(?P=mark))
      | (?P<link>`(?=\S)(?P<link_text>[^`<]*?[^`<\s])\s++<[^`<>]++>`__?)
      | (?P<role>:(?:emphasis|strong|dfn|index):`(?P<role_text>[^`<;:!]++)`)
      | (?P<atom>``(?=\S)(?:[^`]|`(?!`(?!`)))++``|(?:{_ROLE}|_)?`(?=\S)[^`]++`(?:{_ROLE}|__?)?
          |\|(?=\S)[^|]++(?<=\S)\|_{{0,2}}|{URL}|[^\W_](?:[^\W_]|[_.-](?=[^\W_])){{0,60}}+__?)
      ){_CLOSES}
    )""",
    re.VERBOSE,
)


def scan(out: Builder) -> None:
    position = 0
    for token in _INLINE.finditer(out.source):
        start, end = token.span()
        out.text(position, start)
        position = end
        match kind := token.lastgroup:
            case "atom" | "rider" | "citation":
                getattr(out, kind)(start, end)
            case "stressed" | "link" | "role":
                inner_start, inner_end = token.span(f"{kind}_text")
                out.open(start, inner_start, emphasis=kind == "stressed")
                out.text(inner_start, inner_end)
                out.close(inner_end, end)
            case "touching":
                out.rider(start, end)
            case "escape" | "colons":
                out.substitute(start, end, token[0][1])
            case "stop":
                out.end()
    out.text(position, len(out.source))
