"""Generated documents: well-formed ones whose markup is known, and soups of half-typed markup."""

from dataclasses import dataclass

from hypothesis import strategies as st

from nomcore.document import ATOM_TEXT


@dataclass(frozen=True)
class Syntax:
    """Templates, in which NN stands for a number that makes each use unique, and WORDS for the words inside."""

    atoms: tuple[str, ...]
    riders: tuple[str, ...]
    wrappers: tuple[str, ...]
    line_ends: tuple[str, ...]
    frames: tuple[str, ...]  # where a paragraph stands; its later lines are indented as far as its first


SYNTAX = {
    "latex": Syntax(
        ("$x_{NN}$", r"\citet{kNN}", r"\gls{gNN}", r"\verb|NN%|", r"\(yNN\)"),
        (r"\index{iNN}", r"\footnote{Note NN.}", r"~\cite{cNN}", r"\mine{NN}"),
        (r"\emph{WORDS}", r"\href{uNN}{WORDS}", r"{\color{cNN} WORDS}"),
        ("\n", " % aside NN\n", "\n% aside NN\n"),
        ("WORDS", r"\item WORDS", r"\caption{WORDS}"),
    ),
    "markdown": Syntax(
        ("$x_{NN}$", "@kNN", "`cNN`"),
        ("[^nNN]", " [@kNN]", " <!-- cNN -->", "^[Note NN.]"),
        ("*WORDS*", "__WORDS__", "[WORDS](uNN)", "[WORDS]{.cNN}"),
        ("\n",),
        ("WORDS", "- WORDS", "12. WORDS"),
    ),
    "org": Syntax(
        (r"\(x_{NN}\)", "[cite/t:@kNN]", "~cNN~"),
        ("[fn:NN]", " [cite:@kNN]", "[fn::Note NN.]"),
        ("/WORDS/", "*WORDS*", "[[uNN][WORDS]]"),
        ("\n", "\n# aside NN\n"),
        ("WORDS", "- WORDS", "12. WORDS"),
    ),
    "rst": Syntax(
        (":math:`xNN`", "``cNN``", ":ref:`rNN`"),
        (" [#nNN]_", " :cite:p:`kNN`"),
        ("*WORDS*", "`WORDS <uNN>`_"),
        ("\n",),
        ("WORDS", "- WORDS", ".. note:: WORDS"),
    ),
    "typst": Syntax(
        ("$x_NN$", "@fig:NN", "`cNN`"),
        ("#footnote[Note NN.]", " @kNN", " /* cNN */"),
        ("_WORDS_", "#strong[WORDS]", '#link("uNN")[WORDS]'),
        ("\n", " // aside NN\n"),
        ("WORDS", "+ WORDS", "#block[WORDS]"),
    ),
    "text": Syntax(("https://example.org/NN",), (" [NN]", " (Okafor, 1NN)"), (), ("\n",), ("WORDS", "- WORDS")),
}

WORDS = ["river", "silt", "gauge", "rose", "slowly", "café", "weir", "flood", "banks", "dry", "field", "𝛼ray"]


@dataclass(frozen=True)
class Document:
    source: str
    text: str  # what its main paragraph reads as
    markup: tuple[str, ...]  # each occurs exactly once


@st.composite
def documents(draw, format):
    syntax, markup = SYNTAX[format], []
    frame = draw(st.sampled_from(syntax.frames))
    indent = " " * frame.index("WORDS")

    def numbered(templates):
        template = draw(st.sampled_from(templates))
        written = template.replace("NN", str(900 + len(markup)))
        markup.extend(part.strip() for part in written.split("WORDS") if "NN" in template and "9" in part)
        return written

    def space():
        return numbered(syntax.line_ends) + indent if draw(st.integers(0, 5)) == 5 else " "

    def word():
        kind, plain = draw(st.integers(0, 6)), draw(st.sampled_from(WORDS))
        if kind == 6:
            return numbered(syntax.atoms), ATOM_TEXT
        return plain + (numbered(syntax.riders) if kind == 5 else ""), plain

    def phrase():
        if not syntax.wrappers or draw(st.integers(0, 3)) < 3:
            return word()
        first, last = draw(st.sampled_from(WORDS)), draw(st.sampled_from(WORDS))
        inner = word() if format != "rst" else (first, first)
        wrapped = numbered(syntax.wrappers).replace("WORDS", f"{first} {inner[0]}{space()}{last}")
        return wrapped, f"{first} {inner[1]} {last}"

    phrases = [phrase() for _ in range(draw(st.integers(3, 9)))]
    body = "We saw" + "".join(space() + source for source, _ in phrases) + " today."
    source = "Before it.\n\n" + frame.replace("WORDS", body) + "\n\nAfter it.\n"
    text = " ".join(["We saw", *(text for _, text in phrases), "today."])
    return Document(source.replace("\n", draw(st.sampled_from(["\n", "\r\n", "\r"]))), text, tuple(markup))


_COMMON = [
    *["word ", "Word ", "of ", ". ", ", ", "\n", "\n\n", "\r\n", "\r", "  ", "   ", "\t", "\f", "- ", "1. "],
    *"\"'’é\u0301\u00a0\u00ad\ufeff🧪ﬁ()[]{}*_`$\\|:",
    *["e\u0301", "--", "[4]", "(Roe, 2001)", "http://a.b", "nomls: ignore", "nomls: off"],
    *["+---+---+\n", "| a | b |\n", "===  ===\n", "---  ---\n", "---\n"],
]
_PARTICULAR = {
    "latex": r"""% ~ & \\ \( \) \[ \] $$ `` '' \emph{ \footnote{ \section{ \caption{ \enquote{ \cite{ \todo{ \item
        \verb| \url{ \href{u}{ \mine \def\x \newcommand{\x} \begin{ \end{ \begin{equation} \end{equation}
        \begin{verbatim} \end{verbatim} \begin{document} \end{document} \iffalse \else \fi \beq \eeq \"a \'{e} {\em
        \subfloat[ \ss <<a>>= @""",
    "markdown": r"""** ~~ ``` ::: # > <!-- --> ^[ [^n] [^n]: ![ ](u) ]{.c} ][r] @key [@key] {{< >}} <em> </em> <br>
        <pre> </pre> &amp; &nbsp; \* $$ \[ \] \cite{k} \begin{align} \end{align} |-|-| (a) {#id}""",
    "org": r"""/ = ~ + # [[ ][ ]] [fn:1] [fn:: [cite:@k] #+begin_src #+end_src #+caption: :DRAWER: :END: COMMENT
        @@a: @@ {{{ }}} \\ \( \) \[ \] \begin{align} \end{align} cite:k src_r{ :: <<t>>""",
    "rst": r""".. :: ** `` `_ <u> :ref: [#n]_ [#n] note:: figure:: code:: :field: ==== >>> |s| #. name_""",
    "typst": r"""# #let #if #f( #emph[ #footnote[ #figure( #quote[ #[ #{ #text(lang:"de")[ = + / // /* */ ``` @k <l>
        ~ -? ; \u{e9} .x""",
    "text": "# > • [nomls:",
}


def fragments(format):
    particular = _PARTICULAR[format].split()
    return [*_COMMON, *particular, *(f"{fragment} " for fragment in particular)]


def soups(format):
    return st.lists(st.sampled_from(["word ", "word "] * 8 + fragments(format)), max_size=40).map("".join)
