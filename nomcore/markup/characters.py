"""What running text holds besides plain words, in any format, and how each such thing is read."""

import re
import unicodedata

_INVISIBLE = "\x00-\x08\x0e-\x1b\x7f\ud800-\udfff\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff"
_COMBINING = "\u0300-\u036f"
_EMOJI = "\U0001f000-\U0001faff\u2600-\u263f\u2643-\u2668\u2670-\u27bf\u2b50\u2b55\ufe0f"
_SUPERSCRIPTS = "⁰¹²³⁴-⁹"
_YEAR = r"(?:1[5-9]|20)\d\d[a-z]?"
_PAGES = r"(?:[,:]\s*(?:pp?\.\s*)?\d[\d,–\s-]{0,20})?"
_URL_TAIL = r"""(?:[^\s<>"()\[\]{}.,;:!?'*]|[.,;:!?'*]{1,3}(?=[\w/#%~=-])|\([^\s()]*+\))++"""

URL = rf"(?:https?|ftp)://{_URL_TAIL}"

# The lookahead lets the search pass over ordinary letters quickly.
IRREGULAR = re.compile(
    rf"""(?=[^A-Za-z ,.]|\s\s|ht|ftp|www)(?:
      (?P<space>\s{{2,}})
    | (?P<invisible>\x1b\[[\d;]*m|[{_INVISIBLE}]+)
    | (?P<accents>[{_COMBINING}]+)
    | (?P<spelled>[ﬀ-ﬆ]|(?<!-)-{{2,3}}(?!-))
    | (?P<rider>[{_EMOJI}][{_EMOJI}\u200d\U000e0020-\U000e007f]*
        | (?:(?<=[a-z]{{4}})|(?<=[a-z][.,;]))[{_SUPERSCRIPTS}]+
        | (?<=[\w.]\s)\({_YEAR}{_PAGES}\))
    | (?P<citation>\[\d[\d,;–\s-]*+\]
        | \((?=(?:(?:see|also|e\.g\.|cf\.|van|von|de),?\s+){{0,3}}[A-ZÀ-Þ])
          (?![^()]{{0,400}}?(?:\s[a-z]++){{4}})[^()]{{1,400}}?\s{_YEAR}{_PAGES}\))
    | (?P<atom>{URL}|\bwww\.{_URL_TAIL})
    )""",
    re.VERBOSE,
)

_DASHES = {"--": "–", "---": "—"}
_PLAIN = {
    **dict.fromkeys("‘’‚‛ʼ", "'"),
    **dict.fromkeys("“”„‟«»", '"'),
    **dict.fromkeys("‐‑", "-"),
}
_VARIANT = re.compile(rf"[^\S ]|[{''.join(_PLAIN)}]")


def plain(text: str) -> str:
    """The text with one form of space, quotation mark and hyphen. Its length stays."""
    return _VARIANT.sub(lambda found: _PLAIN.get(found[0], " "), text.replace("\n", " "))


def spelled_out(text: str) -> str:
    """How a dash, a ligature or a letter with combining accents is read."""
    return _DASHES.get(text) or unicodedata.normalize("NFKC" if len(text) == 1 else "NFC", text)


def with_line_feeds(text: str) -> str:
    """The text with LF for each lone CR, so that scanners need only know LF and CRLF. Its length stays."""
    return re.sub(r"\r(?!\n)", "\n", text) if "\r" in text else text
