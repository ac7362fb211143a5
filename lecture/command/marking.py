"""lecture mark."""

import os
import sys
from argparse import Namespace
from collections import Counter
from itertools import count
from pathlib import Path
from typing import Any

from lecture.classwork import runner
from lecture.classwork.marks import Marker, Marks
from lecture.classwork.submissions import Submission, entries, read_submission
from lecture.command.common import look_up, progress
from lecture.command.examples import CHAPTERS
from lecture.command.files import is_same, require_safe
from lecture.command.mark_sheets import write_feedback, write_marks
from lecture.command.speech import LANGUAGE, refusal, say, spoken, t
from lecture.exercises import find_exercises, steps_before
from lecture.exercises.definition import Exercise
from lecture.words import Phrase

CAUTION = Phrase(
    "This runs the students' code with your permissions. It is no sandbox: that code "
    "can read and change your files, and use the network. The book's solutions are "
    "public, so a pass does not show who wrote the answer.",
    "학생의 코드를 사용자의 권한으로 실행합니다. 샌드박스가 아니므로 그 코드가 파일을 "
    "읽거나 바꾸고 네트워크를 쓸 수 있습니다. 책의 풀이는 공개되어 있어서, 통과했다고 "
    "해서 학생이 직접 쓴 답이라는 뜻은 아닙니다.",
)
# For each option: its default, its least and greatest values, and its help.
NUMBERS = {
    "seconds": (10, 1, 86400, Phrase("time for one answer", "답 하나의 제한 시간")),
    "megabytes": (
        1000,
        100,
        10**6,
        Phrase(
            "memory for one answer, on Linux only",
            "답 하나의 메모리 제한, 리눅스에서만 적용",
        ),
    ),
    "seed": (0, 0, 2**32 - 1, Phrase("for everyone's cases", "모두에게 쓸 난수 시드")),
    "jobs": (
        min(os.cpu_count() or 1, 8),
        1,
        256,
        Phrase("answers that run at once", "동시에 실행할 답의 수"),
    ),
}


def add_commands(commands: Any) -> None:
    parser = commands.add_parser(
        "mark",
        help=t("mark the work of a class", "수강생의 과제를 한꺼번에 채점합니다"),
        description=spoken(CAUTION),
    )
    add = parser.add_argument
    holds = t(
        "holds a file (.json export, .ipynb or .py) or a folder for each student",
        "학생마다 파일(내보낸 .json, .ipynb, .py)이나 폴더가 하나씩 든 폴더",
    )
    add("folder", type=Path, metavar="FOLDER", help=holds)
    table = t(
        "default: marks.csv, with the feedback in `marks-feedback`",
        "기본값: marks.csv, 피드백은 `marks-feedback` 폴더",
    )
    add("-o", "--output", type=Path, default="marks.csv", metavar="FILE", help=table)
    only = t("mark just these exercises", "이 연습 문제만 채점합니다")
    add("--only", nargs="+", metavar="ID", help=only)
    for name, (default, _, _, words) in NUMBERS.items():
        says = t("{w} (default: {n})", "{w} (기본값: {n})", w=words, n=default)
        add(f"--{name}", type=int, default=default, metavar="N", help=says)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    require_limits(options)
    exercises = find_exercises()
    wanted = list(dict.fromkeys(options.only or by_chapter(exercises)))
    for name in wanted:
        look_up(name, exercises, Phrase("exercise", "연습 문제가"), "lecture exercise")
    steps = {name: steps_before(exercise) for name, exercise in exercises.items()}
    output = options.output
    feedback = output.parent / f"{output.stem}-feedback"
    paths = handed_in(options.folder, output, feedback)
    feedback.mkdir(exist_ok=True)
    announce(len(paths), options)
    submissions = [read_submission(path, exercises) for path in paths]
    limits = options.seconds, options.megabytes
    marker = Marker(steps, runner.Runner(LANGUAGE.get(), options.seed, *limits))
    with progress(t("Marking", "채점"), t("students", "명"), total=len(paths)) as bar:
        done = count(1)

        def tick() -> None:
            bar.update()
            if bar.disable and (n := next(done)) % 10 == 0:  # a log gets no bar
                print(f"{n}/{len(paths)}", file=sys.stderr, flush=True)

        marks = marker.mark_class(submissions, wanted, options.jobs, tick)
    titles = {name: exercises[name].title for name in wanted}
    files = write_feedback(feedback, submissions, marks, titles, options.seed)
    write_marks(output, submissions, marks, wanted, files)
    summarise(submissions, marks, output, feedback)


def by_chapter(exercises: dict[str, Exercise]) -> list[str]:
    """The ids in the order of the chapters. A lecturer's own chapter comes last."""

    def place(name: str) -> int:
        chapter = exercises[name].folder.parent.name
        return [*CHAPTERS, chapter].index(chapter)

    return sorted(exercises, key=place)


def require_limits(options: Namespace) -> None:
    for name, (_, least, most, _) in NUMBERS.items():
        if not least <= getattr(options, name) <= most:
            raise refusal(
                "--{name} must be from {least} to {most}",
                "--{name} 값은 {least} 이상 {most} 이하여야 합니다.",
                name=name,
                least=least,
                most=most,
            )


def handed_in(folder: Path, output: Path, feedback: Path) -> list[Path]:
    """Each student's file or folder. An earlier run's results are nobody's."""
    ours = [feedback, output] if output.suffix.lower() == ".csv" else [feedback]
    paths = [p for p in entries(folder) if not any(is_same(p, o) for o in ours)]
    require_safe([output], [*paths])
    if not paths:
        raise refusal("{path} is empty", "{path} 폴더가 비어 있습니다.", path=folder)
    if output.exists():
        output.open("a").close()  # fail now, and not after the work, if Excel has it
    return paths


def announce(students: int, options: Namespace) -> None:
    print(spoken(CAUTION))
    say(
        "Marking {n} student(s) with seed {o.seed}. An answer may take {o.seconds} s.",
        "{n}명을 채점합니다(시드 {o.seed}). 답마다 {o.seconds}초까지 기다립니다.",
        n=students,
        o=options,
    )
    if runner.ON_LINUX:
        say("It may use {n} MB.", "메모리는 {n}MB까지 씁니다.", n=options.megabytes)
    else:
        say(
            "Memory is not limited here: that works only on Linux.",
            "메모리 제한은 리눅스에서만 적용되므로 여기서는 제한하지 않습니다.",
        )


def summarise(
    submissions: list[Submission], marks: list[Marks], output: Path, feedback: Path
) -> None:
    for work in submissions:
        for problem in work.problems:
            say("Warning: {problem}", "주의: {problem}", problem=problem)
    for name, n in Counter(work.name for work in submissions).items():
        if n > 1:
            say(
                "Warning: {n} rows have the name {name}. Their files tell them apart.",
                "주의: 이름이 {name}인 행이 {n}개입니다. ‘파일’ 열을 보고 구별하세요.",
                n=n,
                name=name,
            )
    verdicts = [mark.verdict.passed for each in marks for mark in each.values()]
    say(
        "{passed:,} of {n:,} answer(s) passed. Marks: {output}, feedback: {folder}",
        "답 {n:,}개 중 {passed:,}개가 통과했습니다. 점수표: {output}, 피드백: {folder}",
        passed=sum(verdicts),
        n=len(verdicts),
        output=output,
        folder=feedback,
    )
