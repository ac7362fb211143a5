"""lecture worksheet."""

from argparse import Namespace, RawDescriptionHelpFormatter
from pathlib import Path
from secrets import randbelow
from typing import Any

from lecture.command.files import require_safe
from lecture.command.speech import LANGUAGE, refusal, say, spoken, t
from lecture.models.writing import replacing
from lecture.practice import KINDS
from lecture.practice.papers import STAMP, worksheet
from lecture.practice.problem import SEEDS


def add_commands(commands: Any) -> None:
    kinds = (f"  {k.chapter}  {k.id:21}{spoken(k.title)}" for k in KINDS.values())
    parser = commands.add_parser(
        "worksheet",
        help=t(
            "make a paper to print, and its key", "인쇄할 문제지와 정답지를 만듭니다"
        ),
        epilog="\n".join([t("chapters and kinds:", "장과 문제 유형:"), *kinds]),
        formatter_class=RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    seed = t(
        "the same seed gives the same problems (default: a new one)",
        "시드가 같으면 문제도 같습니다 (기본값: 새 시드)",
    )
    add("--seed", type=int, metavar="N", help=seed)
    which = t(
        "kinds or chapter numbers; repeat one for more of it (default: all)",
        "문제 유형이나 장 번호. 되풀이해 적으면 여러 번 냅니다 (기본값: 모두)",
    )
    add("--kinds", nargs="+", default=list(KINDS), metavar="KIND", help=which)
    versions = t(
        "versions with different numbers (default: 1)",
        "숫자만 다른 문제지 종류의 수 (기본값: 1)",
    )
    add("--versions", type=int, default=1, metavar="N", help=versions)
    paper = t(
        "default: worksheet.html, with the key in worksheet-key.html",
        "기본값: worksheet.html, 정답지는 worksheet-key.html",
    )
    add(
        "-o",
        "--output",
        type=Path,
        default="worksheet.html",
        metavar="FILE",
        help=paper,
    )
    parser.set_defaults(run=run)


def kinds_of(name: str) -> list[str]:
    """A chapter's number stands for all of its kinds."""
    return [kind.id for kind in KINDS.values() if str(kind.chapter) == name] or [name]


def require_same_seed(key: Path, seed: int) -> None:
    """An older key may be the only record of its seed, for a paper already printed."""
    if key.exists() and STAMP.format(seed).encode() not in key.read_bytes():
        raise refusal(
            "{key} belongs to another seed; delete it, or choose a new name with -o",
            "{key} 파일은 다른 시드의 정답지입니다. 지우거나 -o로 새 이름을 고르세요.",
            key=key,
        )


def run(options: Namespace) -> None:
    paper: Path = options.output
    if paper.suffix.lower() not in (".html", ".htm"):
        raise refusal(
            "{path} must end in .html; a browser can then print it, or save it as a "
            "PDF",
            "{path}: 파일 이름은 .html로 끝나야 합니다. 인쇄와 PDF 저장은 "
            "브라우저에서 하세요.",
            path=paper,
        )
    key = paper.with_stem(f"{paper.stem}-key")
    require_safe([paper, key], [])
    seed = randbelow(SEEDS) if options.seed is None else options.seed
    names = [kind for name in options.kinds for kind in kinds_of(name)]
    texts = worksheet(seed, names, LANGUAGE.get(), options.versions)
    require_same_seed(key, seed)
    with replacing(paper) as first, replacing(key) as second:
        for draft, text in zip((first, second), texts, strict=True):
            draft.write_text(text, encoding="utf-8", newline="")
    say(
        "Saved worksheet {seed} to {paper}, and its key to {key}",
        "시드가 {seed}인 문제지를 {paper} 파일로, 정답지를 {key} 파일로 저장했습니다.",
        seed=seed,
        paper=paper,
        key=key,
    )
