"""Pairing Typst's brackets in one pass. Whatever is half-typed stays without a partner, and so hides nothing."""

import re

NAME = r"[^\W\d](?:\w|-(?=\w))*+"
STATEMENT = r"(?:let|set|show|import|include|if|for|while|context|return)\b(?!-)"

_NO_BLANK_LINE = r"\n(?![^\S\n]*\n)"
_IN_COMMENT = r"[^*/]++|\*(?!/)|/(?!\*)"
_COMMENT = rf"/\*(?:{_IN_COMMENT}|/\*(?:{_IN_COMMENT}|/\*(?:{_IN_COMMENT})*+\*/)*+\*/)*+\*/"
_RAW = (
    r"(?<!`)(?:(?P<ticks>```++)(?:[^`]++|(?!(?P=ticks))`++)*+(?P=ticks)(?![\w`])"
    rf"|``(?!`)|`(?:[^`\n]|{_NO_BLANK_LINE})++`)"
)
# Only a formula whose signs have lines of their own may hold a blank line.
_MATH = (
    rf"\$(?:[^$\\\n]|\\.|\\(?=\n)|{_NO_BLANK_LINE})*+\$"
    r"|\$[ \t\r]*\n(?=[ \t]*\S)[^$]*?\S[ \t\r]*\n[ \t]*\$(?=[ \t\r]*(?:[\n<]|\Z))"
)
# What reads the same in markup and in code.
OPAQUE = rf"(?P<line_comment>//[^\r\n]*)|(?P<comment>{_COMMENT})|(?P<raw>{_RAW})|(?P<math>{_MATH})"
STRING = rf'"(?:[^"\\\n]|\\.|{_NO_BLANK_LINE})*+"'

_IN_MARKUP = re.compile(
    rf"(?=[][\\/`$#:])(?:\\.|(?<=[ps])://[^\s\[\]]*|{OPAQUE}|(?P<statement>#{STATEMENT})"
    rf"|#(?:{NAME}(?:\.{NAME})*+(?=\()|(?=[({{]))(?P<code>.)|(?P<open>\[)|(?P<close>\]))"
)
_IN_CODE = re.compile(rf"{OPAQUE}|{STRING}|(?P<open>[\[({{])|(?P<close>[\])}}])|(?P<line_end>[\n;])")
_GOES_ON = re.compile(rf"(?:\.{NAME})*+\(")
_MARKUP_AGAIN = re.compile(r"\n[^\S\n]*+\n[A-Z=#@]")
_PARTNERS = {"[": "]", "(": ")", "{": "}"}


def pairs(text: str) -> dict[int, int]:
    """The end of each bracket, statement, comment, raw text and formula that has one, by its start."""
    ends: dict[int, int] = {}
    opened: list[int] = []
    position = 0
    while True:
        top = text[opened[-1]] if opened else "["
        token = (_IN_MARKUP if top == "[" else _IN_CODE).search(text, position)
        if token is None:
            return ends | ({opened[-1]: len(text)} if top == "#" else {})
        start, position = token.span()
        match token.lastgroup:
            case "statement" | "open":
                opened.append(start)
            case "code":
                opened.append(position - 1)
            case "close" | "line_end" if top == "#":
                ends[opened.pop()] = position = start
            case "close" if opened and _PARTNERS[top] == token[0]:
                ends[opened.pop()] = position
                is_embedded = not opened or text[opened[-1]] == "["
                if is_embedded and top != "[" and (call := _GOES_ON.match(text, position)):
                    opened.append(call.end() - 1)
                    position = call.end()
            case "line_end" if _MARKUP_AGAIN.match(text, start):
                while opened and text[opened[-1]] != "[":
                    opened.pop()
            case "comment" | "raw" | "math":
                ends[start] = position
