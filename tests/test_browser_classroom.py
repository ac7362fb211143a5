"""A teacher shows figures, examples and labs on a projector, in Chromium."""

from playwright.sync_api import expect

from reader import barriers, editor, press, run, start_lab, unfold, write

PROJECTOR = {"width": 1280, "height": 720}
PAGE = "en/nonlinear-features/peaks-and-waves/"
FONT_SIZE = "one => parseFloat(getComputedStyle(one).fontSize)"
# Whether the stepper's active edge and box lie in their frame, and on the screen.
EDGE_IS_SEEN = """lab => {
  const frame = lab.querySelector(".drawing").getBoundingClientRect();
  const header = document.querySelector(".md-header").offsetHeight;
  const marks = [...lab.querySelectorAll(".drawing .now")];
  return marks.length > 1 && marks.map(mark => mark.getBoundingClientRect()).every(at =>
    at.top >= Math.max(frame.top, header) && at.left >= frame.left &&
    at.bottom <= Math.min(frame.bottom, innerHeight) && at.right <= frame.right);
}"""


def project(visit, path):
    page = visit(path, reduced_motion="reduce")
    page.set_viewport_size(PROJECTOR)
    return page


def opener(item):
    return unfold(item).locator("xpath=preceding-sibling::*[1]/button")


def expect_alone(item):
    expect(item).to_be_visible()
    expect(item.page.locator(":is(figure, .example, h1):visible")).to_have_count(1)
    assert item.bounding_box()["width"] == PROJECTOR["width"]


def test_keys_lead_through_every_figure_and_back_to_the_page(visit):
    page = project(visit, "en/backprop/two-sweeps/")
    figures = page.locator("article figure").all()
    assert page.locator(".fold:not([open]) figure").count() > 0
    opener(figures[0]).click()
    page.wait_for_function("document.fullscreenElement")
    page.keyboard.press("ArrowLeft")  # there is none before the first
    for i, figure in enumerate(figures):
        expect_alone(figure)
        expect(page.locator(".classroom-bar")).to_contain_text(
            f"{i + 1} / {len(figures)}"
        )
        caption = figure.locator("figcaption")
        for part in caption, *figure.locator(".panels > svg").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        assert caption.evaluate(FONT_SIZE) >= 20
        page.keyboard.press(["ArrowRight", "PageDown"][i % 2])
    page.keyboard.press("PageUp")
    press(page, "Previous figure")
    press(page, "Next figure")
    expect_alone(figures[-2])
    page.keyboard.press("Escape")
    page.wait_for_function("!document.fullscreenElement")
    expect(figures[-2]).to_be_in_viewport(ratio=0.99)
    expect(opener(figures[-2])).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".on-stage, .offstage, .classroom-bar")).to_have_count(0)

    page.keyboard.press("Enter")
    expect_alone(figures[-2])
    page.evaluate("document.exitFullscreen()")  # as the browser does on a real Esc
    expect(page.locator("h1")).to_be_visible()


def test_pictures_grow_and_buttons_keep_off_paper_and_phones(visit):
    page = project(visit, PAGE)
    figure, buttons = page.locator("#figure-peak-cures"), ".enlarge button:visible"
    panel = figure.locator("svg").first
    small = panel.bounding_box()["width"]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    opener(figure).click()
    fitted = panel.bounding_box()["width"]
    assert fitted > 1.5 * small
    press(page, "Zoom")
    assert panel.bounding_box()["width"] > 1.5 * fitted
    press(page, "Close (Esc)")
    assert panel.bounding_box()["width"] == small
    assert barriers(page, ".enlarge") == []
    page.emulate_media(media="print")
    expect(page.locator(buttons)).to_have_count(0)
    expect(visit(PAGE, width=375).locator(buttons)).to_have_count(0)


def test_example_runs_and_its_editor_keeps_the_keys(visit):
    page = project(visit, PAGE)
    example = page.locator("#example-quadratic-regression")
    opener(example).click()
    write(example, "#\n" * 40 + "6 * 7")
    for key in "ArrowLeft", "PageUp", "ArrowRight", "PageDown":
        page.keyboard.press(key)
    expect_alone(example)
    assert editor(example).evaluate(FONT_SIZE) >= 20
    expect(run(example).get_by_text("42")).to_be_in_viewport()
    expect(example.locator("button.run")).to_be_in_viewport()
    press(page, "Close (Esc)")
    expect(example.locator("output")).to_have_text("42")


def test_stepper_keeps_its_place_its_keys_and_its_edge_in_view(visit):
    page = project(visit, "en/backprop/two-layer/")
    lab = start_lab(page, "step-two-layer")
    slider, count = lab.get_by_role("slider", name="Step"), lab.locator(".count")
    last = int(slider.get_attribute("max"))

    def step_through():
        lab.locator(".lab-body").evaluate("lab => lab.focus({preventScroll: true})")
        page.keyboard.press("Home")
        for step in range(1, last):
            page.keyboard.press("ArrowRight")
            expect(count).to_have_text(f"{step} / {last}")
            if lab.locator(".edge.now").count():
                assert lab.evaluate(EDGE_IS_SEEN), step

    # With the formula on the screen, the foot of the graph's frame is not.
    lab.evaluate("lab => lab.scrollIntoView()")
    expect(lab.locator(".drawing")).not_to_be_in_viewport(ratio=0.95)
    scrolled = page.evaluate("scrollY")
    step_through()
    assert page.evaluate("scrollY") == scrolled

    opener(lab).click()
    expect(count).to_have_text(f"{last - 1} / {last}")
    step_through()
    slider.press("PageUp")
    expect_alone(lab)
    slider.fill("9")
    lab.locator("button.next").press("PageUp")  # the stepper has no use for a clicker
    expect(lab).to_be_hidden()
    page.keyboard.press("PageDown")
    expect(count).to_have_text(f"9 / {last}")
    page.wait_for_function(EDGE_IS_SEEN, arg=lab.element_handle())
    assert barriers(page) == []

    # The quiz puts the focus in its field, where a clicker must still work.
    lab.get_by_label("Quiz me on each gradient").check()
    lab.locator("button.next").click()
    answer = lab.get_by_label("Your answer")
    answer.press("ArrowLeft")
    expect_alone(lab)
    answer.press("PageUp")
    expect(lab).to_be_hidden()
