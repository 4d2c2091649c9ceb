"""Usage: check_report_kernels.py PACKAGE

Lists the places in the report, outside a kernel's own module, that ask which kernel they have.
"""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

TYPE_TESTS = ("isinstance", "issubclass", "type", "hasattr", "getattr")
IS_KERNEL = re.compile(rb"^KERNEL = ", re.MULTILINE)
SUBJECT = re.compile(r"(kernel|scene)(\.\w+)?$|kernel_named\(", re.IGNORECASE)


def classes_in(module: Path) -> set[str]:
    nodes = ast.parse(module.read_bytes()).body
    return {node.name for node in nodes if isinstance(node, ast.ClassDef)}


def is_literal(node: ast.expr) -> bool:
    match node:
        case ast.Constant(str()) | ast.Tuple() | ast.List() | ast.Set():
            return True
        case ast.Subscript(ast.Name("KERNELS")):
            return True
    return False


def asks(node: ast.AST, names: set[str], classes: set[str]) -> bool:
    """`names` and `classes` are those of the kernels that the code may not know."""
    match node:
        case ast.Constant(str(text)) if " " not in text:  # a sentence may mention one
            return not names.isdisjoint(re.findall(r"\w+", text))
        case ast.ImportFrom(module=str(path)) | ast.alias(name=path):
            return not (names | classes).isdisjoint(path.split("."))
        case ast.Attribute(attr="__class__", value=subject) | ast.Match(subject=subject):
            return bool(SUBJECT.search(ast.unparse(subject)))
        case ast.Call(ast.Name(function), [subject, *_]) if function in TYPE_TESTS:
            return bool(SUBJECT.search(ast.unparse(subject)))
        case ast.Compare(left, _, others) if any(map(is_literal, (left, *others))):
            return any(SUBJECT.search(ast.unparse(side)) for side in (left, *others))
    return False


def findings(package: Path) -> Iterator[str]:
    registry = package / "kernels/__init__.py"
    modules = {path for path in registry.parent.glob("*.py") if IS_KERNEL.search(path.read_bytes())}
    for path in sorted(set(package.rglob("*.py")) - {registry}):
        others = modules - {path}
        names = {module.stem for module in others}
        classes = {name for module in others for name in classes_in(module)}
        for node in ast.walk(ast.parse(path.read_bytes())):
            if asks(node, names, classes):
                yield f"{path}:{getattr(node, 'lineno', 1)}"
    quoted = re.compile(rf"""["']({"|".join(module.stem for module in modules)})["']""")
    for path in sorted(package.rglob("*.html")):
        lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        yield from (f"{path}:{number}" for number, line in lines if quoted.search(line))


if __name__ == "__main__":
    places = dict.fromkeys(findings(Path(sys.argv[1])))
    for place in places:
        print(f"{place}: this asks which kernel it has: add to kernels/interface.py instead")
    sys.exit(bool(places))
