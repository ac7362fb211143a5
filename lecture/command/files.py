"""The user's files: the tables that the command reads, and those that it writes."""

import csv
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from lecture.command.speech import refusal, say, spoken, t
from lecture.models.writing import replacing, require_folder
from lecture.tables import Table, TableError, read_table
from lecture.tables.errors import column_title
from lecture.tables.inputs import read_inputs
from lecture.words import Phrase

# A spreadsheet would run a cell that starts so, unless it is just a signed number.
FORMULA = re.compile(r"\s*(?![+-][\d.,]+(?:[eE][+-]?\d+)?%?\Z)[=+\-@＝＋－＠]")
# What a spreadsheet would turn into a number, a date or a truth value: 007, 1e5, Jun 3.
NOT_TEXT = re.compile(
    r"(?=.*\d)(?:[\W\d]|[e년월일]|[ap]m|jan|feb|mar(?:ch)?|apr(?:il)?|may|june?|july?"
    r"|aug|sept?|oct|nov|dec)+|true|false",
    re.IGNORECASE,
)


def add_reading_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        help=t(
            "such as utf-8 or cp949 (default: the likeliest)",
            "utf-8, cp949 등 (기본값: 가장 그럴듯한 것)",
        ),
    )
    parser.add_argument(
        "--decimal",
        choices=[".", ","],
        metavar="MARK",
        help=t(". or , to settle 1,234", "1,234를 어떻게 읽을지 정할 소수점: . 또는 ,"),
    )


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the file's name before any complaint about its rows."""
    try:
        yield
    except TableError as error:
        says = Phrase("{}: {}", "{}: {}").format(path, error.says)
        raise TableError(says, error.advice) from None


def read(path: Path, options: Namespace, alone: list[str] | None = None) -> Table:
    """A table. Given the names that one could have, a single column will do too."""
    with naming(path):
        if alone is None:
            table = read_table(path, options.decimal, encoding=options.encoding)
        else:
            table = read_inputs(path, alone, options.decimal, options.encoding)
    if note := table.encoding.note():
        say(
            "{name}: {note} If words look garbled, try --encoding {other}.",
            "{name}: {note} 글자가 깨져 보이면 --encoding {other} 옵션을 써 보세요.",
            name=path.name,
            note=note,
            other="cp1252" if table.encoding.name == "cp949" else "cp949",
        )
    return replace(table, keep=frozenset(getattr(options, "keep", ())))


def require_safe(outputs: list[Path | None], inputs: list[Path | None]) -> None:
    """Refuse, before any work is done, to write over an input or to write twice."""
    taken = [path for path in inputs if path]
    for path in filter(None, outputs):
        require_folder(path)
        if path.suffix.lower() in (".xls", ".xlsx"):
            raise refusal(
                "{path} would not be an Excel workbook; Excel opens a .csv",
                "{path} 파일은 엑셀 형식으로 저장할 수 없습니다. .csv를 쓰세요.",
                path=path,
            )
        if any(is_same(path, other) for other in taken):
            raise refusal(
                "{path} is already in use by this command; choose another name",
                "{path} 파일은 이 명령이 이미 쓰고 있습니다. 다른 이름을 고르세요.",
                path=path,
            )
        taken.append(path)


def is_same(a: Path, b: Path) -> bool:
    both = a.exists() and b.exists()
    return a.samefile(b) if both else a.absolute() == b.absolute()


def write_csv(path: Path, header: list[str], rows: Iterable[list[str]]) -> None:
    """Without the byte order mark, Korean Excel would take the file for CP949."""
    with (
        replacing(path) as draft,
        draft.open("w", encoding="utf-8-sig", newline="") as file,
    ):
        writer = csv.writer(file)
        writer.writerow(map(as_text, header))
        writer.writerows(map(as_text, row) for row in rows)


def as_text(cell: str) -> str:
    """No cell may run as a formula."""
    return f"'{cell}" if FORMULA.match(cell) else cell


def name_as_text(name: str) -> str:
    """A name may not become a number or a date either, as other cells may."""
    return f"'{name}" if NOT_TEXT.fullmatch(name) else as_text(name)


def header_with(table: Table, added: list[str]) -> list[str]:
    """The table's names, and then ours, numbered if the table has them already."""
    names = list(table.names)
    if not any(names):
        names = [spoken(column_title(names, i)) for i in range(len(names))]
    for name in added:
        free = (name if n == 1 else f"{name} {n}" for n in range(1, len(names) + 2))
        names.append(next(each for each in free if each not in names))
    return names
