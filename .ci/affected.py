"""Find the notebooks that a change can affect. When in doubt, a notebook is affected.

grimp knows what each module imports. It does not read notebooks, and it sees modules but not
names, so this script adds both: `from dasim.datasets import load_wine` depends on the module
that defines `load_wine`, and not on the other loaders.
"""

import ast
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from importlib.util import resolve_name
from pathlib import Path
from unittest.mock import patch

import grimp
from book import chapters, code_cells

# Code that starts Python again, or looks for modules as it runs, may reach any of them.
UNTRACEABLE = {"subprocess", "runpy", "pkgutil", "__import__"}
# These matter only to a notebook that names them. Any other unnamed file matters to all.
PROSE = re.compile(
    r"[^/]+\.(md|cff)|LICENSE|\.github/.*|nbs/(_quarto\.yml|styles\.css|_readme/.*)"
)


def changed_files(base: str, root: Path = Path()) -> list[Path]:
    """The files that differ from where this branch left `base`, committed or not."""
    names = []
    for command in (
        ["diff", "--name-only", "--no-renames", "--relative", "-z", "--merge-base", base, "--"],
        ["ls-files", "--others", "--exclude-standard", "-z"],
    ):
        listed = subprocess.check_output(["git", *command], cwd=root, encoding="utf-8")
        names += listed.split("\0")
    return sorted({Path(name) for name in names if name})


def read_notebook(path: Path) -> list[ast.AST]:
    """Every node of the syntax trees of a notebook's cells."""
    nodes: list[ast.AST] = []
    for cell in code_cells(path):
        try:
            nodes += ast.walk(ast.parse(cell))
        except SyntaxError:  # a magic, or a mistake that the test will report: assume the worst
            nodes.append(ast.Name("subprocess"))
    return nodes


def strings(nodes: Iterable[ast.AST]) -> set[str]:
    constants = (node.value for node in nodes if isinstance(node, ast.Constant))
    return {value for value in constants if isinstance(value, str)}


def names_file(text: str, file: Path) -> bool:
    """Whether `text` could be a relative path to `file`, or to a folder that holds it."""
    path = "/".join(part for part in text.split("/") if part not in ("", ".", ".."))
    return bool(path) and f"/{path}/" in f"/{file.as_posix().removeprefix('nbs/')}/"


def module_name(file: Path) -> str:
    return ".".join(file.with_suffix("").parts).removesuffix(".__init__")


class Project:
    """What each notebook under `root` depends on. All other paths are relative to `root`."""

    def __init__(self, root: Path = Path(), package: str = "dasim") -> None:
        self.package = package
        with patch.object(sys, "path", [str(root.resolve()), *sys.path]):
            graph = grimp.build_graph(package, cache_dir=None)
        files = (file.relative_to(root) for file in root.glob(f"{package}/**/*.py"))
        self.files = {module_name(file): file for file in files}
        self.trees = {
            module: ast.parse((root / file).read_bytes()) for module, file in self.files.items()
        }
        self.imports = {
            module: graph.find_modules_directly_imported_by(module)
            | self.dynamic(ast.walk(tree))
            for module, tree in self.trees.items()
        }
        self.needs: dict[Path, set[str]] = {}
        self.strings: dict[Path, set[str]] = {}
        for path in chapters(root):
            nodes = read_notebook(root / path)
            self.needs[path], self.strings[path] = self.reached_by(nodes), strings(nodes)

    def under(self, package: str) -> set[str]:
        return {module for module in self.files if f"{module}.".startswith(f"{package}.")}

    def dynamic(self, nodes: Iterable[ast.AST]) -> set[str]:
        """The modules that code may reach with no import statement."""
        found: set[str] = set()
        for node in nodes:
            match node:
                case ast.Name(id=name) | ast.alias(name=name) if name in UNTRACEABLE:
                    return set(self.files)
                case ast.Attribute(value=ast.Name(id="sys"), attr="executable"):
                    return set(self.files)
                case ast.Call(
                    func=ast.Name(id="import_module") | ast.Attribute(attr="import_module")
                ):
                    # The name's fixed start, as in f"dasim.experiments.{name}", narrows it.
                    fixed = re.search(r"import_module\(f?'(\w[\w.]*)", ast.unparse(node))
                    start = fixed[1] if fixed else ""
                    found |= {module for module in self.files if module.startswith(start)}
        return found

    def origin(self, module: str, name: str) -> tuple[set[str], str]:
        """The `__init__` files that hand a name on, and the module that defines it."""
        if f"{module}.{name}" in self.files:
            return set(), f"{module}.{name}"
        if module in self.files and self.files[module].name == "__init__.py":
            for node in (n for n in self.trees[module].body if isinstance(n, ast.ImportFrom)):
                for alias in node.names:
                    if name == (alias.asname or alias.name):
                        source = resolve_name("." * node.level + (node.module or ""), module)
                        passed, origin = self.origin(source, alias.name)
                        return passed | {module}, origin
        return set(), module

    def reached_by(self, notebook: list[ast.AST]) -> set[str]:
        """The modules whose code a notebook can use."""
        passed: set[str] = set()
        waiting = self.dynamic(notebook)
        for node in notebook:
            if isinstance(node, ast.Import):  # `import a.b` also gives the use of `a`
                waiting |= {name for alias in node.names for name in lineage(alias.name)}
            elif isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    through, origin = self.origin(node.module or "", alias.name)
                    passed |= through
                    waiting.add(origin)
        for text in strings(notebook):  # such as the target of a mock
            if re.fullmatch(rf"{self.package}(\.\w+)+", text):
                waiting.add(max((n for n in lineage(text) if n in self.files), key=len))
        reached: set[str] = set()
        while waiting := (waiting & self.files.keys()) - reached:
            reached |= waiting
            waiting = {imported for module in waiting for imported in self.imports[module]}
        return {name for module in reached | passed for name in lineage(module)}

    def users(self, modules: set[str]) -> set[Path]:
        return {path for path, needs in self.needs.items() if needs & modules}

    def affected_by(self, file: Path) -> set[Path]:
        everything = set(self.needs)
        if file.suffix == ".ipynb":
            return everything & {file}
        if file.parts[0] == self.package and file.suffix == ".py":
            module = module_name(file)
            return self.users({module}) if module in self.files else everything
        if file.parts[0] == self.package:  # a template, say
            readers = {
                name
                for name, tree in self.trees.items()
                if file.name in strings(ast.walk(tree))
            }
            return self.users(readers or self.under(module_name(file.parent))) or everything
        if not (is_prose := PROSE.fullmatch(file.as_posix())) and file.parts[0] != "nbs":
            return everything
        reading = {
            path
            for path, texts in self.strings.items()
            if any(names_file(text, file) for text in texts)
        }
        return reading if reading or is_prose else everything

    def affected(self, files: Iterable[Path]) -> list[Path]:
        return sorted({path for file in files for path in self.affected_by(file)})


def lineage(module: str) -> Iterator[str]:
    """`a`, `a.b` and `a.b.c`, for the module `a.b.c`."""
    parts = module.split(".")
    return (".".join(parts[:end]) for end in range(1, len(parts) + 1))
