"""Measure the share of dasim/ that the notebooks' test cells run.

A notebook tests its own copy of the code, which coverage cannot trace to dasim/. So here each
notebook runs with its exported cells replaced by an import of the module that they became.
With no arguments every notebook runs, each in a process of its own; with one, that notebook.
"""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from book import chapters, code_cells
from coverage import Coverage
from execnb.shell import CaptureShell

LEAST = 95
PACKAGE = Path("dasim").resolve()
SKIPPED = re.compile(r"(?m)^#\| *(export|slow|eval: false)")


def run_notebook(path: Path, data_file: str) -> None:
    cells = code_cells(path)
    os.chdir(path.parent)
    tracer, shell = Coverage(data_file, data_suffix=True, source=[str(PACKAGE)]), CaptureShell()
    tracer.start()
    for source in cells:
        if module := re.search(r"(?m)^#\| *default_exp (\S+)", source):
            names = f"vars(__import__('importlib').import_module('dasim.{module[1]}')).items()"
            source = f"globals().update(item for item in {names} if item[0] not in globals())"
        if not SKIPPED.search(source):
            shell.run(source)
        if shell.exc:
            raise RuntimeError(f"{path.name} failed in:\n{source}") from shell.exc
    tracer.stop()
    tracer.save()


def main() -> int:
    if not os.environ.get("DASIM_DATA"):
        sys.exit("Set DASIM_DATA to the folder of data files: the loaders count too.")
    with TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        data_file = str(Path(folder, "coverage"))
        commands = [[sys.executable, __file__, str(path), data_file] for path in chapters()]
        failures = sum(map(bool, pool.map(subprocess.call, commands)))
        total = Coverage(data_file, source=[str(PACKAGE)], omit=["*/_modidx.py"])
        total.combine()
        share = total.report(show_missing=True, skip_covered=True, precision=1)
    return int(failures > 0 or share < LEAST)


if __name__ == "__main__":
    if sys.argv[1:]:
        run_notebook(Path(sys.argv[1]).resolve(), sys.argv[2])
    else:
        sys.exit(main())
