"""What the Practice page calls. Each function returns plain JSON values."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

from lecture.practice import marking, papers
from lecture.practice.formulas import prose
from lecture.practice.layout import Layout, name_of
from lecture.practice.papers import find_kind
from lecture.words import BadInput

Options = ParamSpec("Options")


def refusing(f: Callable[Options, dict[str, Any]]) -> Callable[Options, dict[str, Any]]:
    """Hand a complaint about the options to the page, in both languages."""

    @wraps(f)
    def guarded(*args: Options.args, **options: Options.kwargs) -> dict[str, Any]:
        try:
            return f(*args, **options)
        except BadInput as error:
            return {"refusal": error.in_full}

    return guarded


@refusing
def show(kind: str, seed: int, language: str) -> dict[str, Any]:
    layout = Layout(find_kind(kind).problem(seed), language)
    return {"problem": layout.question(), "working": layout.working()}


@refusing
def mark(
    kind: str, seed: int, language: str, answers: dict[str, str]
) -> dict[str, Any]:
    marks, wrong = marking.mark(find_kind(kind).problem(seed), answers)
    says = [f"{name_of(part, language)}: {prose(it(language))}" for part, it in wrong]
    if "unread" in marks.values():
        says.append(prose(marking.UNREAD(language)))
    return {"marks": marks, "says": says, "solved": set(marks.values()) == {"right"}}


@refusing
def worksheet(
    seed: int, kinds: list[str], language: str, versions: int
) -> dict[str, Any]:
    paper, key = papers.worksheet(seed, kinds, language, versions)
    return {"paper": paper, "key": key}
