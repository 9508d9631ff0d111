import pytest

from nomcore.markup import headings, read
from nomcore.options import LatexOptions
from tests.markup.rewriting import texts


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"A \textbf{wide \emph{and}} {\em deep} weir.", ["A wide and deep weir."]),
        (r"Caf\'e, na\"{\i}ve, {\"o}l, Stra\ss e, \c{c}a, 5\,\% -- \ldots", ["Café, naïve, öl, Straße, ça, 5 % – …"]),
        (r"A hy\-phen and~a tie.", ["A hyphen and a tie."]),
        ("It rose % a lot\n% really\n  in May\\index{May}.", ["It rose in May."]),
        (r"\citet[p.~2]{a} saw it \citep{b}, as in \cite{c}.", ["Xylo saw it, as in Xylo."]),
        (r"It rose. \cite{a} saw it.\cite{b} So.", ["It rose. Xylo saw it. So."]),
        (r"\Glspl{uav} fly at \SI{3}{\metre} in \cref{a}.", ["Xylos fly at Xylo in Xylo."]),
        (r"Run \verb|a % {| or \url{a%20b} on \(x\) or {\tt y}.", ["Run Xylo or Xylo on Xylo or Xylo."]),
        (r"It rose\footnote{By a foot.} in May.", ["It rose in May.", "By a foot."]),
        ("It rose\\footnote{One.\n\nTwo.} in May.", ["It rose in May.", "One.", "Two."]),
        (r"\caption[Short]{The weir.}\label{a}", ["The weir."]),
        ("\\begin{itemize}[nosep]\n\\item One\n\\item [b] Two\n\\end{itemize}", ["One", "Two"]),
        (r"\begin{tabular}{l|p{2cm}} one & \multicolumn{1}{c}{two} \\ three \end{tabular}", ["one", "two", "three"]),
        (r"\begin{tabular}{l} one \\ two \end{tabular}", ["one", "two"]),
        (r"It rose\\ in May\\ Next line", ["It rose in May", "Next line"]),
        (r"\subfloat[One.]{\includegraphics{a}}", ["One."]),
        (r"\begin{algorithm}\caption{One.}\begin{algorithmic}Two\end{algorithmic}\end{algorithm}", ["One."]),
        (r"\begin{theorem}[Roe]It holds.\end{theorem}", ["It holds."]),
        (r"We get \[ x \] where it holds.", ["We get Xylo where it holds."]),
        ("We get\n\\begin{align}\nx.\n\n\\end{align}\nthen stop.", ["We get Xylo", "then stop."]),
        (r"We get $$x$$ It holds.", ["We get Xylo", "It holds."]),
        (r"Let $a \text{ if $b$}$$c$ hold.", ["Let XyloXylo hold."]),
        (r"It \iffalse a \ifx b \fi c \else rose \fi", ["It rose"]),
        (r"It \todo[inline]{why?} rose.", ["It rose."]),
        ("\\todo{One.\n\nTwo.}\n\nIt rose.", ["It rose."]),
        (r"He said \textgerman{die Flut} twice.", ["He said Xylo twice."]),
        (r"It rose\mine{a}{b} at \site[c]{d}. \clearfloats It fell.", ["It rose at Xylo. It fell."]),
        ("<<plot>>=\nx <- 1\n\ny <- {\n@\nIt rose by \\Sexpr{x}.", ["It rose by Xylo."]),
        ("It rose.\n\\endinput\nOld notes.", ["It rose."]),
        ("\\title{A}\nB\n\\begin{document}It rose.\\end{document}C", ["It rose."]),
        ("It rose.\n\\begin{verbatim}\n\\begin{document}\n\\end{document}\n\\end{verbatim}\nSo.", ["It rose.", "So."]),
    ],
)
def test_prose(source, expected):
    assert texts(source, "latex") == expected


@pytest.mark.parametrize(
    "source",
    [
        "\\begin{quote}\nOne.\n\nTwo.\n\\end{quote}",
        "\\begin{lstlisting}\nOne { $\n\nTwo.\n\\end{lstlisting}",
        "\\begin{pythoncode}\nOne.\n\\end{pythoncode}",
        "\\begin{otherlanguage*}{french}\nUn.\n\nDeux.\n\\end{otherlanguage*}",
        "\\begin{thebibliography}{9}\n\\bibitem{a} One.\n\\end{thebibliography}",
        "\\blockquote[Roe]{One.\n\nTwo.\n\nThree.}",
        "\\newcommand{\\x}[1]{One.\n\nTwo #1.}",
        "\\def\\x#1{One.\n\nTwo.}",
        "\\newenvironment{x}{One.}{Two.}",
        "\\section*{One \\emph{two}}",
        "\\newcommand{\\gone}[1]{}\n\\gone{One.\n\nTwo.}",
        "\\lstnewenvironment{shell}{}{}\n\\begin{shell}\nOne.\n\\end{shell}",
        "\\def\\go{\\begin{eqnarray}}\\def\\stop{\\end{eqnarray}}\n\n\\go one \\stop",
    ],
)
def test_not_prose(source):
    assert texts(source, "latex") == []


def test_a_command_defined_in_the_file_acts_like_the_one_it_calls():
    source = r"\newcommand{\key}[1]{\textbf{#1}\index{#1}} The \key{weir} held."
    assert texts(source, "latex") == ["The weir held."]


def test_settings_teach_the_authors_own():
    source = r"\mark{a}{It rose} by\size{2} \aside{much}. \begin{draft}Old.\end{draft}\begin{verse}New.\end{verse}"
    options = LatexOptions(frozenset({"mark", "verse"}), frozenset({"size"}), frozenset({"aside", "draft"}))
    assert texts(source, "latex", options) == ["It rose byXylo.", "New."]


def test_a_taught_command_that_clings_to_a_word_is_a_note():
    options = LatexOptions(prose=frozenset({"aside"}))
    assert texts(r"It rose\aside{by a foot} in May.", "latex", options) == ["It rose in May.", "by a foot"]


def test_only_stress_counts_as_emphasis():
    [prose] = read(r"\emph{a} {\bfseries b} \href{u}{c} {d}", "latex")
    assert [wrapper.emphasis for wrapper in prose.wrappers] == [True, True, False, False]


def test_headings():
    source = "\\chapter[W]{The \\emph{weir}}\nText.\n\n\\subsection*{On $x$\\footnote{Note.}}"
    assert headings(source, "latex") == [("The weir", 1, 0), ("On $x$", 3, source.index("\\sub"))]
