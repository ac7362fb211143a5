"""lecture exercise."""

from argparse import Namespace
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from lecture.command.common import look_up
from lecture.command.speech import LANGUAGE, refusal, say, t
from lecture.exercises import check, find_exercises, find_folders
from lecture.exercises.definition import Exercise
from lecture.exercises.folder import read_exercise
from lecture.words import Phrase

NO_HINT = Phrase("This exercise has no hint.", "이 연습 문제에는 힌트가 없습니다.")


def add_commands(commands: Any) -> None:
    parser = commands.add_parser(
        "exercise",
        help=t(
            "show an exercise, check your answer, or list them",
            "연습 문제의 보기와 채점, 목록",
        ),
    )
    parser.add_argument(
        "id",
        nargs="?",
        help=t("leave it out to list the exercises", "생략하면 목록을 보여 줍니다"),
    )
    add = parser.add_mutually_exclusive_group().add_argument
    start = t("write the starter to a new file", "시작 코드를 새 파일에 씁니다")
    add("--start", type=Path, metavar="FILE", help=start)
    mark = t("mark the answer in this file", "이 파일의 답을 채점합니다")
    add("--check", type=Path, metavar="FILE", help=mark)
    add("--hint", action="store_true", help=t("show the hint", "힌트 보기"))
    add("--solution", action="store_true", help=t("show the solution", "풀이 보기"))
    parser.add_argument(
        "--reveal",
        action="store_true",
        help=t(
            "with --check, show the right value of a part worked by hand",
            "--check와 함께 쓰면 손으로 계산하는 값의 정답을 보여 줍니다",
        ),
    )
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    language = LANGUAGE.get()
    require_company(options)
    if options.id is None:
        for name, each in find_exercises().items():
            level = each.level(language) if each.level else ""
            print(f"{name:32}{level:6}  {each.title(language)}")
        return 0
    kind = Phrase("exercise", "연습 문제가")
    folder = look_up(options.id, find_folders(), kind, "lecture exercise")
    exercise = read_exercise(folder)
    if options.check:
        return mark_file(exercise, options.check, options.reveal)
    level = f" ({exercise.level(language)})" if exercise.level else ""
    task = f"{exercise.title(language)}{level}\n\n{exercise.task(language)}"
    if options.start:
        comment = "".join(f"# {line}".rstrip() + "\n" for line in task.splitlines())
        with options.start.open("x", encoding="utf-8") as file:  # never over an answer
            file.write(f"{comment}\n{exercise.starter}")
        say(
            "Wrote {path}. Edit it, then mark it with --check.",
            "{path} 파일을 만들었습니다. 고친 뒤 --check로 채점하세요.",
            path=options.start,
        )
    elif options.hint:
        print((exercise.hint or NO_HINT)(language))
    elif options.solution:
        if exercise.explanation:
            print(exercise.explanation(language), end="\n\n")
        print(exercise.solution, end="")
    else:
        print(task, exercise.starter, sep="\n\n", end="")
    return 0


def require_company(options: Namespace) -> None:
    """Refuse an option that would otherwise be ignored."""
    if options.reveal and not options.check:
        raise refusal(
            "--reveal goes with --check FILE",
            "--reveal 옵션은 --check FILE 옵션과 함께 씁니다.",
        )
    for option in "start", "check", "hint", "solution":
        if getattr(options, option) and options.id is None:
            raise refusal(
                "--{option} needs an exercise's id before it. "
                "`lecture exercise` lists them.",
                "--{option} 앞에 연습 문제의 id를 적으세요. "
                "목록은 `lecture exercise`에 있습니다.",
                option=option,
            )


def mark_file(exercise: Exercise, path: Path, reveal: bool) -> int:
    code = read_code(path)
    verdict = check(exercise.id, code, language=LANGUAGE.get(), reveal=reveal)
    print(verdict.message)
    if verdict.withheld:
        say(
            "\nTo see the right value, add --reveal.",
            "\n정답을 보려면 --reveal 옵션을 덧붙이세요.",
        )
    return 0 if verdict else 1


def read_code(path: Path) -> str:
    """A file's text, read as Python itself reads a program."""
    try:
        return decode_source(path.read_bytes())
    except (SyntaxError, UnicodeDecodeError):
        raise refusal(
            "Python cannot read {path}; save it as UTF-8",
            "파이썬이 {path} 파일을 읽지 못합니다. UTF-8로 저장하세요.",
            path=path,
        ) from None
