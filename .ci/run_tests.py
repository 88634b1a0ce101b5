"""Run nbdev_test and end with `N passed, N failed`. Arguments are further test flags.

A cell counts as passed only if it asserts something, and as failed whenever it raises.
"""

import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pooch
from execnb.nbio import NbCell
from execnb.shell import CaptureShell
from nbdev.test import nbdev_test

ASSERTS = re.compile(
    r"(?m)^\s*assert\b|^[^#\n]*\b(assert_\w+|test_\w+|ExceptionExpected|check_estimator)\("
)
EXPORTED = re.compile(r"(?m)^#\| *export")
run_cell = CaptureShell.cell


def counted(shell: CaptureShell, cell: NbCell, *args: object, **kwargs: object) -> None:
    """Run a cell and add its outcome to the file that all the workers share."""
    run_cell(shell, cell, *args, **kwargs)
    if shell.exc or (ASSERTS.search(cell.source) and not EXPORTED.search(cell.source)):
        with open(os.environ["DASIM_TALLY"], "a") as tally:
            print("failed" if shell.exc else "passed", file=tally)


CaptureShell.cell = counted  # at import, so that workers count whether forked or spawned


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


def main() -> int:
    flags = " ".join(sys.argv[1:] + data_flags())
    print(f"Running nbdev_test --flags '{flags}' ...", flush=True)
    with TemporaryDirectory() as folder:
        tally = Path(folder, "tally")
        tally.touch()
        os.environ["DASIM_TALLY"] = str(tally)
        succeeded = True
        try:
            nbdev_test.__wrapped__(flags=flags)
        except SystemExit:
            succeeded = False
        outcomes = tally.read_text().split()
    passed = outcomes.count("passed")
    failed = max(outcomes.count("failed"), int(not succeeded))
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
