"""List what the pages can pull from the package, and run its examples."""

import ast
import doctest
import inspect
import textwrap
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

from numpy.random import default_rng
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

import lecture
from book import calls
from book.cache import digest, digest_files
from book.library import package_files, tools_key
from book.pages import TWINS
from lecture.exercises import find_exercises, steps_before
from lecture.exercises.definition import Exercise
from lecture.figures import find_figures
from lecture.labs import find_presets
from lecture.practice import KINDS
from lecture.running import examples

Definition: TypeAlias = ast.FunctionDef | ast.ClassDef
PROJECT = Path(lecture.__file__).parents[1]


def collect() -> dict[str, dict[str, Any]]:
    """kind -> name -> entry, for each kind of thing that a page can ask for."""
    tools = tools_key("pictures")
    folders = "lecture/datasets", "lecture/text_features/reviews"
    files = [file for folder in folders for file in package_files(PROJECT / folder)]
    data = digest_files(file for file in files if file.suffix not in (".py", ".md"))
    return listings_and_examples() | {
        "exercise": {name: exercise_entry(e) for name, e in find_exercises().items()},
        "lab": {name: {"kind": kind} for name, kind in find_presets().items()},
        "practice": {
            name: {
                "chapter": kind.chapter,
                "section": kind.section,
                "title": {language: kind.title(language) for language in TWINS},
            }
            for name, kind in KINDS.items()
        },
        "figure": {
            name: {"key": digest(tools, data, *code_behind(drawing.__module__))}
            for name, drawing in find_figures().items()
        },
    }


def listings_and_examples() -> dict[str, dict[str, Any]]:
    """Run the examples, and tell each listing which of them call it."""
    sources, entries = all_listings(), {}
    for name, example in examples.find_examples().items():
        with calls.watching() as seen:
            failure = examples.check(example)
        entries[name] = example_entry(example) | {"failure": failure}
        for source in calls.listings_in(seen, sources, PROJECT):
            sources[source]["callers"].append(name)
    return {"source": sources, "example": entries}


def coloured(code: str, language: str) -> str:
    return highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True))


def relative(file: str | None) -> str:
    return Path(file or "").relative_to(PROJECT).as_posix()


def all_listings() -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for module in examples.modules():
        for name, entry in listings(module):
            if found.setdefault(name, entry)["file"] != entry["file"]:
                raise ValueError(
                    f"{name} is in {found[name]['file']} and {entry['file']}"
                )
    return found


def listings(module: ModuleType) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each function, class and method, named `chapter.function` wherever it lives."""
    chapter = module.__name__.removeprefix("lecture.").split(".")[0]
    text = Path(inspect.getfile(module)).read_text("utf-8-sig")
    for name, node in definitions(ast.parse(text)):
        code = listing(node, text.splitlines(keepends=True))
        entry = {
            "code": code,
            "html": coloured(code, "python"),
            "file": relative(module.__file__),
            "lines": lines_of(node),
            "callers": [],
        }
        yield f"{chapter}.{name}", entry


def definitions(parent: ast.Module | ast.ClassDef) -> Iterator[tuple[str, Definition]]:
    for node in parent.body:
        if isinstance(node, Definition):
            yield node.name, node
        if isinstance(node, ast.ClassDef):
            yield from ((f"{node.name}.{name}", m) for name, m in definitions(node))


def lines_of(node: Definition) -> tuple[int, int]:
    """The numbers of a definition's first line, and of the line after its last."""
    first = min(part.lineno for part in [node, *node.decorator_list])
    return first, (node.end_lineno or first) + 1


def listing(node: Definition, lines: list[str]) -> str:
    """A definition's source, with the examples cut from its docstrings."""
    first, end = lines_of(node)
    code = textwrap.dedent("".join(lines[first - 1 : end - 1]))
    while heading := examples.HEADING.search(code):
        before = code[: heading.start()].rstrip()
        one_line = '"""' in before.splitlines()[-1]
        gap = "" if one_line else "\n" + heading[0].partition("Example")[0]
        code = before + gap + code[code.index('"""', heading.end()) :]
    return code


def example_entry(example: doctest.DocTest) -> dict[str, Any]:
    """An example as a transcript to show and as code to copy."""
    return {
        "code": pastable(example),
        "steps": [(step.source, step.want) for step in example.examples],
        "html": transcript(example),
        "file": relative(example.filename),
    }


def transcript(example: doctest.DocTest) -> str:
    """An example's HTML, with the lines of its imports marked for the page to fold."""
    text = textwrap.dedent(example.docstring or "").replace(
        doctest.BLANKLINE_MARKER, ""
    )
    blank = len(text) - len(text.lstrip("\n"))  # opening lines, which Pygments drops
    lines = coloured(text, "pycon").splitlines(keepends=True)
    for step in example.examples:
        body = ast.parse(step.source).body
        imports = all(isinstance(part, ast.Import | ast.ImportFrom) for part in body)
        if imports and not step.want:
            first = step.lineno - blank
            lines[first] = f'<span class="import">{lines[first]}'
            lines[first + step.source.count("\n") - 1] += "</span>"
    return "".join(lines)


def exercise_entry(exercise: Exercise) -> dict[str, Any]:
    """An exercise as the pages show it. A part that it lacks is empty."""
    exercise.cases(default_rng(0))  # a malformed case stops the build, not a reader
    parts = "title", "level", "task", "hint", "explanation"
    prose = {part: getattr(exercise, part) for part in parts}
    return {
        "kind": exercise.kind,
        "earlier": [step.id for step in steps_before(exercise)],
        "code": exercise.starter,
        "html": coloured(exercise.starter, "python"),
        "solution": exercise.solution,
        "solution_html": coloured(exercise.solution, "python"),
    } | {
        language: {part: text(language) if text else "" for part, text in prose.items()}
        for language in TWINS
    }


def pastable(example: doctest.DocTest) -> str:
    """An example without its prompts and outputs."""
    code = ""
    for step in example.examples:
        # At the prompt, a def, a for or a with ends only at a blank line.
        is_block = any(hasattr(part, "body") for part in ast.parse(step.source).body)
        code += step.source + "\n" * is_block
    return code


def code_behind(module: str) -> list[str]:
    """The code of a module and of all that it imports from `lecture`."""
    found, waiting = set(), {module}
    while waiting:
        name = waiting.pop()
        found.add(name)
        waiting |= parse(name)[1] - found
    return [parse(name)[0] for name in sorted(found)]


@cache
def parse(module: str) -> tuple[str, set[str]]:
    """A module's code without its docstrings, and the modules that it imports."""
    spec = find_spec(module)
    assert spec and spec.origin
    tree = ast.parse(Path(spec.origin).read_bytes())
    names: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names |= {
                f"{node.module}",
                *(f"{node.module}.{a.name}" for a in node.names),
            }
        elif isinstance(node, ast.Module | Definition) and ast.get_docstring(node):
            del node.body[0]  # so that editing an example redraws nothing
    return ast.dump(tree), {name for name in names if is_ours(name)}


def is_ours(name: str) -> bool:
    """Whether name is a module of `lecture`, rather than a function in one."""
    path = PROJECT.joinpath(*name.split("."))
    is_module = path.is_dir() or path.with_suffix(".py").is_file()
    return name.split(".")[0] == "lecture" and is_module and name.islower()
