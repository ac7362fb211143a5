"""Each way for the book to go stale stops the build, and the server survives it.

The tests use the real hook and configuration on a book of one page.
"""

import shutil
import socket
import subprocess
import sys
import threading
import time
import zipfile
from contextlib import contextmanager
from urllib.request import urlopen
from xml.etree import ElementTree

import pytest

from project import CAPTURED, MKDOCS, ROOT, mkdocs

CHAPTER = '''
def double(x):
    """Twice x.

    Example: doubling
    >>> from lecture.chapter import double
    >>> double(21)
    42

    Example: doubling-text
    >>> from lecture.chapter import double
    >>> double("<b>")
    '<b><b>'
    """
    return 2 * x
'''
FIGURES = """
from lecture.chapter import double
from lecture.figures import figure
from lecture.figures.canvas import panel

@figure
def line(t):
    return [panel(title=t("twice", "두 배") + f" {double(7)}")]

@figure
def other(t):
    return ["digraph { a -> b }"]
"""
PAGE = """# Title {#title}

Some words, $x^2$ and [a link](index.md#part).

## Part {#part}

$$
y = 2x
$$

{{ source: chapter.double }}

!!! warning "Careful"

    {{ example: doubling }}

{{ example: doubling-text }}

![A "line" [0, 1].](figure:line)
It rises as $2x$.
"""
PYPROJECT = '[project]\nname = "lecture"\nversion = "1"\ndescription = "One page"'
KO, EN, CODE = "docs/index.ko.md", "docs/index.en.md", "lecture/chapter.py"
DRAWING = "lecture/figures/chapter.py"


@pytest.fixture(scope="module")
def sound_book(tmp_path_factory):
    book = tmp_path_factory.mktemp("book")
    (book / "lecture/figures").mkdir(parents=True)
    (book / "lecture/exercises").mkdir()
    shutil.copytree(ROOT / "lecture/running", book / "lecture/running")
    (book / "docs").mkdir()
    figures = [f"figures/{name}" for name in ("__init__", "palette", "canvas")]
    for module in "words", *figures:
        shutil.copy(ROOT / f"lecture/{module}.py", book / f"lecture/{module}.py")
    files = {"lecture/__init__.py": "", "lecture/values.py": "Array = list"}
    files |= {CODE: CHAPTER, DRAWING: FIGURES, "pyproject.toml": PYPROJECT}
    files["lecture/exercises/__init__.py"] = "find_exercises = steps_before = dict"
    files["lecture/labs.py"] = "find_presets = dict"
    files["lecture/practice.py"] = "KINDS = {}"
    files["lecture/exercises/definition.py"] = "Exercise = object"
    for name, text in (files | {KO: PAGE, EN: PAGE}).items():
        (book / name).write_text(text, "utf-8")
    config = (ROOT / "mkdocs.yml").read_text("utf-8").partition("\nnav:")[0]
    config = config.replace("scripts/", f"{ROOT.as_posix()}/scripts/")
    (book / "mkdocs.yml").write_text(f"{config}\nnav: [index.md]\n", "utf-8")
    done = mkdocs(book, "build", "--strict")
    assert done.returncode == 0, done.stdout
    return book


@pytest.fixture
def book(sound_book, tmp_path):
    """A copy with a warm cache, which must never hide a mistake."""
    return shutil.copytree(
        sound_book, tmp_path / "book", ignore=shutil.ignore_patterns("site")
    )


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def test_page_pulls_from_the_package(sound_book):
    korean = (sound_book / "site/index.html").read_text("utf-8")
    english = (sound_book / "site/en/index.html").read_text("utf-8")
    assert "두 배 14" in korean and "twice 14" in english
    assert '<span class="go">42</span>' in english
    assert "&lt;b&gt;&lt;b&gt;" in english and "<b>" not in english
    assert "&quot;Twice x.&quot;&quot;&quot;\n    return 2 * x" in english
    assert 'aria-label="A &quot;line&quot; [0, 1]."' in english
    assert english.count('class="katex"') == 3


def test_new_code_is_served_at_a_new_address(book, sound_book):
    """So no cache can hand a returning reader the old wheel."""
    edit(book / CODE, "return 2 * x", "return x + x")
    assert mkdocs(book, "build").returncode == 0
    pattern = "site/assets/python/*/lecture-*.whl"
    [old], [new] = sound_book.glob(pattern), book.glob(pattern)
    assert old.parent.name != new.parent.name
    assert "return x + x" in zipfile.Path(new, CODE).read_text("utf-8")


def test_address_setting_fills_the_sitemap(book):
    (book / "docs/part").mkdir()
    for language in "ko", "en":
        (book / f"docs/part/more.{language}.md").write_text("# More {#more}")
    edit(book / "mkdocs.yml", "[index.md]", "[index.md, part/more.md]")
    url, site = "https://example.org/course/book/", book / "site"
    done = mkdocs(book, "build", "--strict", BOOK_URL=url.rstrip("/"))
    assert done.returncode == 0, done.stdout

    listed = ElementTree.parse(site / "sitemap.xml").iterfind(".//{*}loc")
    pages = "", "en/", "en/part/more/", "part/more/"
    assert sorted(loc.text for loc in listed) == [url + page for page in pages]
    more = (site / "en/part/more/index.html").read_text("utf-8")
    assert f'<link rel="canonical" href="{url}en/part/more/">' in more
    assert 'href="/course/book/en/"' in (site / "404.html").read_text("utf-8")


def test_corpus_setting_puts_a_file_on_the_site(book):
    (book / "lecture/labs").mkdir()
    (book / "lecture/labs.py").rename(book / "lecture/labs/__init__.py")
    (book / "lecture/labs/text.py").write_text("def fault_in(path): pass")
    done = mkdocs(book, "build", BOOK_CORPUS="수업 & 과제.en.tsv")
    assert done.returncode and "BOOK_CORPUS: there is no file" in done.stdout
    (book / "수업 & 과제.en.tsv").write_text("text\tlabel")
    done = mkdocs(book, "build", "--strict", BOOK_CORPUS="수업 & 과제.en.tsv")
    assert done.returncode == 0, done.stdout
    [file] = book.glob("site/assets/corpus/*")
    assert file.read_text() == "text\tlabel"
    for page, up in ("index.html", ""), ("en/index.html", "../"):
        link = f'id="teachers-corpus" hidden href="{up}assets/corpus/{file.name}"'
        html = (book / "site" / page).read_text("utf-8")
        assert f'{link} data-name="수업 &amp; 과제.en.tsv"' in html


# name: (the files to edit, old text, new text, what the message must say)
MISTAKES = {
    "wrong output": ([CODE], "42", "43", [CODE, "doubling", "Expected:", "43"]),
    "changed code": ([CODE], "2 * x", "3 * x", [CODE, "doubling", "Got:", "63"]),
    "example leans on its module": (
        [CODE],
        ">>> from lecture.chapter import double\n    >>> double(21)",
        ">>> double(21)",
        [CODE, "NameError"],
    ),
    "example id used twice": ([CODE], "doubling-text", "doubling", ["reuses the"]),
    "syntax error": ([CODE], "2 * x", "2 *", ["chapter.py", "SyntaxError"]),
    "figure that raises": ([DRAWING], "double(7)", "1 / 0", ["line", "ZeroDivision"]),
    "colour outside the palette": (
        [DRAWING],
        "panel(",
        "panel(facecolor='red', ",
        ["figure line", "#ff0000"],
    ),
    "unknown example": (
        [KO, EN],
        "example: doubling ",
        "example: dubling ",
        ["index.ko.md: unknown example 'dubling'; did you mean 'doubling'?"],
    ),
    "unknown source": ([KO, EN], ".double", ".half", ["index.en.md: unknown source"]),
    "unknown figure": ([KO, EN], ":line", ":curve", ["index.en.md: unknown figure"]),
    "unknown exercise": (
        [KO, EN],
        "example: doubling-text",
        "exercise: halving",
        ["index.ko.md: unknown exercise 'halving'"],
    ),
    "no caption": ([EN], "It rises as $2x$.", "", ["index.en.md", "a caption"]),
    "bad TeX": ([EN], "x^2", r"\fraq x", ["index.en.md: bad TeX", r"\fraq"]),
    "unclosed TeX": ([KO], "$x^2$", "$x^2", ["index.ko.md: bad TeX", "$x^2"]),
    "broken link": ([EN], "index.md#part", "gone.md", ["index.en.md", "gone.md"]),
    "broken anchor": ([KO], "md#part", "md#gone", ["index.ko.md", "#gone"]),
    "reference to nothing": (
        [EN],
        "[a link](index.md#part)",
        "[](#eq-gone)",
        ["index.en.md: cannot fill in [](#eq-gone)"],
    ),
    "pasted code": ([EN], "Some words", ">>> 1 + 1", ["index.en.md", "pastes Python"]),
    "heading with no id": ([KO, EN], " {#title}", "", ["index.ko.md", "no {#id}"]),
    "twin's anchor": ([EN], "{#title}", "{#top}", ["index.en.md", "twin", "'top'"]),
    "twin's example": (
        [EN],
        "{{ example: doubling-text }}",
        "",
        ["index.ko.md", "twin", "example 'doubling-text'"],
    ),
    "twin's figure": ([KO], ":line", ":other", ["index.ko.md", "twin", "'other'"]),
    "twin's formula": ([KO], "y = 2x", "y = 3x", ["index.ko.md", "twin", "y = 3x"]),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_mistake_stops_the_build(book, name):
    files, old, new, message = MISTAKES[name]
    for file in files:
        edit(book / file, old, new)
    done = mkdocs(book, "build")  # even without --strict
    assert done.returncode != 0
    assert [part for part in message if part not in done.stdout] == [], done.stdout


def test_missing_twin_stops_the_build(book):
    (book / EN).unlink()
    done = mkdocs(book, "build")
    assert done.returncode != 0
    assert "index.ko.md: its twin index.en.md is missing" in done.stdout


def test_page_saved_on_windows_builds_the_same(book, sound_book):
    (book / KO).write_text(PAGE, "utf-8-sig", newline="\r\n")
    assert mkdocs(book, "build", "--strict").returncode == 0
    built = [(b / "site/index.html").read_bytes() for b in (book, sound_book)]
    assert built[0] == built[1]


def test_hook_does_not_import_the_package():
    code = "import hook, sys; sys.exit('lecture' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT / "scripts", check=True)


class Server:
    """What `mkdocs serve` says and shows. Each method waits until it is so."""

    def __init__(self, host):
        self.host, self.log = host, []

    def wait_for(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, "".join(self.log)
            time.sleep(0.2)

    def says(self, words):
        self.wait_for(lambda: words in "".join(self.log))

    def shows(self, words, page="en/"):
        address = f"http://{self.host}/{page}"
        self.wait_for(lambda: words in urlopen(address).read().decode())


@contextmanager
def served(book):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        server = Server(f"127.0.0.1:{spare.getsockname()[1]}")
    command = [*MKDOCS, "serve", "--dev-addr", server.host]
    with subprocess.Popen(command, cwd=book, **CAPTURED) as process:
        lines = process.stdout
        threading.Thread(target=lambda: [server.log.append(x) for x in lines]).start()
        try:
            server.says("Serving on")
            yield server
            assert process.poll() is None
        finally:
            process.terminate()
            process.wait()


def test_server_follows_edits_and_outlives_mistakes(book):
    edit(book / EN, "x^2", r"\fraq")  # a mistake from before the server starts
    with served(book) as server:
        server.says("index.en.md: bad TeX")
        edit(book / EN, r"$\fraq$", "fresh words")
        server.shows("fresh words")

        edit(book / CODE, "2 * x", "2 *")
        server.says("SyntaxError")
        server.shows("SyntaxError")

        edit(book / CODE, "2 *", "3 * x")
        server.says("example doubling fails")
        server.shows("twice 21")  # the figure was redrawn from the new code


def test_server_previews_drafts_in_one_language(book):
    korean, english = book / "docs/mine.ko.md", book / "docs/unlisted.en.md"
    korean.write_text("# 초안 {#mine}\n\n{{ example: doubling }}\n", "utf-8")
    english.write_text("# A draft {#unlisted}\n")
    edit(book / "mkdocs.yml", "[index.md]", "[index.md, mine.md]")
    written = sorted((book / "docs").iterdir())
    with served(book) as server:
        server.says("mine.ko.md is a draft")
        for edition in "", "en/":
            server.shows('<span class="go">42</span>', f"{edition}mine/")
            server.shows("A draft", f"{edition}unlisted/")
        edit(korean, "초안", "고친 글")
        server.shows("고친 글", "mine/")
        assert sorted((book / "docs").iterdir()) == written

        twin = "# Translated {#mine}\n\n{{ example: doubling }}\n"
        (book / "docs/mine.en.md").write_text(twin)
        server.shows("Translated", "en/mine/")
        assert "ERROR" not in "".join(server.log)
