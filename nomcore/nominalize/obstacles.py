"""What keeps a clause, or one of its noun phrases, out of a finished sentence. The models miss most of these."""

from itertools import pairwise

from nomcore import lexicon
from nomcore.grammar.words import word_set
from nomcore.nominalize.generate import Nominal
from nomcore.nominalize.parts import is_verb
from nomcore.nominalize.site import Clause, ClauseSite, Oblique, Phrase
from nomcore.sentence import Sentence

# "The objection of few patients" is no way to say that few patients objected.
_NEGATIVE = ("none", "nobody", "nothing", "neither", "nor", "few", "little", "only", "not")
_NO_OWNERS = ("this", "that", "all")
# Words whose nouns keep their infinitive: "refusal to sign", "reluctance to sell".
_TAKE_INFINITIVES = word_set(
    """
    agree aim attempt choose decide desire determine fail hesitate intend need offer plan promise propose refuse
    struggle tend threaten wish able eager ready reluctant unable unwilling willing
    """
)
# Their nouns have drifted away from most of their uses: "play a role" is no "play of a role".
_VAGUE_VERBS = word_set(
    """
    appear become bring come deal do get give go hold keep lead let look make mean play put remain run say see seem
    set take turn want
    """
)


def resists(sentence: Sentence, clause: Clause) -> bool:
    """Whether the clause has a part that only a verb can hold, or has been read wrongly."""
    if _is_cut_short(sentence, clause) or not all(_can_follow_noun(clause, oblique) for oblique in clause.obliques):
        return True
    if any(_is_no_argument(clause, phrase) for phrase in (clause.subject, clause.object) if phrase):
        return True
    extraposed = sentence.lower_at(clause.words[-1].i + 1) in ("for", "to", "that", "whether")
    if extraposed and clause.words[0].lower == "it":  # "it is common for a designer to"
        return True
    if clause.subject and any(word.tag in (",", "VBZ", "VBD", "VBP", "MD") for word in clause.subject.words):
        return True
    others = [word for word in clause.words if word != clause.verb and word not in clause.twin]
    if any(
        word.tag.startswith("VB") and is_verb(word) and word.dep in ("conj", "ROOT", "advcl", "parataxis")
        for word in others
    ):
        return True
    if any((word.lower, after.lower) == ("as", "well") for word, after in pairwise(clause.words)):
        return True
    graded = any(word.lower in ("enough", "too", "only") for word in clause.words)
    return graded and bool(clause.attribute or clause.adverbs)


def is_clumsy(site: ClauseSite, nominal: Nominal) -> bool:
    head, clause = nominal.head, site.clause
    # Parted from its noun, a phrase may come to modify the wrong word.
    if nominal.split or (head.kind in ("verb", "gerund") and clause.lemma in _VAGUE_VERBS):
        return True
    # A "no" must become "lack of" or "without", unless it is reported: "found no difference".
    unnegated = head.kind in ("subject", "adjective", "participle") and site.frame.kind != "circumstance"
    if any(
        phrase.words[0].lower == "no" for phrase in (head.subject, head.object, unnegated and clause.topic) if phrase
    ):
        return True
    compared = (clause.attribute or clause.adverbs) and any(word.lower == "than" for word in clause.words)
    if (compared and not (head.kind == "adjective" and _compares_settings(clause))) or (
        head.subject and head.subject.head.lower == "you"
    ):
        return True
    if head.kind == "gerund" and not head.evidence["noun listed"]:
        return True
    if site.frame.kind in ("gerund", "infinitive"):
        return head.kind not in ("verb", "gerund") or not (clause.object or (clause.obliques and head.kind == "verb"))
    # "After they received the form" is not "after their form".
    return site.frame.kind == "time" and head.kind == "object" and not lexicon.verbs_of(head.noun.removesuffix("s"))


def _compares_settings(clause: Clause) -> bool:
    """We can say "higher costs in cities than in towns", but not "the smaller probe than the old one"."""
    return any(word.lower == "than" and after.pos == "ADP" for word, after in pairwise(clause.words))


def _is_cut_short(sentence: Sentence, clause: Clause) -> bool:
    last, text = clause.words[-1], " ".join(word.text for word in clause.words)
    unbalanced = text.count("(") != text.count(")") or text.count('"') % 2 or text.count("“") != text.count("”")
    leans_on_next = last.dep in ("amod", "compound", "det", "cc", "poss") and last != clause.verb
    return bool(unbalanced or leans_on_next or sentence.text[last.end : last.end + 1] == "-")


def _can_follow_noun(clause: Clause, oblique: Oblique) -> bool:
    first, head = oblique.phrase.words[0], oblique.phrase.head
    if oblique.preposition or first.lower in ("(", "than") or (first.pos == "ADV" and head.pos == "ADP"):
        return True
    direct = not (clause.passive or clause.object)
    if first.tag == "TO":
        return direct and (clause.attribute.head.lemma if clause.attribute else clause.lemma) in _TAKE_INFINITIVES
    if first.lower == "that":
        return direct and not clause.attribute and lexicon.valency(clause.lemma).clausal > 0
    return head.dep == "npadvmod" and "time" in lexicon.noun_classes(head.lemma)


def _is_no_argument(clause: Clause, phrase: Phrase) -> bool:
    first, head = phrase.words[0], phrase.head
    negative = first.lower in _NEGATIVE
    unowned = phrase == clause.topic and head.lower in _NO_OWNERS
    not_a_noun = first.tag.startswith("W") or head.pos in ("ADJ", "ADV", "ADP", "DET")
    return negative or unowned or not_a_noun or head.lower.endswith(("self", "selves"))
