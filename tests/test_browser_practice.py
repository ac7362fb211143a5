"""Practice, its part of Progress, and worksheets, in Chromium."""

import json
from pathlib import Path
from urllib.parse import parse_qsl

from playwright.sync_api import expect

from lecture.practice import KINDS
from lecture.practice.marking import blanks
from project import ROOT
from reader import CLIPBOARD, barriers, go_back, paste, press

STORED = ROOT / "tests/stored"
BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new Error("blocked") } })"""
SEEDED = "let r = 1; Math.random = () => (r = r * 48271 % 2147483647) / 2147483647"
# Each blank that is off the screen, or that something covers.
OUT_OF_REACH = """blanks => blanks.filter(blank => {
  blank.scrollIntoView({ block: "center" });
  const { left, right, top, bottom } = blank.getBoundingClientRect();
  const xs = [left + 3, right - 3], ys = [top + 3, bottom - 3];
  return xs.some(x => ys.some(y => document.elementFromPoint(x, y) != blank));
}).map(blank => blank.ariaLabel)"""


def wish(link):
    return dict(parse_qsl(link.partition("#")[2]))


def answers(problem):
    return {
        name: f"{value:.6f}"
        for part in problem.parts
        for name, value in zip(blanks(problem, part), part.value.flat, strict=True)
    }


def posed(page):
    """Wait for the problem of the address, and return its answers."""
    page.wait_for_function(
        "document.querySelector('.practice-foot button')?.dataset.clipboardText"
        " == location.href"
    )
    asked = wish(page.evaluate("location.hash"))
    return answers(KINDS[asked["kind"]].problem(int(asked["seed"])))


def solve(page, right):
    for name, text in right.items():
        page.locator(f".blank[name='{name}']").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".practice output .passed")).to_be_visible()


def has_python(page):
    return any(worker.url.endswith("/worker.js") for worker in page.workers)


def results(page, kind):
    stored = page.evaluate(f"localStorage['lecture.practice.{kind}']")
    return [one["right"] for one in json.loads(stored)["results"]] if stored else []


def test_a_student_practises_a_kind_until_it_is_secure(visit):
    section = KINDS["circle"].section.replace(".md", "/")
    page = visit(f"en/{section}", script=SEEDED, permissions=CLIPBOARD)
    page.get_by_role("link", name="Practise with fresh numbers").click()
    posed(page)
    assert wish(page.url)["kind"] in ("feature-score", "circle")
    page.locator("#kinds").get_by_text(KINDS["circle"].title("en")).click()
    right, first = posed(page), page.url
    boxes, output = page.locator(".blank"), page.locator(".practice output")
    standing = page.locator(".practice-title small")

    # Enter moves on to an empty blank, and there it checks what has been typed.
    boxes.first.fill("<b>two")
    page.keyboard.press("Enter")
    expect(boxes.nth(1)).to_be_focused()
    page.keyboard.press("Enter")
    expect(output).to_contain_text("Type one number in each box")
    expect(boxes.first).to_have_attribute("data-mark", "unread")
    assert results(page, "circle") == []

    boxes.first.fill(str(-float(right["0-0"])))
    expect(boxes.first).not_to_have_attribute("data-mark", "unread")
    press(page, "Check")
    expect(output).to_contain_text("A likely slip")
    expect(boxes.first).to_have_accessible_description("Wrong")
    solve(page, right)
    expect(output).to_contain_text("Only a first try")
    expect(standing).to_have_text("weak")

    page.keyboard.press("Enter")  # which is now on Next problem
    expect(page).not_to_have_url(first)
    right = posed(page)
    boxes.first.fill("1/3")
    press(page, "Show the working")
    expect(page.locator(".worked")).to_be_in_viewport()
    expect(boxes.first).to_have_value("1/3")
    solve(page, right)
    for said in "1 of 3 in a row", "2 of 3 in a row", "secure":
        press(page, "Next problem")
        solve(page, posed(page))
        expect(standing).to_have_text(said)

    last = page.url
    press(page, "Copy link")
    assert paste(page) == last
    go_back(page)
    right = posed(page)
    assert page.url != last
    expect(boxes.first).to_have_value(right["0-0"])
    solve(page, right)
    press(page, "Show the working")
    assert results(page, "circle") == [False, False, True, True, True]
    assert barriers(page) == []
    page.get_by_role("link", name="Where this is taught").click()
    expect(page).to_have_url(f"en/{section}")


def test_a_stored_link_of_each_kind_opens_on_a_phone(visit):
    stored = json.loads((STORED / "practice-links-1.json").read_bytes())
    by_kind = {wish(one["link"])["kind"]: one for one in stored}
    assert set(by_kind) == set(KINDS)
    page = visit("practice/", width=360, script=SEEDED, has_touch=True, is_mobile=True)
    assert not has_python(page)
    for kind, one in by_kind.items():
        page.goto(f"practice/#{one['link'].partition('#')[2]}")
        posed(page)
        expect(page.locator(".practice-title")).to_be_in_viewport()
        assert page.locator(".blank").evaluate_all(OUT_OF_REACH) == [], kind
        solve(page, answers(KINDS[kind].pose(**one["given"])))
        press(page, "풀이 보기")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, kind
    assert has_python(page)

    page.locator("#kinds").get_by_text(KINDS["backward-pass"].title("ko")).click()
    posed(page)
    expect(page.locator(".practice .posed > p").first).to_be_in_viewport()
    page.get_by_label("a", exact=True).fill("1")
    page.keyboard.press("Enter")  # up the graph, before any gradient
    expect(page.get_by_label("b", exact=True)).to_be_focused()
    press(page, "풀이 보기")
    assert barriers(page) == []


def test_a_mix_and_its_entries_outlast_a_failed_download_and_the_switcher(visit):
    page = visit("practice/")
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    with page.context.expect_event("request", lambda r: r.url.endswith(".wasm")):
        page.get_by_role("link", name="모두 섞어서").click()
    page.locator("#kinds").get_by_text("6. 텍스트의 특성").click()  # a change of mind
    expect(page.locator(".practice")).to_contain_text("내려받는 중")
    held[0].abort()
    expect(page.locator(".practice")).to_contain_text("내려받지 못했습니다")
    page.context.unroute("**/*.wasm")
    press(page, "다시 시도")
    posed(page)
    visit.faults.clear()
    before = wish(page.url)
    page.locator(".blank").first.fill("-3/4")
    page.locator("a[hreflang=en]").dispatch_event("click")
    page.wait_for_url("**/en/practice/#*")
    posed(page)
    assert wish(page.url) == before
    expect(page.locator(".blank").first).to_have_value("-3/4")
    press(page, "Next problem")
    posed(page)
    after = KINDS[wish(page.url)["kind"]]
    assert after.chapter == 6 and after.id != before["kind"]


def test_a_bad_link_is_explained_without_python(visit):
    page = visit("en/practice/")
    for rest, message in [
        ("1&kind=circle&seed=12x", "The link is damaged"),
        ("1&kind=<i>cube&seed=1", "no kind of problem called “<i>cube”"),
        ("2&kind=circle&seed=1", "from a newer edition"),
    ]:
        page.goto(f"en/practice/#practice={rest}")
        expect(page.get_by_text(message)).to_be_in_viewport()
    assert not has_python(page)


def test_progress_imports_results_and_offers_the_weak_kinds(visit, lecture):
    sample = STORED / "practice-results-1.json"
    page = visit("en/progress/")
    weak = page.get_by_role("link", name="My weak kinds")
    expect(weak).to_be_hidden()
    page.locator("#work input[type=file]").set_input_files(sample)
    expect(page.locator("#work output")).to_contain_text(KINDS["circle"].title("en"))
    press(page, "Merge")
    expect(page.locator("#work")).to_contain_text(f"1 of {len(KINDS)} kinds")
    for kind, standing in ("circle", "secure"), ("softmax", "weak"):
        line = f"{KINDS[kind].title('en')} {standing}"
        expect(page.locator(f"#kinds .{standing}")).to_have_text(line)
    assert weak.evaluate("link => link.href").endswith(
        "/en/practice/#practice=1&kind=softmax"
    )

    with page.expect_download() as export:
        press(page, "Export")
    export.value.save_as("class/kim.json")
    exported = json.loads(Path("class/kim.json").read_bytes())
    assert exported == json.loads(sample.read_bytes())
    lecture("mark class -o marks.csv")
    assert "kim.json" in Path("marks.csv").read_text("utf-8-sig")


def test_with_no_storage_the_page_says_so_and_makes_the_commands_worksheet(
    visit, lecture
):
    page = visit("en/practice/#practice=1&kind=circle&seed=7", script=BLOCKED)
    solve(page, posed(page))
    expect(page.get_by_role("alert")).to_contain_text("cannot save your results")

    form = page.locator("#worksheet-form")
    press(form, "Make the worksheet")
    expect(form).to_contain_text("Choose at least one kind")
    form.get_by_label("4. Backpropagation").check()
    form.get_by_label(KINDS["circle"].title("en")).check()
    form.get_by_label("Language").select_option("ko")
    form.get_by_label("Seed").fill("7")
    form.get_by_label("Versions").fill("2")
    press(form, "Make the worksheet")
    kinds = " ".join(kind.id for kind in KINDS.values() if kind.chapter == 4)
    line = f"worksheet --seed 7 --kinds circle {kinds} --versions 2 --language ko"
    expect(form.locator("code")).to_have_text(f"lecture {line} -o quiz.html")
    lecture(f"{line} -o quiz.html")
    for name in "quiz.html", "quiz-key.html":
        with page.expect_download() as saved:
            form.get_by_role("link", name=f"Save {name}").click()
        assert saved.value.suggested_filename == name
        assert Path(saved.value.path()).read_bytes() == Path(name).read_bytes()
    with page.expect_popup() as opened:
        form.get_by_role("link", name="Open the paper").click()
    expect(opened.value.locator("h1")).to_contain_text(["A형", "B형"])

    form.get_by_label("Seed").fill("8")
    expect(form.get_by_role("link")).to_have_count(0)
