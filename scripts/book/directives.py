"""The Markdown extension behind `{{ example: … }}` and its kin, and figures."""

from collections.abc import Callable
from difflib import get_close_matches
from html import escape
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor

from book import editions, outside, practice, progress
from book.contents import Contents
from book.library import Library
from book.numbering import Numbers
from book.syntax import DIRECTIVE, outside_code
from book.tips import Tips
from book.words import LABELS
from book.wrapping import wrappable


class Mistake(Exception):
    """A directive that cannot be carried out."""


class Directives(Extension):
    """The hook sets these before each page is converted."""

    docs: Path
    book: list[Path]  # this language's pages, in reading order
    contents: Contents
    lists: dict[str, str]  # the HTML of the downloads page's lists, by name
    library: Library
    numbers: Numbers
    tips: Tips
    language: str
    name: str  # as in sgd/descent.md
    filled: Callable[[str], str]  # Markdown, with words in its empty links
    report: Callable[[str], None]

    def extendMarkdown(self, md: Markdown) -> None:
        # After the boxes and lists, which hand their contents back without the indent.
        md.parser.blockprocessors.register(Processor(md, self), "book", 75)


class Processor(BlockProcessor):
    def __init__(self, md: Markdown, page: Directives) -> None:
        super().__init__(md.parser)
        self.page = page
        self.raw = md.htmlStash.store

    def test(self, parent: Element, block: str) -> bool:
        return bool(DIRECTIVE.search(block) and DIRECTIVE.search(outside_code(block)))

    def run(self, parent: Element, blocks: list[str]) -> None:
        block = blocks.pop(0).strip()
        try:
            if not (match := DIRECTIVE.fullmatch(block)):
                raise Mistake(f"a directive needs blank lines around it: {block!r}")
            if match["figure"]:
                self.figure(parent, match["figure"], match["alt"], match["caption"])
            else:
                self.pull(parent, match["kind"], match["name"])
        except Mistake as mistake:
            # Without the package every directive fails, for a cause already reported.
            if self.page.library.imported:
                self.page.report(str(mistake))
            self.problem(parent, str(mistake))

    def problem(self, parent: Element, message: str) -> None:
        """Show a mistake in the page, for the author who is watching the server."""
        SubElement(parent, "div", {"class": "problem"}).text = self.raw(escape(message))

    def find(self, kind: str, name: str) -> dict[str, Any]:
        if not self.page.library.imported:
            raise Mistake("\n".join(self.page.library.problems))
        entries = self.page.library.entries[kind]
        if name not in entries:
            close = get_close_matches(name, entries, n=1)
            hint = f"; did you mean {close[0]!r}?" if close else ""
            raise Mistake(f"unknown {kind} {name!r}{hint}")
        return dict(entries[name])

    def pull(self, parent: Element, kind: str, name: str) -> None:
        if kind == "source":
            self.code(parent, kind, name)
        elif kind == "example":
            self.example(parent, name)
        elif kind == "exercise":
            self.exercise(parent, name)
        elif kind in outside.LIBRARIES:
            self.cell(parent, kind, name)
        elif kind == "practice":
            kinds = {one: self.find(kind, one) for one in name.split()}
            html = practice.button(kinds, self.page.name, self.page.language)
            SubElement(parent, "p").text = self.raw(html)
        elif (kind, name) == ("list", "progress"):
            self.progress(parent)
        elif kind == "list":
            SubElement(parent, "p").text = self.raw(self.list_called(name))
        else:
            raise Mistake(
                f"unknown directive {kind!r}; use source, example, exercise or practice"
            )

    def list_called(self, name: str) -> str:
        if name == "practice":
            kinds = self.page.library.entries.get("practice", {})
            return practice.listing(kinds, self.page.contents, self.page.name)
        lists = {"worksheets": practice.WORKSHEETS} | self.page.lists
        if name not in lists:
            known = ", ".join(["progress", "practice", *lists])
            raise Mistake(f"unknown list {name!r}; use one of {known}")
        return lists[name]

    def word(self, key: str) -> str:
        return LABELS[key](self.page.language)

    def listing(self, parent: Element, code: str, html: str, title: str = "") -> None:
        bar = f'<span class="filename">{title}</span>' if title else ""
        SubElement(parent, "p").text = self.raw(
            f'<div class="highlight" data-copy="{escape(code)}" data-search-exclude>'
            f"{bar}<pre><code>{wrappable(html)}</code></pre></div>"
        )

    def code(self, parent: Element, kind: str, name: str) -> None:
        entry = self.find(kind, name)
        box = SubElement(parent, "div", {"class": f"{kind} no-copy"})
        box.attrib |= {"id": f"{kind}-{name}", "data-file": entry["file"]}
        if kind == "source":
            box.set("data-callers", " ".join(entry["callers"]))
        where = entry["file"] if kind == "source" else name
        title = f"<span>{self.word(kind)} <small>{where}</small></span>"
        self.listing(box, entry["code"], entry["html"], title)
        if entry.get("failure"):
            self.problem(parent, entry["failure"])

    def example(self, parent: Element, name: str) -> None:
        known = self.page.library.entries.get("example", {})
        shown = editions.example(name, self.page.language, known)
        # The other edition's id leads here too, for links and the language switcher.
        for other in {name, editions.example(name, "ko", known)} - {shown}:
            SubElement(parent, "div", {"class": "alias", "id": f"example-{other}"})
        self.code(parent, "example", shown)

    def cell(self, parent: Element, library: str, name: str) -> None:
        cell = outside.cells(self.page.docs, library).get(name)
        if cell is None:
            raise Mistake(f"in_{library}.py has no cell {name!r}")
        box = SubElement(parent, "div", {"class": "outside"})
        title = f"<span>{outside.LIBRARIES[library]} <small>{name}</small></span>"
        self.listing(box, cell, outside.html(cell), title)

    def exercise(self, parent: Element, name: str) -> None:
        entry = self.find("exercise", name)
        prose = {k: self.page.filled(v) for k, v in entry[self.page.language].items()}
        box = SubElement(parent, "div", {"class": "exercise", "id": f"exercise-{name}"})
        box.set("data-earlier", " ".join(entry["earlier"]))
        heading = SubElement(box, "p", {"class": "exercise-title"})
        SubElement(heading, "span").text = self.word(entry["kind"])
        SubElement(heading, "strong").text = prose["title"]
        if prose["level"]:
            SubElement(heading, "span", {"class": "level"}).text = prose["level"]
        SubElement(heading, "small").text = name
        self.parser.parseChunk(box, prose["task"])
        answer = SubElement(box, "div", {"class": "answer no-copy"})
        self.listing(answer, entry["code"], entry["html"])
        if prose["hint"]:
            self.folded(box, "hint", prose["hint"])
        solution = self.folded(box, "solution", prose["explanation"])
        self.listing(solution, entry["solution"], entry["solution_html"])

    def folded(self, parent: Element, part: str, text: str) -> Element:
        box = SubElement(parent, "details", {"class": part, "data-search-exclude": ""})
        SubElement(box, "summary").text = self.word(part)
        self.parser.parseChunk(box, text)
        return box

    def progress(self, parent: Element) -> None:
        box = SubElement(parent, "div", {"id": "work", "data-search-exclude": ""})
        entries = self.page.library.entries
        blocks = progress.listing(self.page.book, self.page.docs, entries)
        self.parser.parseChunk(box, "\n".join(blocks))

    def figure(self, parent: Element, name: str, alt: str, caption: str) -> None:
        self.find("figure", name)
        if not (alt.strip() and caption.strip()):
            raise Mistake(f"figure {name!r} needs alternative text and a caption")
        drawn = self.page.library.drawn.get(name)
        if drawn is None:
            raise Mistake(f"figure {name!r} could not be drawn")
        figure = SubElement(parent, "figure", {"id": f"figure-{name}"})
        if (preset := name.removeprefix("lab-")) != name:  # a lab, and its picture
            kind = self.find("lab", preset)["kind"]
            figure.attrib |= {"class": "lab", "data-preset": preset, "data-kind": kind}
        label = escape(" ".join(alt.split()))
        figure.text = self.raw(
            f'<div class="panels" role="img" aria-label="{label}" data-search-exclude>'
            f"{''.join(drawn[self.page.language])}</div>"
        )
        SubElement(figure, "figcaption").text = caption.strip()
