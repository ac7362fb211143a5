"""Bind the built pages of one language into a single document, ready to print."""

import json
import re
from html import escape
from pathlib import Path
from urllib.parse import urljoin

from book import contents, core
from book.contents import Contents, Part
from book.words import Phrase

ORIGIN = "http://book.invalid/"  # where pdf.py makes the browser find the site
LEFT_OUT = "reference/", "practice.md", "progress.md", "downloads.md"
SHORT = 24  # lines; a longer listing may run on to the next page
WORDS = {
    "contents": Phrase("Contents", "차례"),
    "hints": Phrase("Hints", "힌트"),
    "solutions": Phrase("Solutions", "풀이"),
    "hint": Phrase("Hint, page{}", "힌트{}쪽"),
    "solution": Phrase("Solution, page{}", "풀이{}쪽"),
    "exercise": Phrase("Exercise, page{}", "문제{}쪽"),
}

# The pages are our own output, so their markup is regular enough for these.
ARTICLE = re.compile(r"<article[^>]*>(.*)</article>", re.DOTALL)
CONTROL = re.compile(r'<a [^>]*class="[^"]*(headerlink|md-content__button).*?</a>')
HEADING = re.compile(r'<h1 id="([^"]+)">(.*?)</h1>')
ID = re.compile(r'<svg\b.*?</svg>|(<\w+[^<>]*? id=")', re.DOTALL)
LINK = re.compile(r'<a [^>]*?href="([^"]*)"[^>]*>')
LISTING = re.compile(r'<div class="highlight"(.*?<pre.*?>)(.*?</pre>)', re.DOTALL)
EXERCISE = re.compile(
    r'(?P<opening><div class="exercise"[^>]* id="(?P<id>[^"]+)"[^>]*>)\s*'
    r'<p class="exercise-title">(?P<title>.*?</strong>)(?P<task>.*?)'
    r'(?:<details class="hint".*?</summary>(?P<hint>.*?)</details>\s*)?'
    r'<details class="solution".*?</summary>(?P<solution>.*?)</details>',
    re.DOTALL,
)


def folio(target: str) -> str:
    """A place for the number of the page that holds target."""
    return f'<span class="folio" data-of="{target}"></span>'


class Binding:
    """Collects the contents, hints and solutions as it goes through the pages."""

    def __init__(self, site: Path, book: Contents) -> None:
        self.site = site
        self.book = book
        self.parts = [
            Part(part.title, kept)
            for part in book.parts
            if (kept := [page for page in part.pages if not page.startswith(LEFT_OUT)])
        ]
        # Each page's ids get its own prefix, since every page has a #recap.
        self.prefixes = {
            self.url(page): re.sub(r"\W", "-", page.removesuffix(".md")) + "--"
            for part in self.parts
            for page in part.pages
        }
        home = self.built("index.md")
        canonical = re.search(r'<link rel="canonical" href="([^"]+)"', home)
        self.home = canonical[1] if canonical else ""  # on the web, if that is known
        self.styles = re.findall(r'<link rel="stylesheet"[^>]*>', home)
        self.lines: list[str] = []
        self.feet: list[str] = []
        self.back: dict[str, list[str]] = {"hint": [], "solution": []}

    def word(self, key: str) -> str:
        return WORDS[key](self.book.language)

    def url(self, page: str) -> str:
        return ORIGIN + contents.address_of(page, self.book.language)

    def built(self, page: str) -> str:
        folder = self.site / contents.address_of(page, self.book.language)
        return (folder / "index.html").read_text("utf-8")

    def document(self) -> str:
        """The whole book, to be served at the address of the home page."""
        body = [self.part(part) for part in self.parts]
        for kind, entries in self.back.items():
            title = self.word(f"{kind}s")
            heading = self.heading(f"{kind}s", title)
            body.append(self.section(title, heading + "".join(entries), f"{kind}s"))
        title = escape(self.book.title)
        style = Path(__file__).with_name("pdf.css").read_text("utf-8")
        return f"""<!doctype html><html lang="{self.book.language}">
            <meta charset="utf-8"><title>{title}</title>{"".join(self.styles)}
            <style>{style}{"".join(self.feet)}</style>
            <body dir="ltr" data-md-color-scheme="default"><main class="md-typeset">
            <header class="title-page"><p class="title">{title}</p>
            <p>{escape(self.book.description)}</p>
            <p>{self.home}</p></header>
            <nav class="part contents"><h1>{self.word("contents")}</h1>
            {"".join(self.lines)}</nav>{"".join(body)}</main></body></html>"""

    def list_in_contents(self, target: str, title: str, top: bool) -> None:
        self.lines.append(
            f'<a href="#{target}" class="{"top" * top}"><span>{title}</span>'
            f'<span class="dots"></span>{folio(target)}</a>'
        )

    def heading(self, target: str, title: str) -> str:
        self.list_in_contents(target, escape(title), top=True)
        return f'<h1 id="{target}">{escape(title)}</h1>'

    def section(self, foot: str, html: str, classes: str) -> str:
        """A part of the book, which starts a new page and names itself at the foot."""
        name, text = f"part{len(self.feet)}", json.dumps(foot, ensure_ascii=False)
        self.feet.append(f"@page {name} {{ @bottom-left {{ content: {text} }} }}")
        return f'<div class="part {classes}" style="page: {name}">{html}</div>'

    def part(self, part: Part) -> str:
        heading = part.title and self.heading(f"part{len(self.feet)}", part.title)
        before = {kind: len(entries) for kind, entries in self.back.items()}
        html = "".join(self.page(page, bool(part.title)) for page in part.pages)
        for kind, entries in self.back.items():
            if len(entries) > before[kind] and part.title:
                entries.insert(before[kind], f"<h2>{escape(part.title)}</h2>")
        return self.section(part.title, heading + html, "titled" * bool(part.title))

    def page(self, page: str, in_a_part: bool) -> str:
        url = self.url(page)
        html = CONTROL.sub("", ARTICLE.findall(self.built(page))[0])
        html = ID.sub(lambda m: m[0] + (self.prefixes[url] if m[1] else ""), html)
        html = LINK.sub(lambda m: self.link(urljoin(url, m[1]), m[0]), html)
        html = LISTING.sub(keep_short_together, html)
        html = EXERCISE.sub(self.exercise, html).replace("<details ", "<details open ")
        target, title = HEADING.findall(html)[0]
        if 'class="pace extra"' in html:
            title += f" ({core.OPTIONAL(self.book.language)})"
        self.list_in_contents(target, title, top=not in_a_part)
        if in_a_part:
            html = re.sub(r"(</?h)([1-5])\b", lambda m: f"{m[1]}{int(m[2]) + 1}", html)
        return f'<section id="{self.prefixes[url]}">{html}</section>'

    def link(self, url: str, tag: str) -> str:
        """A link stays in the book if it can, or else leads to the web, or is text."""
        page, _, anchor = url.partition("#")
        if page in self.prefixes:
            url = f"#{self.prefixes[page]}{anchor}"
        elif url.startswith(ORIGIN):
            if not self.home:
                return '<a style="color: inherit; text-decoration: none">'
            root = self.home.removesuffix(self.url("index.md").removeprefix(ORIGIN))
            url = root + url.removeprefix(ORIGIN)
        return re.sub(r'href="[^"]*"', lambda _: f'href="{url}"', tag)

    def exercise(self, match: re.Match[str]) -> str:
        """Move the hint and the solution to the back, and leave their page numbers."""

        def pointer(kind: str, target: str) -> str:
            return f'<a href="#{target}">{self.word(kind).format(folio(target))}</a>'

        name, title = match["id"], f'<p class="exercise-title">{match["title"]}'
        kinds = [kind for kind in self.back if match[kind]]  # a hint is optional
        for kind in kinds:
            self.back[kind].append(
                f'<div class="moved" id="{name}-{kind}">'
                f"{title}{pointer('exercise', name)}</p>{match[kind]}</div>"
            )
        see = "".join(pointer(kind, f"{name}-{kind}") for kind in kinds)
        return f'{match["opening"]}{title}{match["task"]}<p class="see">{see}</p>'


def keep_short_together(listing: re.Match[str]) -> str:
    if listing[2].count("\n") > SHORT:
        return listing[0]
    return f'<div class="highlight short"{listing[1]}{listing[2]}'
