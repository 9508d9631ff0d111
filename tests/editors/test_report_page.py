import subprocess

import pytest

from tests.editors.tools import NOMLS_FOLDER, environment

MARKUP = '<img src="x.png" onerror="document.title=1"><script>document.title=1</script> &amp; {{ 7*7 }}'
FILLER = "The pumps ran all night. " * 40
CHAPTER = rf"""\chapter{{Pumps <b>and</b> valves}}
\section{{Quiet}}
{FILLER}

\section{{Mild}}
We performed an evaluation of the pumps. {FILLER}

\section{{Dense}}
We performed an evaluation of the valves. We conducted an inspection of the roof \verb|{MARKUP}|. {FILLER}
"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    (folder / "<i>one.tex").write_text(CHAPTER)
    command = [NOMLS_FOLDER / "nomls", "report", "--fast", ".", "-o", "report.html"]
    subprocess.run(command, cwd=folder, env=environment(folder / "home"), check=True)
    return (folder / "report.html").as_uri()


@pytest.fixture
def page(browser, report):
    page = browser.new_page()
    page.requested = []
    page.on("request", lambda request: page.requested.append(request.url))
    page.goto(report)
    yield page
    page.close()


def row(page, title):
    return page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=title, exact=True))


def test_it_fetches_nothing_and_the_authors_text_stays_text(page, report):
    assert page.requested == [report]
    assert page.locator("script, img, b, i").count() == 0
    shown = page.locator("main").inner_text()
    assert MARKUP in shown and "Pumps <b>and</b> valves" in shown and "<i>one.tex:9" in shown


def test_bars_are_as_long_as_their_rates(page):
    rows = [row(page, title) for title in ("Quiet", "Mild", "Dense")]
    assert rows[1].locator("td").all_inner_texts()[:3] == ["207", "1", "4.8"]
    rates = [float(row.locator("td").nth(2).inner_text()) for row in rows]
    widths = [row.locator(".unpack").bounding_box()["width"] for row in rows]
    assert [width / widths[2] for width in widths] == pytest.approx([rate / rates[2] for rate in rates], abs=0.02)


def test_repeated_nouns_are_listed_with_their_verbs(page):
    assert row(page, "evaluation").locator("td").all_inner_texts()[:3] == ["evaluate", "2", "2"]


def test_a_section_leads_to_its_sentences_as_word_diffs(page):
    row(page, "Mild").get_by_role("link").click()
    rewrite = page.locator(":target li").first
    assert rewrite.locator("del").all_inner_texts() == ["performed an evaluation of"]
    assert rewrite.locator("ins").all_inner_texts() == ["evaluated"]


def luminance(page, selector, style):
    colour = page.locator(selector).first.evaluate(f"node => getComputedStyle(node).{style}.match(/\\d+/g)")
    linear = [((int(channel) / 255 + 0.055) / 1.055) ** 2.4 for channel in colour[:3]]
    return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_is_legible_in_both_themes(page, scheme):
    page.emulate_media(color_scheme=scheme)
    card = luminance(page, "article", "backgroundColor")
    assert (card > 0.5) == (scheme == "light")
    for selector in ("article p", "article header", "del", "ins"):
        darker, lighter = sorted([card, luminance(page, selector, "color")])
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5


def test_it_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
