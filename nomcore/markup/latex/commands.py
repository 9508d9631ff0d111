"""What the commands and environments of LaTeX and its common packages do to prose."""

import re
from enum import Enum, auto
from typing import NamedTuple


class Role(Enum):
    EMPHASIS = auto()  # its last argument runs on in the sentence
    WRAPPER = auto()  # the same, without stress
    QUOTE = auto()
    NOTE = auto()  # its argument is prose of its own; the sentence goes on after it
    PROSE = auto()  # a note or a wrapper, whichever each use looks like
    CAPTION = auto()  # its argument is prose of its own; the sentence ends before it
    SUBCAPTION = auto()  # the same, for its optional argument
    HEADING = auto()
    NOUN = auto()
    PLURAL = auto()
    CITATION = auto()
    RIDER = auto()
    SKIPPED = auto()  # a rider whose argument may hold several paragraphs
    DEFINITION = auto()
    SWITCH = auto()  # changes the look of the rest of its group
    SPACE = auto()
    BREAK = auto()
    VERBATIM = auto()


class Command(NamedTuple):
    role: Role
    arguments: int | None  # in braces; None: as many as follow without a space


def _table(role: Role, arguments: int | None, names: str) -> dict[str, Command]:
    return dict.fromkeys(names.split(), Command(role, arguments))


HEADING_LEVELS = {
    **{"part": 0, "chapter": 1, "section": 2, "subsection": 3, "subsubsection": 4, "paragraph": 5, "subparagraph": 6},
    **{"addpart": 0, "addchap": 1, "addsec": 2, "minisec": 5, "frametitle": 3},
}

COMMANDS = {
    **_table(Role.EMPHASIS, 1, "emph textit textbf textsl underline uline ul alert term mkbibemph"),
    **_table(Role.WRAPPER, 1, "textsc textsf textrm textup textmd textnormal text mbox hbox fbox hl newthought added"),
    **_table(Role.WRAPPER, 2, "textcolor colorbox href hyperlink hypertarget glslink glsdisp raisebox"),
    **_table(Role.WRAPPER, 1, "hyperref makebox framebox"),
    **_table(Role.QUOTE, 1, "enquote textquote say mkbibquote"),
    **_table(Role.NOTE, 1, "footnote footnotetext endnote sidenote marginnote marginpar thanks tablefootnote"),
    **_table(Role.CAPTION, 1, "caption subcaption sidecaption captionabove captionbelow tabnote abstract"),
    **_table(Role.CAPTION, 1, "makecell thead shortstack centerline"),
    **_table(Role.SUBCAPTION, 1, "subfloat subfigure subtable"),
    **_table(Role.CAPTION, 2, "captionof parbox scalebox rotatebox adjustbox"),
    **_table(Role.CAPTION, 3, "multicolumn multirow resizebox"),
    **_table(Role.HEADING, 1, " ".join(HEADING_LEVELS)),
    **_table(Role.NOUN, 1, "citet Citet citealt textcite Textcite citeauthor Citeauthor citetitle citeA citeasnoun"),
    **_table(Role.NOUN, 1, "ref eqref pageref autoref Autoref cref Cref vref nameref subref texttt ensuremath"),
    **_table(Role.NOUN, 1, "gls Gls GLS ac Ac acs acl Acl acf Acf acrshort acrlong acrfull num si unit ang ce"),
    **_table(Role.NOUN, 2, "SI qty foreignlanguage textlang foreignquote"),
    **_table(Role.NOUN, 0, "LaTeX TeX LaTeXe BibTeX today"),
    **_table(Role.PLURAL, 1, "glspl Glspl GLSpl acp Acp acsp aclp Aclp acfp acrshortpl acrlongpl acrfullpl"),
    **_table(Role.CITATION, 1, "cite Cite citep Citep citealp parencite Parencite autocite Autocite smartcite citeNP"),
    **_table(Role.CITATION, None, "cites parencites autocites"),
    **_table(Role.RIDER, 1, "label index glsadd nocite footcite footfullcite supercite citeyearpar footref tnote"),
    **_table(Role.RIDER, 1, "textsuperscript textsubscript vspace phantom vphantom hphantom sout st"),
    **_table(Role.RIDER, 2, "nomenclature"),
    **_table(Role.RIDER, 0, "footnotemark protect relax xspace noindent indent nobreak allowbreak phantomsection"),
    **_table(Role.RIDER, 0, "ignorespaces unskip leavevmode nolinebreak nopagebreak pagebreak qedhere"),
    **_table(Role.SKIPPED, 1, "todo TODO fixme fxnote comment ignore deleted"),
    **_table(Role.SKIPPED, None, "blockquote blockcquote textcquote foreignblockquote epigraph dictum"),
    **_table(Role.SKIPPED, None, "newacronym newglossaryentry DeclareAcronym hypersetup tikzset lstset tikz"),
    **_table(Role.DEFINITION, 1, "newcommand renewcommand providecommand DeclareRobustCommand def gdef edef xdef"),
    **_table(Role.DEFINITION, 2, "newenvironment renewenvironment NewDocumentCommand RenewDocumentCommand"),
    **_table(Role.SWITCH, 0, "em it bf sl sc rm sf itshape bfseries slshape scshape upshape mdseries rmfamily"),
    **_table(Role.SWITCH, 0, "sffamily normalfont tiny scriptsize footnotesize small normalsize large Large LARGE"),
    **_table(Role.SWITCH, 0, "huge Huge centering raggedright raggedleft selectfont sloppy"),
    **_table(Role.SWITCH, 1, "color"),
    **_table(Role.SPACE, 0, "quad qquad space enspace thinspace nobreakspace linebreak newline hfill"),
    **_table(Role.SPACE, 1, "hspace"),
    **_table(Role.BREAK, 0, "item par newpage clearpage cleardoublepage maketitle tableofcontents appendix vfill"),
    **_table(Role.BREAK, 0, "hline toprule midrule bottomrule addlinespace tabularnewline endhead endfirsthead"),
    **_table(Role.BREAK, 0, "smallskip medskip bigskip else fi FloatBarrier printbibliography"),
    **_table(
        Role.BREAK, 1, "input include subfile includegraphics bibliography cline title author date selectlanguage"
    ),
    **_table(Role.BREAK, None, "documentclass usepackage setlength setcounter addcontentsline markboth rowcolor"),
    **_table(Role.VERBATIM, 0, "verb Verb lstinline url path nolinkurl mintinline"),
}

LETTERS = {
    **{"ss": "ß", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "aa": "å", "AA": "Å", "o": "ø", "O": "Ø", "l": "ł"},
    **{"L": "Ł", "ldots": "…", "dots": "…", "textellipsis": "…", "textendash": "–", "textemdash": "—", "slash": "/"},
    **{"S": "§", "pounds": "£", "euro": "€", "textdegree": "°", "eg": "e.g.", "ie": "i.e.", "etal": "et al."},
    **dict.fromkeys(["textquotedblleft", "textquotedblright", "glqq", "grqq", "og", "fg", "flqq", "frqq"], '"'),
    **dict.fromkeys(["textquoteleft", "textquoteright", "textquotesingle"], "'"),
}
ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvdck",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328",
        strict=True,
    )
)
# Polyglossia's \textgerman{...} and \begin{german}.
LANGUAGES = (
    "french|n?german|spanish|italian|dutch|portuguese|latin|greek|russian|polish|czech|swedish|danish|norwegian"
    "|finnish|turkish|catalan|hebrew|arabic|chinese|japanese"
)

# Comments, escapes and verbatim text, in which no sign opens or closes anything.
INERT = (
    r"%[^\n]*|\\(?:[\\%${}]|(?:verb|lstinline)\*?(?P<delimiter>[^\w\s*{\[])[^\n]{0,200}?(?P=delimiter)"
    r"|(?:url|href|path|lstinline)(?P<url>\{[^{}\n]*\}))"
)

MATH_ENVIRONMENT = re.compile(
    r"(?:(?:sub)?equations?|(?:fl|x|xx)?align(?:at|ed)?|gather|multline|(?:IEEE)?eqnarray|displaymath|d(?:math|group)"
    r"|split|cases|array|[pbvBV]?matrix|empheq|numcases|mathpar|reactions?|prooftree)\*?"
)
# Code, drawings, quotations and other languages. Authors name their own after these.
SKIPPED_ENVIRONMENT = re.compile(
    r"(?i:.*(?:verbatim|.listing|minted|code|algorithm|tikz|picture|quot(?:e|ation|ing)|otherlanguage|filecontents).*"
    r"|comment|alltt|axis|forest|verse|epigraphs?|thebibliography|acronym|titlepage|python|py(?:console|block)"
    rf"|sage(?:block|silent)|asy|S(?:chunk|input|output)|knitrout|Shaded|Highlighting|exe|CJK|{LANGUAGES})\*?"
)
