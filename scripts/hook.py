"""The MkDocs hook: a thin layer that calls the plain modules in `book`."""

import logging
from html import escape
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink
from mkdocs.utils import CountHandler

from book import (
    assets,
    contents,
    corpus,
    downloads,
    drafts,
    licences,
    maths,
    notebooks,
    numbered,
    pages,
    references,
    runtime,
    search,
    sections,
    setup,
)
from book.directives import Directives
from book.library import Library
from book.numbering import Numbers, is_sheet
from book.signposts import Signposts
from book.tips import Tips

log = logging.getLogger("mkdocs.plugins.book")
problems = CountHandler(level=logging.WARNING)
directives = Directives()
signposts = Signposts()
read: dict[str, list[sections.Section]] = {}  # this language's pages, by address
serving = False
own_docs = ""  # the author's folder, while a copy may stand in for it


def on_startup(command: str, dirty: bool) -> None:
    global serving
    serving = command == "serve"
    # A stale book must not be published, --strict or not. A server only reports.
    if not serving:
        logging.getLogger("mkdocs").addHandler(problems)


def on_serve(server: LiveReloadServer, **_: object) -> None:
    # One by one: to watch their folder would be to poll all of node_modules.
    for path in assets.styles().values():
        server.watch(str(path))


def on_config(config: MkDocsConfig) -> None:
    """Runs once for each language, the default one first."""
    if directives in config.markdown_extensions:  # type: ignore[comparison-overlap]
        return
    config.markdown_extensions.append(directives)  # type: ignore[arg-type]
    config.markdown_extensions.append(signposts)  # type: ignore[arg-type]
    setup.prepare()
    preview_drafts(config)
    docs = Path(config.docs_dir)
    directives.library = Library(project(config), pages.figures_shown(docs))
    for problem in directives.library.problems + pages.check_all(docs):
        log.error(problem)
    try:
        config.extra["corpus"] = corpus.offered(project(config))
    except corpus.Unusable as cause:
        log.error(cause)


def preview_drafts(config: MkDocsConfig) -> None:
    global own_docs
    own_docs = config.docs_dir
    if serving and (found := drafts.find(Path(own_docs))):
        for draft in found:
            log.info(f"{draft.as_posix()} is a draft: a build will need its twin")
        copy = project(config) / ".cache/preview"
        config.docs_dir = str(drafts.with_stand_ins(Path(own_docs), copy))


def on_files(files: Files, config: MkDocsConfig) -> None:
    python = runtime.served(project(config))
    # For the theme, which tells each page where these are.
    config.extra["scripts"] = assets.scripts_address()
    config.extra["python"] = {name: p.stat().st_size for name, p in python.items()}
    served = assets.served() | python
    if offer := config.extra.get("corpus"):
        served[offer.address] = offer.path
    for address, path in served.items():
        files.append(File.generated(config, address, abs_src_path=str(path)))


def on_nav(nav: Navigation, config: MkDocsConfig, files: Files) -> None:
    directives.book = [Path(page.file.abs_src_path or "") for page in nav.pages]
    directives.docs = Path(config.docs_dir)
    add_downloads(files, config)
    directives.numbers = Numbers(directives.contents, directives.docs)
    directives.tips = Tips(directives.numbers)
    signposts.survey(directives.docs, directives.contents)


def add_downloads(files: Files, config: MkDocsConfig) -> None:
    """Not in on_files, after which i18n would take sgd.en.ipynb for a translation."""
    book = contents.read(project(config), config.plugins["i18n"].current_language)  # type: ignore[attr-defined]
    wheel = downloads.wheel_address(project(config))
    directives.contents, directives.lists = book, downloads.lists(book, wheel)
    # A saved notebook outlives `mkdocs serve`, so that address is no use to it.
    site = config.site_url or ""
    site = "" if str(config.dev_addr) in site else site
    texts = licences.served() | downloads.requirements(wheel, site)
    for chapter in book.chapters:
        texts[downloads.notebook_address(chapter, book.language)] = notebooks.notebook(
            chapter, book, directives.docs, directives.library, site
        )
    for address, text in texts.items():
        files.append(File.generated(config, address, content=text))


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    directives.language = pages.language_of(Path(page.file.src_uri))
    directives.name = pages.name_of(page.file.src_uri)
    signposts.turn_to(directives.name)
    directives.report = lambda cause: log.error(f"{page.file.src_uri}: {cause}")
    directives.filled = lambda text: references.fill(
        text, directives.name, directives.numbers, directives.report
    )
    return directives.filled(markdown)


def on_page_content(html: str, page: Page, config: MkDocsConfig, **_: object) -> str:
    read[page.url] = sections.read(html)
    name = pages.name_of(page.file.src_uri)
    opening = sections.description(read[page.url])
    of_sheet = sections.OF_A_SHEET.format(read[page.url][0].title)(directives.language)
    page.meta["description"] = escape(of_sheet if is_sheet(name) else opening)
    page.meta["search"] = {"exclude": True}  # Material's box has our index behind it
    html = add_numbers(html, page)
    signposts.mark_navigation(page)
    html = f'<div class="sheet">{html}</div>' if is_sheet(name) else html
    html = directives.tips.add(html, name, page.meta, directives.report)
    html = downloads.button(directives.contents, page.file.src_uri) + html
    return maths.render(html, project(config), page.file.src_uri, directives.report)


def add_numbers(html: str, page: Page) -> str:
    """After the search has read the page, which wants its titles without them."""
    places = directives.numbers.of(pages.name_of(page.file.src_uri))
    if page.present_anchor_ids is not None:  # MkDocs has not seen the equations' ids
        page.present_anchor_ids |= {id for id in places if id.startswith("eq-")}
    entries: dict[str, Page | AnchorLink] = {"": page}
    entries |= {section.id: section for top in page.toc for section in top.children}
    for anchor, entry in entries.items():
        if anchor in places and places[anchor].number:
            title = numbered.title(entry.title or "", places[anchor])
            vars(entry)["typeset"] = {"title": title}  # for Material's navigation
    return numbered.html(html, places)


@event_priority(-200)  # after the i18n plugin, whose links from home start with /
def on_page_context(
    context: object, page: Page, config: MkDocsConfig, **_: object
) -> None:
    for other in config.extra.alternate:  # type: ignore[attr-defined]
        other["link"] = page.file.alternates[other["lang"]].url  # type: ignore[attr-defined]


def on_env(env: object, config: MkDocsConfig, files: Files) -> None:
    """Runs once for each language, when all its pages have been read."""
    docs = Path(config.docs_dir)
    search.write(Path(config.site_dir), docs, directives.language, read, log.error)
    read.clear()


@event_priority(-200)  # after the i18n plugin has built the other language
def on_post_build(config: MkDocsConfig) -> None:
    if config.plugins["i18n"].building:  # type: ignore[attr-defined]
        return
    config.docs_dir = own_docs  # which the server goes on to watch
    if count := sum(number for _, number in problems.get_counts()):
        raise Abort(f"The book has {count} problem(s), listed above.")


def project(config: MkDocsConfig) -> Path:
    """The folder that holds mkdocs.yml and the `lecture` package."""
    return Path(config.config_file_path).parent
