"""Find the worked examples in the docstrings, and check each one on its own.

A line `Example: some-id` in a docstring starts an example, which runs to the next
such line or to the end of the docstring.
"""

import doctest
import importlib
import pkgutil
import re
from collections.abc import Iterator
from types import ModuleType

import lecture

HEADING = re.compile(r"^ *Example: ([a-z0-9-]+)\n", re.MULTILINE)


def modules() -> Iterator[ModuleType]:
    """Yield the modules that can hold examples: not the figures or the command."""
    yield lecture
    for found in pkgutil.iter_modules(lecture.__path__, "lecture."):
        if found.name in ("lecture.figures", "lecture.command", "lecture.__main__"):
            continue
        module = importlib.import_module(found.name)
        yield module
        if found.name in ("lecture.exercises", "lecture.labs", "lecture.practice"):
            continue  # none further in
        for inner in pkgutil.walk_packages(
            getattr(module, "__path__", []), f"{found.name}."
        ):
            yield importlib.import_module(inner.name)


def split(docstring: doctest.DocTest) -> Iterator[doctest.DocTest]:
    """Cut one docstring into its examples, each named by its id."""
    text = docstring.docstring or ""
    before, *parts = HEADING.split(text)
    if ">>>" in before:
        raise ValueError(f"{docstring.name} has a doctest with no `Example: id` line")
    line = (docstring.lineno or 0) + before.count("\n")
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        example = doctest.DocTestParser().get_doctest(
            body, {}, name, docstring.filename, line + 1
        )
        if not any(step.want for step in example.examples):
            raise ValueError(f"example {name} in {docstring.name} prints nothing")
        # Only a docstring needs doctest's spelling of an empty line of output.
        for step in example.examples:
            step.want = step.want.replace(doctest.BLANKLINE_MARKER, "")
        yield example
        line += 1 + body.count("\n")


def find_examples() -> dict[str, doctest.DocTest]:
    """Return every example of the package by its id."""
    examples: dict[str, doctest.DocTest] = {}
    for module in modules():
        for docstring in doctest.DocTestFinder().find(module):
            for example in split(docstring):
                if example.name in examples:
                    raise ValueError(
                        f"{docstring.name} reuses the example id {example.name}"
                    )
                examples[example.name] = example
    return examples


def check(example: doctest.DocTest) -> str:
    """Run an example in an empty namespace. Return what went wrong, or ""."""
    report: list[str] = []
    example.globs = {"__name__": "__main__"}
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.FAIL_FAST)
    runner.run(example, out=report.append)
    return "".join(report).lstrip("*\n")
