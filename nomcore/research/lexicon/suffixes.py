"""What the spelling alone says about a noun and a verb. `words.by_suffix` reads the rules."""

import re

from nomcore.research.lexicon.words import likeness

# These form a noun from a verb so regularly that the pair needs no link in WordNet.
REGULAR = """ation>ate ation>e ation> ication>y ition>e tion>te tion>t ssion>ss sion>se sion>de mission>mit
    cession>cede ension>end ment> iment>y ance> ance>e iance>y ence> ence>e ing> ing>e ysis>yze"""
# These also fit by chance ("passion", "signal"), so the meanings must agree too.
CHANCY = """> al> al>e ial>y ure> ure>e age> age>e ery>er y> y>e ency> ency>e ancy> ance>ate acy>ate ition> ition>ish
    ption>be ption>me ception>ceive uction>uce ersion>ert ulsion>el ention>ene ention>ain olution>olve sis>size is>e
    ism>ize ison>e th> ship> ership> ership>e t> t>e faction>fy ision>ide ice>ise ice>e nse>nd f>ve"""
# English has a few irregular pairs that WordNet links neither by a pointer nor by a gloss.
IRREGULAR = """applause>applaud choice>choose conquest>conquer effect>affect flight>flee gift>give knowledge>know
    laughter>laugh life>live loss>lose proof>prove sale>sell success>succeed theft>steal thought>think
    threat>threaten"""
EVENT_ENDING = re.compile(r"(?:ion|ment|al|ure|[ae]nc[ey]|ship|[^s]is|[^aeiou]y|th|uit|aint|ior)$")
AGENT = re.compile(r"(?:[eo]r|ist|[ae]nt(?<!ment)|ee|ian|ess(?<!cess)|man)$")


def is_base(verb: str, noun: str) -> bool:
    """Close enough in form that a mention in the noun's definition shows kinship, as "pursue" does for "pursuit"."""
    stem = max(4, len(verb) - 2)
    return noun[:stem] == verb[:stem] and len(noun) - len(verb) <= 4 and bool(EVENT_ENDING.search(noun))


def fits_by_chance(noun: str, verb: str) -> bool:
    """A short verb is inside many nouns: "pass" in "passion", "base" in "basement"."""
    return len(verb) <= (2 if noun.endswith("ing") else 4 if noun.endswith(("ation", "nce")) else 6)


def could_derive(noun: str, verb: str) -> bool:
    return likeness(noun, verb) >= 0.45 and not _is_other_derivative(noun, verb)


def _is_other_derivative(noun: str, verb: str) -> bool:
    """WordNet links these too: "revolutionize" is made from its noun, and "creativity" names a quality."""
    if noun == verb:
        return False
    made_from_noun = len(verb) > len(noun) and not noun.endswith(("is", "ism", "y", "ice"))
    if made_from_noun and verb.endswith(("ize", "ify", "ate", "eer")):
        return True
    return noun.endswith(("ity", "ness", "ive", "ers", "ings", "able", "-in")) or (
        noun.endswith("ism") and verb[-3:] != "ize"
    )
