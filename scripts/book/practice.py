"""Practice in the pages: a chapter's button, and the kinds that the scripts list."""

import json
from html import escape
from typing import Any

from book import contents, downloads
from book.contents import Contents
from book.words import Phrase

PAGE = "practice.md"
BUTTON = Phrase("Practise with fresh numbers", "숫자를 바꿔 가며 연습하기")
WORKSHEETS = '<div id="worksheet-form" data-search-exclude></div>'

Kinds = dict[str, dict[str, Any]]  # by id, as the catalogue has them


def href(target: str, page: str) -> str:
    """The way from a page to a place such as sgd/descent.md#minibatches."""
    name, sign, anchor = target.partition("#")
    # Both editions are laid out alike, so either gives the way.
    return downloads.href(contents.address_of(name, "ko"), page, "ko") + sign + anchor


def button(kinds: Kinds, page: str, language: str) -> str:
    """The link is that of scripts/web/practice/links.ts, with no seed."""
    link = href(f"{PAGE}#practice=1&kind={','.join(kinds)}", page)
    titles = " · ".join(kind["title"][language] for kind in kinds.values())
    return (
        '<p class="practise" data-search-exclude>'
        f'<a class="md-button" href="{escape(link)}">{BUTTON(language)}</a> '
        f'<small class="kind-title">{escape(titles)}</small></p>'
    )


def listing(kinds: Kinds, book: Contents, page: str) -> str:
    """An empty box that knows the kinds, for scripts/web/practice/kinds.ts."""
    chapters: dict[int, list[dict[str, str]]] = {}
    for name, kind in kinds.items():
        title, taught = kind["title"][book.language], href(kind["section"], page)
        entry = {"id": name, "title": title, "taught": taught}
        chapters.setdefault(kind["chapter"], []).append(entry)
    listed = [
        {"title": book.chapters[number - 1].title, "kinds": entries}
        for number, entries in chapters.items()
    ]
    return (
        f'<div id="kinds" data-page="{"" if page == PAGE else href(PAGE, page)}" '
        f'data-chapters="{escape(json.dumps(listed, ensure_ascii=False))}" '
        "data-search-exclude></div>"
    )
