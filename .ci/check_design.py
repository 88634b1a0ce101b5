"""Check the rules of the design that import-linter cannot: it sees modules, but not names."""

import ast
import sys
from collections.abc import Iterator
from configparser import ConfigParser
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple


class Module(NamedTuple):
    file: Path
    tree: ast.Module
    imports: list[tuple[str, str]]  # each name taken from the package, and its full path


def read_package(root: Path) -> dict[str, Module]:
    modules = {}
    for file in sorted(path.relative_to(root) for path in root.glob("dasim/**/*.py")):
        tree, imports = ast.parse((root / file).read_bytes()), []
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                relative = "." * node.level + (node.module or "")
                source = resolve_name(relative, ".".join(file.parent.parts))
                imports += [(a.asname or a.name, f"{source}.{a.name}") for a in node.names]
            elif isinstance(node, ast.Import):
                imports += [(a.asname or a.name, a.name) for a in node.names]
        ours = [(name, path) for name, path in imports if path.startswith("dasim.")]
        name = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        modules[name] = Module(file, tree, ours)
    return modules


def private_imports(modules: dict[str, Module]) -> Iterator[str]:
    """Uses of another module's underscored name. An underscored module is free to all."""
    for module in modules.values():
        used = {path for _, path in module.imports}
        owners = {name: path for name, path in module.imports if path in modules}
        for node in ast.walk(module.tree):
            if isinstance(node, ast.Attribute) and (
                owner := owners.get(ast.unparse(node.value))
            ):
                used.add(f"{owner}.{node.attr}")
        for path in sorted(used - modules.keys()):
            if path.rpartition(".")[2].startswith("_") and not path.endswith("__"):
                yield f"{module.file} uses {path}, which is private to its module."


def is_kernel(function: ast.FunctionDef) -> bool:
    decorators = (ast.unparse(node).partition("(")[0] for node in function.decorator_list)
    return any(name.rpartition(".")[2] in ("jit", "njit") for name in decorators)


def stale_kernels(modules: dict[str, Module]) -> Iterator[str]:
    """Kernels that use another module's kernel or constant.

    numba builds both into the caller's cached code, which it renews only when the caller's
    own file changes.
    """
    for module in modules.values():
        for node in ast.walk(module.tree):
            if isinstance(node, ast.FunctionDef) and is_kernel(node):
                body = [inner for statement in node.body for inner in ast.walk(statement)]
                used = {ast.unparse(n) for n in body if isinstance(n, ast.Name | ast.Attribute)}
                for path in sorted({path for name, path in module.imports if name in used}):
                    yield f"{module.file}: the kernel {node.name} uses {path} from outside."


def wrong_version(modules: dict[str, Module], root: Path) -> Iterator[str]:
    settings = ConfigParser(interpolation=None)
    settings.read(root / "settings.ini", encoding="utf-8")
    version, base = settings["DEFAULT"]["version"], modules["dasim._base"]
    if f"VERSION = {version!r}" not in map(ast.unparse, base.tree.body):
        yield f"{base.file}: VERSION should be {version}, as in settings.ini."


def problems(root: Path = Path()) -> list[str]:
    modules = read_package(root)
    return [*private_imports(modules), *stale_kernels(modules), *wrong_version(modules, root)]


if __name__ == "__main__":
    if found := problems():
        sys.exit("\n".join(found))
    print("Private names stay in their modules, kernels stay together, and the versions agree.")
