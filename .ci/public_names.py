"""Find dasim's public names. Run, it checks their docstrings; `page` is the site's reference.

A name is public if it is in the `__all__` of a module with no leading underscore in its path.

`numpydoc lint` would have every method describe X, y and its class's parameters again.
quartodoc brings fifteen more packages, and knows neither the chapter behind a name nor which of
its paths is best. So numpydoc only parses the docstrings here.
"""

import inspect
import pkgutil
import re
import sys
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from itertools import groupby
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from book import chapter_title
from numpydoc.docscrape import NumpyDocString

import dasim

EVERYDAY = ("dasim", "dasim.datasets", "dasim.evaluation", "dasim.plots")
OLDER = ("dasim.program", "dasim.reference", "dasim.variants")  # import paths of release 0.1
PROPERTY = (property, cached_property)
SOURCE = re.compile(r"File to edit: (?:\.\./)+nbs/(\S+\.ipynb)")
TABLES = (
    "Parameters",
    "Other Parameters",
    "Attributes",
    "Returns",
    "Yields",
    "Raises",
    "Warns",
)


class Name(NamedTuple):
    module: ModuleType
    name: str
    value: Any
    other_modules: list[str]

    @property
    def path(self) -> str:
        return f"{self.module.__name__}.{self.name}"

    @property
    def anchor(self) -> str:
        return self.path.replace(".", "-")


def modules(package: ModuleType) -> Iterator[ModuleType]:
    """`package` and every public module under it."""
    yield package
    for found in pkgutil.iter_modules(getattr(package, "__path__", [])):
        if not found.name.startswith("_"):
            yield from modules(import_module(f"{package.__name__}.{found.name}"))


def public_names() -> list[Name]:
    """Each public name once, under the best module that offers it; everyday names first."""

    def rank(module: ModuleType) -> int:
        if module.__name__ in EVERYDAY:
            return EVERYDAY.index(module.__name__)
        return len(EVERYDAY) + (module.__name__ in OLDER)

    names: dict[tuple[str, int], Name] = {}
    for module in sorted(modules(dasim), key=rank):
        for name in getattr(module, "__all__", []):
            value = getattr(module, name)
            entry = names.setdefault((name, id(value)), Name(module, name, value, []))
            if entry.module is not module:
                entry.other_modules.append(module.__name__)
    return list(names.values())


def chapter(entry: Name) -> str | None:
    """The notebook that defines a name, relative to nbs/."""
    file = Path(inspect.getfile(entry.value if callable(entry.value) else entry.module))
    definition = re.compile(rf"(?m)^(def |class )?{entry.name}\b")
    for candidate in file, *sorted(file.parent.glob("_*.py")):
        text = candidate.read_text(encoding="utf-8")
        if definition.search(text) and (source := SOURCE.search(text)):
            return source[1]
    return None


def members(value: Any) -> dict[str, Any]:
    """The public methods and properties that dasim writes for a class."""
    found = {}
    for base in reversed(value.__mro__ if inspect.isclass(value) else ()):
        for name, member in vars(base).items():
            if name.startswith("_"):
                continue
            function = getattr(member, "fget", None) or getattr(member, "func", None)
            function = function or getattr(base, name, None)
            if callable(function) and getattr(function, "__module__", "").startswith("dasim"):
                found[name] = member if isinstance(member, PROPERTY) else function
    return found


def docstring(value: Any) -> str:
    """A class's own docstring, unless Python made it up; a method may inherit one."""
    if not inspect.isclass(value):
        return inspect.getdoc(value) or ""
    text = inspect.cleandoc(value.__doc__ or "")
    return "" if text.startswith(f"{value.__name__}(") else text


def parameters(value: Any) -> list[inspect.Parameter]:
    """The parameters after `self`, without annotations: the docstring gives the types."""
    try:
        found = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):  # a property, or a warning with no constructor of its own
        return []
    return [p.replace(annotation=p.empty) for p in found if p.name != "self"]


def sections(value: Any) -> NumpyDocString:
    """A parsed docstring. A class that lists no parameters borrows those of its bases."""
    doc, own = NumpyDocString(docstring(value)), {p.name for p in parameters(value)}
    for base in value.__mro__[1:] if inspect.isclass(value) else ():
        if not doc["Parameters"] and base.__module__.startswith("dasim"):
            rows = NumpyDocString(docstring(base))["Parameters"]
            doc["Parameters"] = [row for row in rows if set(row.name.split(", ")) <= own]
    return doc


def described(value: Any) -> set[str]:
    """The names that a docstring's tables describe."""
    doc = sections(value)
    rows = [*doc["Parameters"], *doc["Other Parameters"], *doc["Attributes"]]
    return {name for row in rows if row.desc for name in re.findall(r"\w+", row.name)}


def problems(entry: Name) -> Iterator[str]:
    """What the docstrings of a name, and of its methods, leave out.

    Methods repeat their parameters, so one description in a class or its bases serves them
    all: a row of a table, or the name in backticks. X and y are as in scikit-learn.
    """
    if not chapter(entry):
        yield f"{entry.path} is defined in no chapter."
    if not callable(entry.value):
        return
    methods = members(entry.value)
    shared = {"X", "y"}
    bases = getattr(entry.value, "__mro__", ())
    for method in (method for base in bases for method in members(base).values()):
        shared |= described(method) | set(re.findall(r"`(\w+)`", docstring(method)))
    checks = [(entry.path, entry.value, described(entry.value))]
    checks += [(f"{entry.path}.{name}", method, shared) for name, method in methods.items()]
    for path, value, known in checks:
        if not docstring(value):
            yield f"{path} has no docstring."
        elif missing := [p.name for p in parameters(value) if p.name not in known]:
            yield f"{path} does not describe {', '.join(missing)}."


def markdown(lines: list[str], joint: str = "\n") -> str:
    """Docstring text, with whatever Pandoc would take for markup escaped outside code."""
    parts = re.split(r"(``.+?``|`[^`]+`)", joint.join(lines))
    parts[::2] = [re.sub(r'([\\*<|$@~^\["])', r"\\\1", part) for part in parts[::2]]
    return "".join(parts)


def call(name: str, value: Any) -> str:
    """A block of code that shows how `value` is called."""
    signature = name + str(inspect.Signature(parameters(value)))
    if isinstance(value, PROPERTY):
        signature = name
    signature = re.sub(r"<(?:function|class) '?([\w.]+)[^>]*>", r"\1", signature)
    return f"```{{.python .signature}}\n{signature}\n```"


def description(value: Any) -> Iterator[str]:
    """A docstring, as blocks of Markdown."""
    doc = sections(value)
    yield markdown([*doc["Summary"], "", *doc["Extended Summary"]])
    for title in (title for title in TABLES if doc[title]):
        yield f"**{title}**\n\n::: {{.parameters}}"
        for row in doc[title]:
            kind = f"[{markdown([row.type])}]{{.kind}}" if row.type else ""
            term = f"`{row.name}` {kind}" if row.name else kind
            yield f"{term}\n:   {markdown(row.desc, ' ') or '&nbsp;'}"
        yield ":::"
    for title in (title for title in ("Notes", "References") if doc[title]):
        yield f"**{title}**\n\n{markdown(doc[title])}"
    if doc["Examples"]:
        yield "**Examples**\n\n```python\n" + "\n".join(doc["Examples"]) + "\n```"


def overview(entries: list[Name]) -> str:
    """A table of names, each with the first sentence of its docstring."""
    rows = ["| Name | Summary |", "| --- | --- |"]
    for entry in entries:
        summary = sections(entry.value)["Summary"] if callable(entry.value) else ["A constant."]
        rows.append(f"| [`{entry.name}`](#{entry.anchor}) | {markdown(summary, ' ')} |")
    return "\n".join(rows)


def article(entry: Name) -> Iterator[str]:
    """All that the page says of one name, as blocks of Markdown."""
    yield f"#### {entry.name} {{#{entry.anchor}}}"
    if callable(entry.value):
        yield call(entry.path, entry.value)
    else:
        yield f"```{{.python .signature}}\n{entry.path} = {entry.value!r}\n```"
    notebook = chapter(entry)
    notes = (
        [f"Defined in [{chapter_title(Path('nbs', notebook))}]({notebook})."]
        if notebook
        else []
    )
    for module in entry.other_modules:
        kind = "Its older path" if module in OLDER else "The path"
        notes.append(f"{kind} `{module}.{entry.name}` also works.")
    yield f"::: {{.origin}}\n{' '.join(notes)}\n:::"
    if callable(entry.value):
        yield from description(entry.value)
    for name, member in members(entry.value).items():
        yield from ["::: {.method}", call(f".{name}", member), *description(member), ":::"]


def page() -> str:
    """The reference page, as Quarto's Markdown."""
    subtitle = "Every function and class that dasim offers, with its parameters"
    blocks = [
        f"---\ntitle: Public names\ndescription: {subtitle}\ntoc-depth: 4\ntoc-expand: 2\n---"
    ]
    for everyday, part in groupby(public_names(), lambda e: e.module.__name__ in EVERYDAY):
        blocks.append("## For everyday use" if everyday else "## For research and extension")
        for module, names in groupby(part, lambda entry: entry.module):
            entries = list(names)
            blocks.append(f"### {module.__name__} {{#{module.__name__.replace('.', '-')}}}")
            blocks.append(markdown(docstring(module).splitlines()))
            if len(entries) > 1:
                blocks.append(overview(entries))
            blocks += [block for entry in entries for block in article(entry)]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    names = public_names()
    if faults := [problem for entry in names for problem in problems(entry)]:
        sys.exit("\n".join(faults))
    print(f"All {len(names)} public names describe their parameters.")
