"""A short visit in Firefox and in WebKit. Every other test uses Chromium."""

import ast

import pytest

import webdriver

GRADIENT = "[[2.0, 2.0, 4.0], [-1.0, -1.0, -2.0]]"  # derived in chapter 4


@pytest.fixture(params=[webdriver.firefox, webdriver.webkit], ids=lambda f: f.__name__)
def tab(request, tmp_path):
    with request.param(tmp_path) as tab:
        yield tab


def start_lab(tab, address, kind):
    tab.open(f"{address}en/labs/{kind}/")
    tab.click(".lab-foot button", "Start the lab")
    tab.wait(".lab-foot button", "Copy link")


def test_a_reader_runs_searches_and_uses_the_labs(tab, address):
    tab.open(f"{address}en/")
    line = "return getComputedStyle(arguments[0]).textDecorationLine"
    assert tab.evaluate(line, tab.find("article p a:not([class])")) == "underline"
    tab.click("#example-a-first-gradient button.run")
    tab.wait("#example-a-first-gradient output", GRADIENT)

    tab.type(".md-search__input", "width adds")
    tab.wait(".md-search-result a[href*='depth/#depth-efficiency']")

    tab.open(f"{address}en/practice/#practice=1&kind=backward-pass&seed=0")
    tab.type(".drawn input.blank", "777")
    tab.click("form.practice button", "Check")
    tab.wait("form.practice output", "1 wrong")

    start_lab(tab, address, "backprop")
    tab.wait('.lab-body .box[data-name="L"]')
    start_lab(tab, address, "text")
    tab.wait(".lab-body button", "Train")

    start_lab(tab, address, "playground")
    tab.click(".lab-body button", "Copy as Python")
    tab.wait(".lab-body [role=status]", "Copied")
    shown = tab.evaluate("return arguments[0].textContent", tab.find("pre.program"))
    assert tab.paste() == shown and ast.parse(shown).body
