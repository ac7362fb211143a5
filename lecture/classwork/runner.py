"""Hand answers to workers, one worker for each thread that asks."""

import json
import os
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from subprocess import PIPE, Popen

from lecture.classwork.worker import ENDED, Job
from lecture.exercises import Verdict
from lecture.words import BadInput, Phrase

ON_LINUX = sys.platform == "linux"  # which alone forks safely and limits memory
# A worker starts here, and not among the students' files, such as a numpy.py.
BESIDE_THE_PACKAGE = Path(__file__).parents[2]
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # so that a set has the same order for every student
    "PYTHONUTF8": "1",
    "MPLBACKEND": "agg",  # no window
    "OPENBLAS_NUM_THREADS": "1",  # each core has an answer of its own
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
}
NO_WORKER = Phrase(
    "could not start Python to run the answers",
    "답을 실행할 파이썬을 시작하지 못했습니다.",
)


@dataclass
class Runner:
    """Marks answers with one seed and under the same limits. Close it afterwards."""

    language: str
    seed: int
    seconds: float
    megabytes: int
    workers: dict[int, Popen[bytes]] = field(default_factory=dict)
    is_stopped: bool = False

    def check(self, name: str, code: str, earlier: dict[str, str]) -> Verdict:
        if self.is_stopped:
            raise KeyboardInterrupt
        limits = self.seconds, self.megabytes
        job = Job(name, code, earlier, self.language, self.seed, *limits, ON_LINUX)
        thread = threading.get_ident()
        if thread not in self.workers:
            self.workers[thread] = start_worker()
        worker = self.workers[thread]
        assert worker.stdin and worker.stdout
        try:
            worker.stdin.write(json.dumps(job).encode() + b"\n")
            worker.stdin.flush()
            passed, message = json.loads(worker.stdout.readline())
        except (OSError, ValueError):  # the worker has gone too: the next gets another
            finish(self.workers.pop(thread))
            passed, message = False, ENDED.format(worker.returncode)(self.language)
        return Verdict(passed, message, "", self.language)

    def close(self) -> None:
        for worker in self.workers.values():
            finish(worker)


def start_worker() -> Popen[bytes]:
    worker = Popen(
        [sys.executable, "-m", "lecture.classwork.worker"],
        stdin=PIPE,
        stdout=PIPE,
        cwd=BESIDE_THE_PACKAGE,
        env=os.environ | ENVIRONMENT,
    )
    if not (worker.stdout and worker.stdout.readline()):
        finish(worker)
        raise BadInput(NO_WORKER)
    return worker


def finish(worker: Popen[bytes]) -> None:
    """A worker ends when its input does."""
    with suppress(OSError):
        worker.communicate()
