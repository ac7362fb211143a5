"""The teachers' plan keeps to the book: its order, its exercises and its times."""

import re

import pytest

from book import contents, core, pace, pages, routes
from lecture.practice import KINDS
from project import DOCS, ROOT

STOPS = pace.stops(DOCS, contents.read(ROOT, "en"))
CORE = [stop.page for stop in routes.along("core", STOPS)]
LINK = re.compile(r"\[\]\(([^)#]+)#?([^)]*)\)")  # its page and its anchor


def text(language):
    return pages.read(DOCS / f"teachers.{language}.md")


@pytest.fixture(params=["en", "ko"])
def plan(request):
    """The three lines of each class: its reading, its lab and its homework."""
    classes = re.findall(
        r"\{#class-\d\}\n\n(- .*)\n(- .*)\n(- .*)", text(request.param)
    )
    assert len(classes) == 6
    return classes


def pages_in(line):
    return [page for page, _ in LINK.findall(line)]


def test_each_page_of_the_core_is_read_once_and_in_order(plan):
    assert [page for reading, _, _ in plan for page in pages_in(reading)] == CORE
    for reading, _, _ in plan:
        first, last = map(int, re.findall(r"\d+", LINK.sub("", reading)))
        whole = [page for page in CORE if first <= STOPS[page].sitting <= last]
        assert pages_in(reading) == whole


def test_a_lab_follows_its_reading(plan):
    for reading, lab, _ in plan:
        [(page, anchor)] = LINK.findall(lab)
        assert anchor.startswith("figure-lab-")
        # The text lab has a page of its own, and needs the whole core.
        assert (CORE[-1] if page == "labs/text.md" else page) in pages_in(reading)


def test_homework_is_in_the_core_and_follows_its_reading(plan):
    for reading, _, homework in plan:
        assert LINK.search(homework)
        for page, anchor in LINK.findall(homework):
            assert page in pages_in(reading)
            marks = pages.marks_under(core.blocks(pace.tree(DOCS, page, "en")))
            assert ("exercise", anchor.removeprefix("exercise-")) in marks


def test_practice_follows_its_reading(plan):
    for reading, _, homework in plan:
        [kinds] = re.findall(r"kind=([\w,-]+)", homework)
        for kind in kinds.split(","):
            page, _, anchor = KINDS[kind].section.partition("#")
            assert page in pages_in(reading), kind
            marks = pages.marks_under(core.blocks(pace.tree(DOCS, page, "en")))
            assert ("anchor", anchor) in marks, kind


def test_a_class_takes_an_hour_and_a_half_to_two_hours(plan):
    for reading, _, homework in plan:
        minutes = sum(STOPS[page].time.reading for page in pages_in(reading))
        minutes += pace.EXERCISE_MINUTES * len(LINK.findall(homework))
        assert 90 <= minutes <= 120


def test_both_languages_set_the_same_work():
    target = re.compile(r'\[\]\(.*?\)|href=".*?"')
    assert target.findall(text("en")) == target.findall(text("ko"))


def test_the_smallest_page_is_the_one_in_the_guide():
    [page] = re.findall(r"```text\n(.*?)```", text("en"), re.DOTALL)
    assert page in (ROOT / "CONTRIBUTING.md").read_text("utf-8")


@pytest.mark.parametrize("edition", ["", "en/"])
def test_a_link_to_practice_leads_there(site, edition):
    """They are written as HTML, which the build does not check."""
    folder = site / edition / "teachers"
    html = (folder / "index.html").read_text("utf-8")
    paths = re.findall(r'href="([^"#]*)#practice=1&(?:amp;)?kind=', html)
    assert len(paths) == 6
    assert {(folder / p).resolve() for p in paths} == {
        folder.parent.resolve() / "practice"
    }
