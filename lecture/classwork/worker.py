"""A program that reads jobs, a line of JSON each, and runs each in a new process.

It runs no student's code itself, so on Linux a fork of it is a clean Python that has
NumPy loaded already. Elsewhere forking is missing or unsafe, and Python starts afresh.
"""

import builtins
import json
import multiprocessing
import os
import random
import signal
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np

from lecture.exercises import find_folders
from lecture.exercises.definition import Exercise
from lecture.exercises.folder import read_exercise
from lecture.exercises.marking import STOPPED, mark
from lecture.exercises.printing import silence
from lecture.running import explain
from lecture.words import Phrase

LONGEST = 4000  # characters of a message
LARGEST_FILE = 50 * 2**20  # bytes that an answer may write to one file

TOO_SLOW = Phrase(
    "Stopped after {:g} s. Look for a loop that never ends.",
    "{:g}초가 지나 중단했습니다. 끝나지 않는 반복문이 없는지 살펴보세요.",
)
TOO_LARGE = Phrase(
    "Ran out of memory. Look for a huge array, or a list that grows without end.",
    "메모리가 모자랍니다. 너무 큰 배열이나 끝없이 늘어나는 리스트가 없는지 살펴보세요.",
)
ENDED = Phrase(
    "Python ended before the check did (exit status {}).",
    "채점이 끝나기 전에 파이썬이 종료되었습니다(종료 상태 {}).",
)


class Job(NamedTuple):
    exercise: str
    code: str
    earlier: dict[str, str]  # the code of each step before it
    language: str
    seed: int
    seconds: float
    megabytes: int
    fork: bool


folders = cache(find_folders)


@cache
def load(name: str) -> Exercise:
    return read_exercise(folders()[name])


def restrict(megabytes: int) -> None:
    """Cut this process off from the terminal, and limit it where the system can."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nowhere, stream)
    if sys.platform != "win32":
        import resource

        os.setsid()  # so that whatever it starts can be ended with it
        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: LARGEST_FILE}
        if sys.platform == "linux":  # macOS does not enforce this one
            pages = int(Path("/proc/self/statm").read_text().split()[0])
            in_use = pages * resource.getpagesize()
            limits[resource.RLIMIT_AS] = in_use + megabytes * 2**20
        for kind, most in limits.items():
            with suppress(ValueError, OverflowError):  # a stricter limit holds already
                resource.setrlimit(kind, (most, most))


def answer(job: Job, folder: Path) -> None:
    """In the answer's own process: mark it, and leave the verdict in the folder."""
    exercise = load(job.exercise)
    verdict_file = (folder / "verdict").open("w")
    os.chdir(folder / "work")
    restrict(job.megabytes)
    random.seed(job.seed)
    np.random.seed(job.seed % 2**32)  # noqa: NPY002
    vars(builtins)["display"] = print  # a notebook has it without an import
    try:
        with silence():
            verdict = mark(exercise, job.code, job.earlier, job.language, job.seed)
        passed, message = verdict.passed, verdict.message
    except MemoryError:
        passed, message = False, TOO_LARGE(job.language)
    except BaseException as error:
        passed, message = False, f"{STOPPED(job.language)}\n\n{explain(error)}"
    if len(message) > LONGEST:
        message = f"{message[: LONGEST // 2]}\n…\n{message[-LONGEST // 2 :]}"
    with verdict_file:
        json.dump([passed, message], verdict_file)
    os._exit(0)  # without waiting for any thread of the answer's


def supervise(job: Job) -> Any:
    """Whether the answer passed, and the message, however its process ends."""
    load(job.exercise)  # once, for all the forks
    context: Any = multiprocessing.get_context("fork" if job.fork else "spawn")
    with TemporaryDirectory(prefix="lecture-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "work").mkdir()
        process = context.Process(target=answer, args=(job, folder))
        process.start()
        try:
            process.join(job.seconds)
            status = process.exitcode
        finally:
            end(process)
        try:
            return json.loads((folder / "verdict").read_bytes())
        except (OSError, ValueError):
            why = (
                TOO_SLOW.format(job.seconds) if status is None else ENDED.format(status)
            )
            return False, why(job.language)


def end(process: Any) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.join()


def serve() -> None:
    with suppress(KeyboardInterrupt, BrokenPipeError):
        print("ready", flush=True)
        for line in sys.stdin:
            print(json.dumps(supervise(Job(*json.loads(line)))), flush=True)


if __name__ == "__main__":
    serve()
