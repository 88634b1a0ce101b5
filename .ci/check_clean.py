"""Check that notebooks are as nbdev_clean leaves them, and hold no local path or traceback."""

import json
import re
import sys

from nbdev.clean import clean_nb
from nbdev.doclinks import nbglob

MACHINE_PATH = re.compile(
    r"(?:(?<![\w./+-])|(?<=\\n)|(?<=file://))/(?:home|Users|root|tmp|work|var/folders)/[\w./-]*"
    r"|[A-Z]:\\+Users|site-packages"
)

problems = []
for path in sorted(nbglob(as_path=True)):
    text = path.read_text(encoding="utf-8")
    cleaned = json.loads(text)
    clean_nb(cleaned)
    if cleaned != json.loads(text):
        problems.append(f"{path.name}: not clean; run `make export`.")
    if match := MACHINE_PATH.search(text):
        problems.append(f"{path.name}: holds a path of one machine, {match[0]}")
    if '"output_type": "error"' in text:  # nbdev_test passes a figure that cannot be drawn
        problems.append(f"{path.name}: shows a traceback; mend it and run the notebook again.")
if problems:
    sys.exit("\n".join(problems))
print("The notebooks are clean.")
