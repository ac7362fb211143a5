"""`lecture worksheet`: the paper, its key, and both on the printed page."""

import html
import io
import json
import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from lecture.practice import KINDS, page
from lecture.practice.layout import Layout


def read(name):
    return Path(name).read_text("utf-8")


def links(key):
    found = re.findall(r"kind=([\w-]+)&seed=(\d+)", html.unescape(key))
    return [(kind, int(seed)) for kind, seed in found]


def test_a_paper_has_no_answers_and_its_key_leads_to_the_same_problems(lecture):
    assert "quiz-key.html" in lecture("worksheet --seed 7 -o quiz.html")
    paper, key = read("quiz.html"), read("quiz-key.html")
    assert [kind for kind, _ in links(key)] == list(KINDS)
    for n, (kind, seed) in enumerate(links(key), 1):
        layout = Layout(KINDS[kind].problem(seed), "en", f"A{n}")
        assert layout.question() in paper and layout.working(restated=True) in key
    assert "Seed 7" in key and "Seed" not in paper and "Worksheet 7" not in paper
    assert 'class="found"' not in paper and not links(paper)
    assert not re.search("<script|src=|href=|@import", paper + key)


def test_the_site_and_the_command_make_the_same_files(lecture):
    lecture(
        "worksheet --seed 7 --kinds 6 circle --versions 2 --language ko -o 퀴즈.html"
    )
    made = page.worksheet(7, ["tf-idf", "precision-recall", "circle"], "ko", 2)
    assert made == {"paper": read("퀴즈.html"), "key": read("퀴즈-key.html")}
    english = page.worksheet(7, ["tf-idf", "precision-recall", "circle"], "en", 2)
    assert links(english["key"]) == links(made["key"])


def test_a_new_seed_is_printed_and_gives_the_paper_again(lecture):
    seed = re.search(r"worksheet (\d+)", lecture("worksheet --kinds softmax"))[1]
    lecture(f"worksheet --kinds softmax --seed {seed} -o again.html")
    lecture(f"worksheet --kinds softmax --seed {int(seed) + 1} -o other.html")
    assert read("worksheet.html") == read("again.html")
    assert links(read("worksheet-key.html")) != links(read("other-key.html"))


def test_a_seed_gives_the_paper_that_it_first_gave():
    key = page.worksheet(7, ["backward-pass", "backward-pass", "softmax"], "en", 2)[
        "key"
    ]
    first = links(read(Path(__file__).parent / "stored/worksheet-7.txt"))
    assert links(key) == first and len(first) == 6


def test_a_key_is_written_over_only_by_its_own_seed(lecture):
    lecture("worksheet --seed 71 --kinds circle")
    before = read("worksheet.html"), read("worksheet-key.html")
    for options in "", "--seed 7":
        assert "another seed" in lecture(f"worksheet {options}", status=1)
    assert (read("worksheet.html"), read("worksheet-key.html")) == before
    lecture("worksheet --seed 71 --kinds shapes --language ko")
    assert links(read("worksheet-key.html"))[0][0] == "shapes"


@pytest.mark.parametrize("kind", KINDS)
def test_versions_differ_only_in_their_numbers(kind):
    seeds = [seed for _, seed in links(page.worksheet(3, [kind] * 2, "en", 6)["key"])]
    assert len({json.dumps(KINDS[kind].given(seed)) for seed in seeds}) == 12
    for question in seeds[0::2], seeds[1::2]:
        problems = map(KINDS[kind].problem, question)
        assert len({str([part.value.shape for part in p.parts]) for p in problems}) == 1


def test_the_most_problems_and_versions_are_not_too_many():
    key = page.worksheet(1, ["gradient-check"] * 60, "en", 26)["key"]
    assert len(links(key)) == 60 * 26


@pytest.mark.parametrize(
    "options, says",
    [
        ("--kinds softmux", "Choose from: softmax"),
        ("--kinds 7", "'7'"),
        ("--seed -1", "from 0 to"),
        ("--versions 27", "from 1 to 26"),
        ("--kinds" + " 3" * 13, "from 1 to 60"),
        ("-o quiz.pdf", "must end in .html"),
        ("-o nowhere/quiz.html", "nowhere"),
    ],
)
def test_a_bad_request_writes_nothing(lecture, options, says):
    assert says in lecture(f"worksheet {options}", status=1)
    assert not list(Path().iterdir())


OVERFLOWING = """() => [...document.querySelectorAll("section .maths, .grid, table")]
  .filter((it) => {
    const room = it.closest(".step, .leaf, section").getClientRects();
    const inside = (a) =>
      [...room].some((b) => a.left >= b.left && a.right <= b.right + 1);
    return ![...it.getClientRects()].every(inside);
  }).map((it) => it.textContent)"""


@pytest.mark.parametrize("language", ["en", "ko"])
def test_on_paper_all_fits_and_each_version_starts_a_page(browser, language):
    tab = browser.new_page(
        viewport={"width": 695, "height": 900}
    )  # A4, less its margins
    tab.emulate_media(media="print")
    for text in page.worksheet(7, list(KINDS), language, 2).values():
        tab.set_content(text)
        assert tab.evaluate(OVERFLOWING) == []
        pages = PdfReader(io.BytesIO(tab.pdf(format="A4"))).pages
        words = [" ".join(each.extract_text().split()) for each in pages]
        starts = [text for text in words if re.search("version [AB]|[AB] ?형", text)]
        assert len(starts) == 2
        assert not any("20." in text for text in starts)
    tab.close()
