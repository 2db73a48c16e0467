#!/usr/bin/env python3
"""Marks submissions by comparing every step of their runs with those of a teacher's solution."""

import argparse
import csv
import itertools
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

BUILD_SECONDS = 300

PROJECT = """
cmake_minimum_required(VERSION 3.22)
project(Marking LANGUAGES CXX)
find_package(GridWorld REQUIRED)
add_compile_definitions(QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)
add_compile_options(-Werror=return-type)
file(GLOB sources RELATIVE ${CMAKE_SOURCE_DIR} *.h *.cpp)
gridworld_add_plugin(answer ${sources})
target_link_libraries(answer PRIVATE GridWorld::Actors)
target_precompile_headers(answer PRIVATE <gridworld/gridworld.h> <gridworld/plugin.h>)
"""

Row = dict[str, str]


class Failure(Exception):
    """Why a submission gets no mark for a case."""


@dataclass
class Case:
    name: str
    options: list[str]


def read_cases(path: Path) -> list[Case]:
    cases = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            name, colon, options = line.partition(":")
            if not colon:
                raise Failure(f"{path}, line {number}: a case is a name, a colon and options for gridworld-cli run")
            # Without a seed, the solution and the submission would get different seeds.
            words = shlex.split(options)
            has_seed = any(word.startswith("--seed") for word in words)
            cases.append(Case(name.strip(), words if has_seed else [*words, "--seed", "1"]))
    if not cases:
        raise Failure(f"{path} has no cases")
    return cases


def run_program(words: list[str], folder: Path, seconds: float) -> tuple[int, str]:
    """Returns the exit status and the end of standard error. Whatever the program started is ended with it."""
    with tempfile.TemporaryFile() as messages:
        process = subprocess.Popen(words, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                                   stderr=messages, env={**os.environ, "LANGUAGE": "en"}, start_new_session=True)
        try:
            status = process.wait(seconds)
        except subprocess.TimeoutExpired:
            return 1, f"it was still running after {seconds:g} seconds"
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        messages.seek(max(0, messages.seek(0, os.SEEK_END) - 1_000_000))
        return status, messages.read().decode(errors="replace")


def read_steps(trace: Path) -> Iterator[tuple[int, dict[tuple[int, int], Row]]]:
    """Yields each step that has actors, with its actors by cell."""
    with trace.open(encoding="utf-8", newline="") as file:
        for step, rows in itertools.groupby(csv.DictReader(file), lambda row: row.pop("step")):
            yield int(step), {(int(row.pop("row")), int(row.pop("col"))): row for row in rows}


def describe(actor: Row | None) -> str:
    if actor is None:
        return "nothing"
    details = ", ".join(f"{name} {value}" for name, value in actor.items() if name != "type" and value)
    return f"a {actor['type']} ({details})"


def compare(expected_trace: Path, actual_trace: Path) -> None:
    """Raises a Failure that names the first step and actor that differ."""
    for one, other in itertools.zip_longest(read_steps(expected_trace), read_steps(actual_trace)):
        step = min(entry[0] for entry in (one, other) if entry)
        expected, actual = (entry[1] if entry and entry[0] == step else {} for entry in (one, other))
        for cell in sorted(expected.keys() | actual.keys()):
            if expected.get(cell) != actual.get(cell):
                raise Failure(f"differs at step {step}: {cell} should hold {describe(expected.get(cell))}, "
                              f"but holds {describe(actual.get(cell))}")


class Marker:
    """Builds and runs answers in one folder, so that CMake is configured only once."""

    def __init__(self, exercise: Path, work: Path, cli: str, seconds: float) -> None:
        self.exercise = exercise.resolve()
        self.work = work
        self.cli = cli
        self.seconds = seconds
        self.cases = read_cases(exercise / "cases.txt")
        self.headers = sorted(path.name for path in (exercise / "solution").glob("*.h"))
        (work / "CMakeLists.txt").write_text(PROJECT)
        shutil.copyfile(exercise / "plugin.cpp", work / "plugin.cpp")
        try:
            self.build(exercise / "solution")
            for number, case in enumerate(self.cases):
                self.run(case, work / f"expected-{number}.csv")
        except Failure as failure:
            raise Failure(f"the solution {failure}") from None

    def build(self, answer: Path) -> None:
        files = [answer] if answer.is_file() else sorted(answer.rglob("*"), key=lambda path: -len(path.parts))
        by_name = {path.name.lower(): path for path in files if path.is_file()}
        for header in self.headers:
            if answer.is_file() and len(self.headers) == 1:
                by_name = {header.lower(): answer}
            if header.lower() not in by_name:
                raise Failure(f"didn't build: there is no {header}")
            for name in (header, header.removesuffix(".h") + ".cpp"):
                source = by_name.get(name.lower())
                (self.work / name).write_bytes(source.read_bytes() if source else b"")

        prefix = Path(self.cli).resolve().parent.parent
        configure = ["cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}"]
        build = ["cmake", "--build", "build", "--parallel", str(os.cpu_count() or 1)]
        for words in [build] if (self.work / "build").exists() else [configure, build]:
            status, messages = run_program(words, self.work, BUILD_SECONDS)
            if status != 0:
                error = re.search(r".*(error:|undefined reference).*", messages)
                cause = error.group() if error else messages.strip()
                raise Failure("didn't build: " + cause.replace(f"{self.work}/", ""))

    def run(self, case: Case, trace: Path) -> None:
        words = [self.cli, "run", *case.options, "--plugin", str(self.work / "build/answer.so"),
                 "--trace", str(trace), "--time-limit", str(self.seconds)]
        status, messages = run_program(words, self.exercise, self.seconds + 10)
        if status != 0:
            cause = (messages.strip().splitlines() or [f"exit status {status}"])[-1].removeprefix("gridworld-cli: ")
            verdict = "hung" if "still running" in cause else "failed" if status == 2 else "crashed"
            raise Failure(f"{verdict}: {cause[-500:]}")

    def mark(self, answer: Path) -> list[str | None]:
        """Returns what went wrong in each case, or None for a pass."""
        try:
            self.build(answer)
        except Failure as failure:
            return [str(failure)] * len(self.cases)
        problems: list[str | None] = []
        for number, case in enumerate(self.cases):
            try:
                self.run(case, self.work / "actual.csv")
                compare(self.work / f"expected-{number}.csv", self.work / "actual.csv")
                problems.append(None)
            except Failure as failure:
                problems.append(str(failure))
        return problems


def mark_all(options: argparse.Namespace, work: Path) -> None:
    cli = shutil.which("gridworld-cli")
    if cli is None:
        raise Failure("gridworld-cli is not on the PATH")
    answers = [options.submissions] if options.single else sorted(
        path for path in options.submissions.iterdir()
        if (path.is_dir() or path.suffix == ".h") and not path.name.startswith((".", "__MACOSX")))
    if not answers:
        raise Failure(f"{options.submissions} has no folders or .h files")

    marker = Marker(options.exercise, work, os.path.abspath(cli), options.time_limit)
    tests = []
    for answer in answers:
        name = answer.name.removesuffix(".h")
        problems = marker.mark(answer)
        print(f"{name}: {problems.count(None)} of {len(problems)}")
        for case, problem in zip(marker.cases, problems):
            print(f"  {case.name}: {problem or 'passed'}", flush=True)
            tests.append({"name": case.name if options.single else f"{name}: {case.name}",
                          "score": 0 if problem else 1, "max_score": 1, "output": problem or "passed"})
    if options.gradescope:
        options.gradescope.write_text(json.dumps({"tests": tests}, indent=2) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("exercise", type=Path, help="a folder with cases.txt, plugin.cpp and solution/")
    parser.add_argument("submissions", type=Path, help="a folder with a folder or a .h file for each student")
    parser.add_argument("--single", action="store_true", help="take that folder as one student's submission")
    parser.add_argument("--gradescope", type=Path, metavar="FILE", help="write Gradescope's results.json")
    parser.add_argument("--time-limit", type=float, default=5, metavar="SECONDS", help="for each case (default: 5)")
    options = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as work:
            mark_all(options, Path(work))
    except (Failure, OSError, ValueError) as error:
        sys.exit(f"mark.py: {error}")


if __name__ == "__main__":
    main()
