"""A document's chapters and sections."""

from typing import NamedTuple

from nomcore.markup import Heading


class Division(NamedTuple):
    """It runs from `start` to the next division. `section` is None for what opens a chapter."""

    start: int
    chapter: str
    section: str | None


def outline(headings: list[Heading], file_name: str) -> list[Division]:
    """Top-level headings are chapters. A file that has only several lesser ones is a chapter itself."""
    levels = [max(heading.level, 1) for heading in headings]
    top = min(levels, default=1)
    chapter_level = top if top == 1 or levels.count(top) == 1 else 0
    section_level = min((level for level in levels if level > chapter_level), default=None)
    divisions = [Division(0, file_name, None)]
    for heading, level in zip(headings, levels, strict=True):
        if level == chapter_level:
            divisions.append(Division(heading.start, heading.title, None))
        elif level == section_level:
            divisions.append(Division(heading.start, divisions[-1].chapter, heading.title))
    return divisions
