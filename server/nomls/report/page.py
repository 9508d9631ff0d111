"""The report: one HTML page, with no script and nothing to fetch."""

import os

from jinja2 import Environment, PackageLoader, StrictUndefined

from nomls.report.survey import Survey

# Below this, one hint moves the rate by more than a whole thesis's usual rate.
_SHORT_SECTION = 200
_REPEATED_NOUNS = 15


def page(survey: Survey, errors: list[str], fast: bool) -> str:
    templates = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    parts = [part for chapter in survey.chapters for part in (chapter.whole, *chapter.sections)]
    # A short section does not set the scale: one hint in ten words would flatten every other bar.
    rates = [part.rate() for part in parts if part.words >= _SHORT_SECTION]
    return templates.get_template("page.html").render(
        chapters=survey.chapters,
        folder=survey.chapters and os.path.commonpath([chapter.path.parent for chapter in survey.chapters]),
        whole=survey.whole,
        repeated=survey.repeated(_REPEATED_NOUNS),
        scale=max([*rates, survey.whole.rate(), 1]),
        short=_SHORT_SECTION,
        errors=errors,
        fast=fast,
    )
