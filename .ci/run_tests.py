"""Run nbdev_test on every notebook, or on one file or folder, and count the tests.

nbdev_test gives no count, and succeeds when it finds no notebook. Here a test is a cell that
asserts. Those of a notebook that passes count as passed; a notebook that fails counts as one
failure, since it stops there. The last line is `N passed, N failed`.
"""

import os
import re
import sys
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen

from book import chapters, code_cells

ASSERTS = re.compile(
    r"(?m)^\s*assert\b|^[^#\n]*\b(assert_\w+|test_\w+|fails|ExceptionExpected|check_estimator)\("
)


def count_tests(notebook: Path, with_data: bool) -> int:
    left_out = "export|slow|eval: false" + ("" if with_data else "|data")
    cells = (c for c in code_cells(notebook) if not re.search(rf"(?m)^#\| *({left_out})", c))
    return sum(bool(ASSERTS.search(cell)) for cell in cells)


def main(path: Path) -> int:
    notebooks = [nb for nb in chapters() if nb.resolve().is_relative_to(path.resolve())]
    if not notebooks:
        sys.exit(f"There is no notebook of the book at {path}.")
    if not (data := os.environ.get("DASIM_DATA")):
        print("DASIM_DATA is not set, so cells marked `data` are skipped.", flush=True)
    elif not Path(data).expanduser().is_dir():
        sys.exit(f"DASIM_DATA names {data}, which is not a folder.")

    flags = ["--flags", "data"] if data else []
    command = ["nbdev_test", "--path", str(path.resolve()), "--do_print", *flags]
    output, unbuffered = "", os.environ | {"PYTHONUNBUFFERED": "1"}
    with Popen(command, stdout=PIPE, stderr=STDOUT, errors="replace", env=unbuffered) as run:
        for line in run.stdout or []:
            print(line, end="", flush=True)
            output += line

    failed = [nb for nb in notebooks if f" in {nb.resolve()}:\n" in output]
    if ("nbdev Tests Failed" if failed else "Success.\n") not in output:
        print("nbdev_test stopped before it had run every notebook.\n0 passed, 1 failed")
        return 1
    passed = sum(count_tests(nb, bool(data)) for nb in notebooks if nb not in failed)
    print(f"{passed} passed, {len(failed)} failed")
    return run.returncode


if __name__ == "__main__":
    if len(sys.argv) > 2:
        sys.exit("Name one notebook, or one folder.")
    sys.exit(main(Path(sys.argv[1] if sys.argv[1:] else "nbs")))
