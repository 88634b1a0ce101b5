"""Test notebooks as nbdev_test does, but sooner, and end with `N passed, N failed`.

A cell counts as passed only if it asserts something, and as failed whenever it raises.
Each notebook is run by nbdev's own `test_nb`. What differs is the order, and that figures are
laid out but not turned into pixels.
"""

import argparse
import gc
import json
import os
import re
import sys
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from subprocess import CalledProcessError
from typing import Any, NamedTuple

import nbdev.test
import pooch
from affected import Project, changed_files
from book import chapters, code_cells
from execnb.nbio import NbCell
from execnb.shell import CaptureShell
from fastcore.basics import num_cpus
from matplotlib.figure import Figure
from nbdev.config import get_config

ASSERTS = re.compile(
    r"(?m)^\s*assert\b|^[^#\n]*\b(assert_\w+|test_\w+|ExceptionExpected|check_estimator)\("
)
EXPORTED = re.compile(r"(?m)^#\| *export")
TIMES = Path(".test_times.json")  # the seconds that each notebook last took here
# Left alone, glibc returns each freed array to the system, and pays again for the next one.
KEEP_MEMORY = {"hugetlb": 1, "top_pad": 2**26, "mmap_threshold": 2**25, "trim_threshold": 2**28}
project = cache(Project)


class Outcome(NamedTuple):
    notebook: Path
    passed: int
    failed: bool
    seconds: float


class Shell(CaptureShell):
    """nbdev's shell, which also counts the cells that pass, and tests that figures draw."""

    passed = 0

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        Shell.passed = 0
        self.drawing_error: Exception | None = None
        self.display_formatter.formatters["image/png"].for_type(Figure, self.draw)

    def draw(self, figure: Figure) -> None:
        try:
            figure.draw_without_rendering()
        except Exception as error:  # IPython would only print it
            self.drawing_error = error

    def cell(self, cell: NbCell, *args: Any, **kwargs: Any) -> None:
        super().cell(cell, *args, **kwargs)
        self.exc: BaseException | None = self.exc or self.drawing_error
        if not self.exc and ASSERTS.search(cell.source) and not EXPORTED.search(cell.source):
            Shell.passed += 1


def test(notebook: Path, flags: list[str]) -> Outcome:
    nbdev.test.CaptureShell = Shell
    gc.collect()
    gc.freeze()  # later collections skip the libraries, and what earlier notebooks left
    config, script = get_config(), sys.modules["__main__"]
    succeeded, seconds = nbdev.test.test_nb(
        notebook.resolve(), config.tst_flags.split(), flags, basepath=config.config_path
    )
    sys.modules["__main__"] = script  # IPython took its place, and pickle looks here
    return Outcome(notebook, Shell.passed, not succeeded, seconds)


def compile_solver() -> None:
    """Fill numba's cache, so that the other workers have only to read it."""
    import numpy as np

    from dasim import SimilarityClassifier

    for rows in 40, 6000:  # a large program has code of its own
        X = np.random.default_rng(0).normal(size=(rows, 2))
        SimilarityClassifier(probability=False).fit(X, X[:, 0] > 0, X_target=X + 0.1)


def test_all(notebooks: list[Path], flags: list[str]) -> Iterator[Outcome]:
    """Test notebooks in order, though none that needs the solver while it is being compiled."""
    workers = min(num_cpus(), 8, len(notebooks))
    if workers <= 1:
        yield from (test(notebook, flags) for notebook in notebooks)
        return
    waiting, solving = list(notebooks), project().users({"dasim.solver"})
    tunables = (f"glibc.malloc.{name}={value}" for name, value in KEEP_MEMORY.items())
    os.environ.setdefault("GLIBC_TUNABLES", ":".join(tunables))
    # grimp has started threads, so a forked worker that used it again would hang.
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        # If this fails, so will the notebooks, and they say more.
        compiling = pool.submit(compile_solver if solving.intersection(waiting) else int)
        running: set[Future[Any]] = {compiling}
        while waiting or running:
            ready = [path for path in waiting if compiling.done() or path not in solving]
            for notebook in ready[: workers - len(running)]:
                waiting.remove(notebook)
                running.add(pool.submit(test, notebook, flags))
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done - {compiling})


def longest_first(notebooks: list[Path], times: dict[str, float]) -> list[Path]:
    """So that the workers end together. The code's length stands in for an unknown time."""

    def cost(path: Path) -> tuple[float, int]:
        return times.get(path.as_posix(), float("inf")), len("".join(code_cells(path)))

    return sorted(notebooks, key=cost, reverse=True)


def data_flags() -> list[str]:
    """The `data` flag if the data files are there, since tests never download them."""
    if folder := os.environ.get("DASIM_DATA"):
        if not Path(folder).expanduser().is_dir():
            sys.exit(f"DASIM_DATA names {folder}, which is not a folder.")
        return ["data"]
    if (cache := pooch.os_cache("dasim")).is_dir():
        from dasim.datasets._downloads import FILES, fetch

        os.environ["DASIM_DATA"] = str(cache)  # so that it is read, and never added to
        try:
            for file in FILES.values():
                fetch(file)
            return ["data"]
        except OSError:
            del os.environ["DASIM_DATA"]
    print(
        "Data files are missing, so cells marked `data` are skipped. Set DASIM_DATA to\n"
        "their folder, or download them once by calling each load_ function of dasim.datasets."
    )
    return []


def chosen(paths: list[Path], base: str | None) -> list[Path]:
    """The notebooks at or under `paths`; with a `base`, those that changes since can affect."""
    notebooks = set()
    for path in paths:
        found = {nb for nb in chapters() if nb.resolve().is_relative_to(path.resolve())}
        if not found:
            sys.exit(f"There is no notebook of the book at {path}.")
        notebooks |= found
    if base:
        try:
            notebooks.intersection_update(project().affected(changed_files(base)))
        except (CalledProcessError, FileNotFoundError):
            sys.exit(f"git could not list the changes since {base}.")
        print(f"The changes since {base} can affect {len(notebooks)} of the notebooks.")
    return sorted(notebooks)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "paths", nargs="*", type=Path, help="notebooks or folders (default: all)"
    )
    parser.add_argument("--since", metavar="REVISION", help="only what changes can affect")
    parser.add_argument("--flags", nargs="*", default=[], help="further test flags, as `slow`")
    args = parser.parse_args()
    notebooks = chosen(args.paths or [Path("nbs")], args.since)
    flags = args.flags + data_flags()
    times = json.loads(TIMES.read_text()) if TIMES.exists() else {}
    outcomes = []
    for outcome in test_all(longest_first(notebooks, times), flags):
        verdict = "FAILED" if outcome.failed else "ok"
        print(f"{verdict:6} {outcome.seconds:5.1f} s  {outcome.notebook}", flush=True)
        outcomes.append(outcome)
    times |= {o.notebook.as_posix(): round(o.seconds, 1) for o in outcomes if not o.failed}
    TIMES.write_text(json.dumps(times, indent=0))
    if failed := sorted(str(outcome.notebook) for outcome in outcomes if outcome.failed):
        print("These notebooks failed:", *failed, sep="\n  ")
    passed = sum(outcome.passed for outcome in outcomes)
    print(f"{passed} passed, {len(failed)} failed")
    return int(bool(failed) or not (passed or args.paths or args.since))


if __name__ == "__main__":
    sys.exit(main())
