"""The `nomls: ignore`, `nomls: off` and `nomls: on` comments, across the blocks of a document."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from nomcore.document import Prose
from nomcore.markup.builder import Directive


def obey(document: list[Prose], directives: Sequence[Directive]) -> list[Prose]:
    """The prose that is switched on, with its ignored sentences marked. Both inputs are in source order."""
    starts = [start_of(prose) for prose in document]
    ignored: defaultdict[int, list[int]] = defaultdict(list)
    for directive in directives:
        if directive.action != "ignore":
            continue
        following = bisect_right(starts, directive.offset)
        # A comment that names its sentence may stand on either side of the paragraph.
        for index in (following - 1, following) if directive.opening_words else (following,):
            if 0 <= index < len(document) and (offset := document[index].text.find(directive.opening_words)) >= 0:
                ignored[index].append(offset)
    switches = [directive for directive in directives if directive.action != "ignore"]
    kept = []
    for index, prose in enumerate(document):
        passed = bisect_right(switches, starts[index], key=lambda switch: switch.offset)
        if not passed or switches[passed - 1].action == "on":
            kept.append(prose._replace(ignored=(*prose.ignored, *ignored[index])) if index in ignored else prose)
    return kept


def start_of(prose: Prose) -> int:
    return prose.block.start + prose.segments[0].source_span.start
