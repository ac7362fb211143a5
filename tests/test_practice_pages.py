"""The build's part of Practice: a chapter's button, and the list of kinds."""

import html
import json
import re
from types import SimpleNamespace

import pytest
from markdown import markdown

from book import contents, pace, pages, syntax
from book.directives import Directives
from lecture.practice import KINDS
from project import DOCS, ROOT

KIND = {"chapter": 2, "section": "neural-nets/layers.md#softmax"}
ENTRIES = {
    "less": KIND | {"title": {"en": 'a < "b"', "ko": "작다"}},
    "more": KIND | {"title": {"en": "More", "ko": "크다"}},
}


def converted(text, name="sgd/descent.md"):
    """A page's HTML, and the mistakes that would stop the build."""
    page, mistakes = Directives(), []
    page.library = SimpleNamespace(imported=True, entries={"practice": ENTRIES})
    page.name, page.language, page.report = name, "en", mistakes.append
    page.contents = contents.read(ROOT, "en")
    return markdown(text, extensions=[page]), mistakes


def test_one_button_leads_to_all_its_kinds_and_adds_no_words():
    text = "{{ practice: more  less }}"
    made, mistakes = converted(text)
    assert re.findall('href="(.*?)"', html.unescape(made)) == [
        "../../practice/#practice=1&kind=more,less"
    ]
    assert "More · a &lt; " in made and mistakes == []
    assert pace.words(syntax.parse(text).children) == 0


def test_an_unknown_kind_stops_the_build():
    _, mistakes = converted("{{ practice: more les }}")
    assert mistakes == ["unknown practice 'les'; did you mean 'less'?"]


@pytest.mark.parametrize("name, way", [("practice", ""), ("progress", "../practice/")])
def test_the_list_carries_the_kinds_by_chapter(name, way):
    made, _ = converted("{{ list: practice }}", f"{name}.md")
    found = dict(re.findall(r'data-(\w+)="(.*?)"', made))
    taught = "../neural-nets/layers/#softmax"
    assert found["page"] == way
    assert json.loads(html.unescape(found["chapters"])) == [
        {
            "title": "2. Neural networks",
            "kinds": [
                {"id": "less", "title": 'a < "b"', "taught": taught},
                {"id": "more", "title": "More", "taught": taught},
            ],
        }
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_the_page_that_teaches_a_kind_heads_its_exercises_with_it(kind):
    page, anchor = KINDS[kind].section.split("#")
    assert page in contents.read(ROOT, "en").chapters[KINDS[kind].chapter - 1].pages
    # The build holds the Korean twin to the same.
    file = DOCS / page.replace(".md", ".en.md")
    marks = [(mark.kind, mark.name) for mark in pages.landmarks(file)]
    assert ("anchor", anchor) in marks
    first, names = marks[marks.index(("anchor", "exercises")) + 1]
    assert first == "practice" and kind in names.split()


def test_every_chapter_has_practice():
    chapters = contents.read(ROOT, "en").chapters
    assert {kind.chapter for kind in KINDS.values()} == {*range(1, len(chapters) + 1)}
