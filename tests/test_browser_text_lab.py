"""The text lab as a reader uses it. What it shows is compared with the package."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lecture.models import load_model
from lecture.text_features import film_reviews
from programs import flat
from project import ROOT
from reader import (
    CLIPBOARD,
    barriers,
    follow_a_heading,
    go_back,
    paste,
    press,
    run,
    start_lab,
)

PAGE = "en/labs/text/"
TEXTS, LABELS = film_reviews("ko")
MARKUP = "<img src=x onerror=alert(1)>"
LINES = """all => all.map(one => {
  const text = new Range();
  text.selectNodeContents(one);
  return new Set([...text.getClientRects()].map(line => line.top)).size;
})"""
BLOCKED = """Object.defineProperty(window, "indexedDB", {
  get() { throw new DOMException("blocked", "SecurityError") } })"""


def tsv(header, rows):
    return "\n".join("\t".join(map(str, row)) for row in [header, *rows]).encode()


NSMC = tsv(
    ["id", "document", "label"],
    [
        (i, x, int(y == "positive"))
        for i, (x, y) in enumerate(zip(TEXTS, LABELS, strict=True))
    ],
)


def give(lab, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    lab.locator("input[type=file]").set_input_files(file)


def train(lab):
    lab.locator(".go button").click()
    expect(lab.locator(".matrix")).to_be_visible()


def drawn(lab):
    """The number on each letter of the sentence."""
    titles = lab.locator(".letter").evaluate_all("all => all.map(one => one.title)")
    return [float(title.replace("−", "-")) for title in titles]


def test_own_file_from_opening_to_the_command_and_the_examples(visit, lecture, capsys):
    page = visit(PAGE, permissions=CLIPBOARD)
    lab = start_lab(page, "text")
    expect(lab).to_contain_text("A language model wrote these 400 reviews")
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    give(lab, "비밀.txt", NSMC)
    expect(lab).to_contain_text("Using all 400 rows")
    expect(lab.get_by_label("Texts", exact=True)).to_have_value("document")
    lab.get_by_label("Tokens").select_option("words")
    train(lab)

    Path("비밀.txt").write_bytes(NSMC)
    printed = lecture("train 비밀.txt --words --save command.npz")
    assert f"accuracy: {lab.locator('.headline b').inner_text()}" in printed
    with page.expect_download() as download:
        press(lab, "Save the model")
    download.value.save_as("model.npz")
    model = load_model("model.npz")
    assert flat(model.layers) == pytest.approx(flat(load_model("command.npz").layers))
    Path("new.csv").write_text("document\n최고 추천\n최악 별로\n", "utf-8")
    lecture("predict model.npz new.csv -o answers.csv")
    answers = Path("answers.csv").read_text("utf-8-sig")
    assert re.search(r"추천,1,.*별로,0,", answers, re.DOTALL)

    press(lab, "Copy as Python")
    expect(lab).to_contain_text("Copied.")
    code, names = paste(page), {}
    exec(code, names)
    assert flat(names["model"].layers) == pytest.approx(flat(model.layers))
    counts = re.findall(r"\d+", capsys.readouterr().out.partition("%")[2])
    assert lab.locator(".matrix button").all_inner_texts() == counts

    # A cell lists its texts, and a text goes to the box.
    lab.get_by_role("button", name="Labelled 1, predicted 1").click()
    expect(lab.locator(".texts li")).to_have_count(10)
    press(lab, "Show more")
    expect(lab.locator(".texts li")).to_have_count(20)
    texts = lab.locator(".texts bdi").all_inner_texts()
    assert model.predict(texts) == ["1"] * 20
    page.keyboard.press("Enter")
    expect(lab.get_by_label("Your sentence")).to_have_value(texts[10])
    expect(lab.locator(".letters")).to_have_text(texts[10])

    press(lab, "Copy link")
    assert "words" in paste(page) and "txt" not in paste(page)
    assert [url for url in requests if not url.endswith((".woff2", ".ico"))] == []

    # The copied program runs as it is in an example of another page.
    page.goto("en/text-features/pieces/")
    box = page.locator("#example-cutting-into-words")
    expect(run(box, code)).to_contain_text(f"{counts[3]}]]")
    other = page.context.new_page()
    other.goto(PAGE)
    lab = start_lab(other, "text")
    lab.get_by_role("combobox", name="Corpus").select_option("비밀.txt")
    expect(lab).to_contain_text("Using all 400 rows")
    press(lab, "Remove 비밀.txt")
    expect(lab.locator(".kept")).to_be_empty()
    expect(run(box)).to_contain_text("FileNotFoundError")


def test_stored_link_by_keyboard_and_input_method_on_a_phone(visit):
    link = (ROOT / "tests/stored/links-1-text.txt").read_text().strip()
    page = visit(link, width=375)
    lab = page.locator("#figure-lab-text")
    lab.get_by_role("button").press("Enter")
    expect(lab.locator(".panels")).to_be_hidden()
    lab.get_by_label("시드 늘리기").focus()
    for key in "Tab", "Enter":
        page.keyboard.press(key)
    expect(lab.locator(".runs")).to_contain_text("자모 n-그램나이브 베이즈7")
    expect(lab.locator(".call")).to_contain_text("negative")
    assert set(lab.locator("th bdi").evaluate_all(LINES)) == {1}  # no word is cut
    shares = drawn(lab)  # 연기는 훌륭한데 지루하고 뻔하다
    assert min(shares[4:6]) > 0 > max(shares[9:11])
    # The bar, and not only the colour, tells the two apart.
    tops = lab.locator(".letter").evaluate_all(
        "all => all.map(one => parseFloat(getComputedStyle(one, '::before').top))"
    )
    assert tops[4] < 0 < tops[9]

    box, keys = lab.get_by_label("내 문장"), page.context.new_cdp_session(page)
    box.fill("")
    box.evaluate("box => box.addEventListener('compositionend', () => box.ends = 1)")
    for syllable in "ㅊ", "초", "최":
        place = {"selectionStart": 1, "selectionEnd": 1}
        keys.send("Input.imeSetComposition", {"text": syllable} | place)
        expect(lab.locator(".letters")).to_have_text(syllable)
    assert box.evaluate("box => box.ends") is None
    page.keyboard.insert_text("최")
    page.keyboard.insert_text("고👍🏽")
    expect(box).to_have_value("최고👍🏽")
    expect(lab.locator(".letter")).to_have_text(["최", "고", "👍🏽"])
    expect(lab.locator(".call")).to_contain_text("positive")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert barriers(page, "figure.lab") == []


def test_questions_stop_and_awkward_files(visit, tmp_path):
    page = visit(PAGE, script=BLOCKED)
    lab = start_lab(page, "text")
    rows = [
        (f"{MARKUP} {x}", MARKUP + y, i % 3)
        for i, (x, y) in enumerate(zip(TEXTS, LABELS, strict=True))
    ]
    give(lab, f"{MARKUP}.csv", tsv(["review", MARKUP, "stars"], rows))
    expect(lab).to_contain_text("Several columns could be the label")
    expect(lab).to_contain_text("only this lab can use the file")
    expect(lab.locator(".go button")).to_be_disabled()
    lab.get_by_label("Labels").select_option(MARKUP)

    lab.get_by_label("Model").select_option("one hidden layer")
    press(lab, "Train")
    expect(lab.locator(".stage")).to_contain_text("Epoch")
    press(lab, "Stop")
    expect(lab).to_contain_text("Stopped.")
    expect(lab.locator(".matrix")).to_have_count(0)
    lab.get_by_label("Model").select_option("naive Bayes")
    train(lab)  # on the same file and columns, in a new Python
    expect(lab.locator(".matrix th").last).to_have_text(f"{MARKUP}positive")
    lab.locator(".matrix .right").first.click()
    lab.locator(".texts button").first.click()
    expect(lab.locator(".letters")).to_contain_text(MARKUP)
    expect(lab.locator("img")).to_have_count(0)

    give(lab, "photo.csv", b"\x89PNG\0\0\0\0")
    expect(lab).to_contain_text("photo.csv: This is not a text file")
    (tmp_path / "huge.csv").write_bytes(bytes(30_000_001))
    lab.locator("input[type=file]").set_input_files(tmp_path / "huge.csv")
    expect(lab).to_contain_text("over 30 MB")
    lab.get_by_label("Tokens").select_option("words")
    train(lab)
    follow_a_heading(page)
    go_back(page)
    expect(lab.locator(".lab-foot output")).to_be_empty()  # it is not starting again
    expect(lab).to_contain_text("Paired comparison")
    assert barriers(page, "figure.lab") == []

    lab.get_by_label("Model").select_option("one hidden layer")
    press(lab, "Train")
    press(lab, "Usual settings")
    expect(lab).to_contain_text("A language model wrote")
    expect(lab.locator(".go button")).to_be_enabled()


def test_teachers_corpus_is_offered_and_linked(visit):
    link = f'{PAGE}#labs=1&text={{"corpus":"teacher"}}'
    page = visit(link)
    expect(start_lab(page, "text")).to_contain_text("which this site lacks")
    # What a build with BOOK_CORPUS adds, as test_staleness.py checks.
    offer = '<a id="teachers-corpus" hidden href="/given.txt" data-name="수업.tsv"></a>'
    page.reload()
    page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", offer)
    page.route("**/given.txt", lambda route: route.fulfill(body=NSMC))
    lab = start_lab(page, "text")
    expect(lab).to_contain_text("Using all 400 rows")
    expect(lab.get_by_role("combobox", name="Corpus")).to_have_value("teacher")
    expect(lab.locator(".kept")).to_contain_text("수업.tsv")
