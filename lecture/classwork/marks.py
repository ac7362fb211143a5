"""Decide each student's marks: which answers run, and on which earlier steps."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import NamedTuple

from lecture.classwork.runner import Runner
from lecture.classwork.submissions import Submission
from lecture.exercises import Verdict
from lecture.exercises.definition import Exercise


class Mark(NamedTuple):
    verdict: Verdict
    code: str  # the answer that the verdict is about
    borrowed: list[str]  # the earlier steps for which the book's solution ran


Marks = dict[str, Mark]  # by id. An exercise that was not attempted is absent.


class Marker(NamedTuple):
    steps_before: Mapping[str, list[Exercise]]  # for each exercise, by its id
    runner: Runner

    def mark_class(
        self,
        submissions: list[Submission],
        wanted: list[str],
        jobs: int,
        tick: Callable[[], object],
    ) -> list[Marks]:
        """The marks, in the order of the submissions. It ticks after each student."""
        pool = ThreadPoolExecutor(jobs)
        try:
            marked = [pool.submit(self.mark_student, s, wanted) for s in submissions]
            for each in as_completed(marked):
                each.result()
                tick()
            return [each.result() for each in marked]
        finally:
            self.runner.is_stopped = True  # so that Ctrl+C waits for no more answers
            pool.shutdown(cancel_futures=True)
            self.runner.close()

    def mark_student(self, work: Submission, wanted: list[str]) -> Marks:
        marks: Marks = {}
        for name in wanted:
            for step in *(s.id for s in self.steps_before[name]), name:
                if step in work.answers and step not in marks:
                    marks[step] = self.best(step, work.answers[step], marks)
        return {name: marks[name] for name in wanted if name in marks}

    def best(self, name: str, answers: list[str], marks: Marks) -> Mark:
        """The first answer that passes, or else what is wrong with the latest."""
        solutions = {step.id: step.solution for step in self.steps_before[name]}
        first = None
        for own in self.foundations(name, marks):
            borrowed = [step for step in solutions if step not in own]
            tried = []
            for code in answers:
                verdict = self.runner.check(name, code, solutions | own)
                tried.append(Mark(verdict, code, borrowed))
                if verdict:
                    return tried[-1]
            first = first or tried[0]
        assert first is not None
        return first

    def foundations(self, name: str, marks: Marks) -> Iterator[dict[str, str]]:
        """The student's own earlier steps to build on, with the book's for the rest.

        First those that passed, as on the site, so that one slip is not charged at
        every step. Then all of them, as in a notebook.
        """
        steps = [step.id for step in self.steps_before[name] if step.id in marks]
        yield {step: marks[step].code for step in steps if marks[step].verdict}
        if not all(marks[step].verdict for step in steps):
            yield {step: marks[step].code for step in steps}
