"""The Korean keeps to the glossary: one word for one thing, spelt one way."""

import re

import pytest

from book import glossary
from project import DOCS, ROOT

TERMS = glossary.read(DOCS, "ko")
# All that a Korean reader sees. The command also accepts others' words as column names.
PLACES = [
    *("docs/**/*.ko.md", "README.ko.md", "mkdocs.yml", "scripts/book/*.py"),
    *(f"lecture/{part}/**/*.py" for part in ("exercises", "figures", "labs")),
    "lecture/exercises/*/*/ko.md",
    "lecture/practice/**/*.py",
    *(f"scripts/web/{part}*.ts" for part in ("", "work/", "labs/**/")),
]
FILES = sorted({path for place in PLACES for path in ROOT.glob(place)})
for translation in "glossary", "course-notes":
    FILES.remove(DOCS / f"{translation}.ko.md")
MENTION = re.compile("라고도 (한다|부른다|하[고며는])")  # "is also called"


def spaced(name):
    """The name under any spacing, unless it is so short as to match by chance."""
    letters = name.replace(" ", "")
    return (" ?" if len(letters) > 2 else "").join(letters)


def strays(text):
    """Each rival word, other spacing, or pairing with another English term."""
    sentences = " ".join(text.split()).split(". ")
    text = " ".join(
        s for s in sentences if re.search("[가-힣]", s) and not MENTION.search(s)
    )
    for term in TERMS:
        for name in term.name, *term.others:
            for found in re.finditer(spaced(name), text):
                inside_a_word = "가" <= text[found.start() - 1 : found.start()] <= "힣"
                if found[0] != term.name and not inside_a_word:
                    yield f"{found[0]} for {term.name}"
        for before in text.split(f"({term.twin})")[:-1]:
            before = before[-30:].replace("*", "")
            if re.search("[가-힣]$", before) and not before.endswith(term.name):
                yield f"{before}({term.twin}) for {term.name}"


def test_korean_keeps_to_the_glossary():
    found = {
        str(path.relative_to(ROOT)): words
        for path in FILES
        if (words := sorted(set(strays(path.read_text("utf-8")))))
    }
    assert found == {}


@pytest.mark.parametrize(
    "text",
    ["그레이디언트를 구한다.", "연쇄법칙이다.", "경사\n하강법", "**경사**(gradient)는"],
)
def test_a_stray_is_caught(text):
    assert list(strays(text))


def test_names_that_the_book_writes_in_hangul_are_not_left_in_english():
    name = "(?:Python|Windows|Linux|Excel)"
    in_korean = re.compile(f"(?<![A-Za-z]){name} ?[가-힣]|[가-힣],? {name}(?![A-Za-z])")
    found = {
        str(path.relative_to(ROOT)): words
        for path in {*FILES, *ROOT.glob("lecture/**/*.py")}
        if (words := in_korean.findall(path.read_text("utf-8")))
    }
    assert found == {}


def test_the_two_glossaries_agree():
    english = {(t.twin, t.name, t.location) for t in glossary.read(DOCS, "en")}
    assert english == {(t.name, t.twin, t.location) for t in TERMS}
    assert len({t.name for t in TERMS}) == len({t.twin for t in TERMS}) == len(TERMS)


@pytest.mark.parametrize("language", ["ko", "en"])
def test_other_names_belong_to_a_term(language):
    named = [name.content for name, _ in glossary.rows(DOCS, language, 2)]
    assert named and named == [
        t.name for t in glossary.read(DOCS, language) if t.others
    ]
