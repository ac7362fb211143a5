"""Parse a page's Markdown, for all but the making of its HTML.

Python-Markdown makes the HTML, but keeps no line numbers, and hides code and maths
from its tree. So the tree is markdown-it's, set up to read a page as the site does.
"""

import re
import textwrap
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.tree import SyntaxTreeNode as Tree
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

__all__ = [
    "ANCHOR",
    "DIRECTIVE",
    "LABEL",
    "Tree",
    "directive",
    "outside_code",
    "parse",
    "title",
]

# The book's own syntax, and the {#id} of a heading, which no plugin reads.
DIRECTIVE = re.compile(
    r"\{\{ *(?P<kind>\w+): *(?P<name>\S+?(?: +[\w-]+)*?) *\}\}"
    r"|!\[(?P<alt>.*?)\]\(figure:(?P<figure>[^)\s]+)\)(?P<caption>.*)",
    re.DOTALL,
)
ANCHOR = re.compile(r" *\{ ?#([\w-]+)[^}]*\}")
LABEL = re.compile(r"\\label\{([\w-]+)\}")  # in a formula


def stars(state: StateInline, silent: bool) -> bool:
    """As on the site, a star may touch punctuation, as in **순전파(forward)**는."""
    start, known = state.pos, len(state.delimiters)
    found = emphasis.tokenize(state, silent)
    if state.src[start] == "*":
        for star in state.delimiters[known:]:
            star.open = bool(state.src[state.pos : state.pos + 1].strip())
            star.close = bool(state.src[start - 1 : start].strip())
    return found


PARSER = (
    MarkdownIt()
    .enable("table")
    .disable("html_block")  # a <div markdown> holds Markdown
    .disable("text_join")  # so that \* and &lt; keep their spelling
    .use(admon_plugin)
    .use(attrs_plugin)
    .use(dollarmath_plugin)
    .use(front_matter_plugin)
)
PARSER.inline.ruler.at("emphasis", stars)
CODE_ALONE = MarkdownIt("zero").enable("backticks")


@lru_cache(maxsize=1000)  # a build asks for each page several times
def parse(text: str) -> Tree:
    # Two blank lines would end a box, unless they are indented as far as its text.
    return Tree(PARSER.parse(textwrap.indent(text, " " * 16, str.isspace)))


def directive(node: Tree) -> re.Match[str] | None:
    """The directive or the figure that is the whole of this paragraph."""
    return DIRECTIVE.fullmatch(node[0].content) if node.type == "paragraph" else None


def title(heading: Tree) -> str:
    return ANCHOR.sub("", heading[0].content)


def outside_code(paragraph: str) -> str:
    parts = CODE_ALONE.parseInline(paragraph)[0].children or []
    return " ".join(part.content for part in parts if part.type == "text")
