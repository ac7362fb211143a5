"""The `lecture` command. Each subcommand's module adds its own options."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from lecture.command import (
    examples,
    exercises,
    figures,
    marking,
    prediction,
    training,
    worksheets,
)
from lecture.command.speech import explain, speaking, t, users_language

MODULES = examples, exercises, figures, training, prediction, worksheets, marking


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    typed = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows may lack φ or 가
        sys.stdout.reconfigure(errors="backslashreplace")
    with speaking(stated_language(typed) or users_language()):
        try:
            status = run(typed)
            sys.stdout.flush()
        except BrokenPipeError:  # as in `lecture list | head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 1
        except (ValueError, OSError, MemoryError) as error:
            error.__traceback__ = None  # which frees what filled the memory
            print(f"lecture: {explain(error)}", file=sys.stderr)
            return 1
        except KeyboardInterrupt:
            return 130
    return status


def stated_language(typed: list[str]) -> str | None:
    """--language, read first because the help and the errors depend on it."""
    parser = ArgumentParser(add_help=False)
    parser.add_argument("--language", nargs="?")
    language = parser.parse_known_args(typed)[0].language
    return language if language in ("en", "ko") else None


def run(typed: list[str]) -> int:
    parser = ArgumentParser(
        prog="lecture",
        description=t(
            "Run the book's examples, mark your exercises, train on your data.",
            "책의 예제를 실행하고, 연습 문제를 채점하고, 내 데이터로 훈련합니다.",
        ),
        epilog=t(
            "`lecture COMMAND --help` says more about each.",
            "명령마다 `lecture COMMAND --help`로 자세히 볼 수 있습니다.",
        ),
    )
    commands = parser.add_subparsers(title=t("commands", "명령"), metavar="COMMAND")
    for module in MODULES:
        module.add_commands(commands)
    for each in parser, *commands.choices.values():
        each.add_argument(
            "--language",
            choices=["en", "ko"],
            help=t("default: your locale's", "기본값: 시스템의 언어"),
        )
    options = parser.parse_args(typed)
    if "run" not in options:
        parser.print_help()
        return 0
    options.typed, options.language = typed, stated_language(typed)
    return int(options.run(options) or 0)
