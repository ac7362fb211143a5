"""What `lecture mark` writes: the table of marks, and each student's feedback."""

import re
import sys
import textwrap
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from lecture.classwork.marks import Mark, Marks
from lecture.classwork.submissions import Submission, tidy
from lecture.command.files import name_as_text, write_csv
from lecture.command.speech import spoken, t
from lecture.words import Phrase

HEADER = [
    Phrase("name", "이름"),
    Phrase("file", "파일"),
    Phrase("passed", "통과"),
    Phrase("attempted", "시도"),
]
FOOTER = [Phrase("feedback", "피드백"), Phrase("problems", "읽지 못한 것")]
WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)[\d¹²³]", re.IGNORECASE)


def write_marks(
    path: Path,
    submissions: list[Submission],
    marks: list[Marks],
    wanted: list[str],
    files: list[str],
) -> None:
    """1 is a pass, 0 a failure, and an empty cell an exercise not attempted."""
    rows = [
        [
            name_as_text(work.name),
            name_as_text(tidy(work.path.name)),
            str(passes(own)),
            str(len(own)),
            *(str(int(own[n].verdict.passed)) if n in own else "" for n in wanted),
            file,
            " | ".join(map(spoken, work.problems)),
        ]
        for work, own, file in zip(submissions, marks, files, strict=True)
    ]
    write_csv(path, [*map(spoken, HEADER), *wanted, *map(spoken, FOOTER)], rows)


def passes(marks: Marks) -> int:
    return sum(mark.verdict.passed for mark in marks.values())


def write_feedback(
    folder: Path,
    submissions: list[Submission],
    marks: list[Marks],
    titles: dict[str, Phrase],
    seed: int,
) -> list[str]:
    """Write a file for each student, and return their names."""
    files: list[str] = []
    for work, own in zip(submissions, marks, strict=True):
        files.append(file_name(work.name, files))
        text = "\n\n".join(paragraphs(work, own, titles, seed)) + "\n"
        (folder / files[-1]).write_text(text, "utf-8-sig", "backslashreplace")
    return files


def file_name(name: str, taken: list[str]) -> str:
    """A name that every system allows, and that differs by more than its case."""
    encoding = sys.getfilesystemencoding()
    name = name.encode(encoding, "replace").decode(encoding)
    stem = re.sub(r"[^\w-]+", "_", name)[:50].strip("_-") or "student"
    stem += "_" if WINDOWS_DEVICE.fullmatch(stem) else ""
    used = {each.casefold() for each in taken}
    names = (f"{stem}.txt" if n == 1 else f"{stem} ({n}).txt" for n in count(1))
    return next(each for each in names if each.casefold() not in used)


def paragraphs(
    work: Submission, marks: Marks, titles: dict[str, Phrase], seed: int
) -> Iterator[str]:
    yield t(
        "{name} ({file})\nPassed {passed} of the {n} attempted, with seed {seed}.",
        "{name} ({file})\n시도한 {n}개 중 {passed}개를 통과했습니다(시드 {seed}).",
        name=work.name,
        file=tidy(work.path.name),
        passed=passes(marks),
        n=len(marks),
        seed=seed,
    )
    yield from map(spoken, work.problems)
    for name, mark in marks.items():
        yield f"{'✓' if mark.verdict else '✗'} {spoken(titles[name])} ({name})"
        yield textwrap.indent("\n\n".join(remarks(mark)), "    ")
    if rest := [name for name in titles if name not in marks]:
        left = t(
            "Not attempted: {ids}", "시도하지 않은 문제: {ids}", ids=", ".join(rest)
        )
        yield textwrap.fill(left, 88, break_on_hyphens=False)


def remarks(mark: Mark) -> Iterator[str]:
    yield mark.verdict.message
    if mark.borrowed:
        yield t(
            "The book's solution ran for the earlier steps that have not passed: {ids}",
            "통과하지 못한 앞 단계는 책의 풀이로 대신했습니다: {ids}",
            ids=", ".join(mark.borrowed),
        )
