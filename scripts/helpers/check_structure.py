"""Usage: check_structure.py FILE...

Lists the lines of C in verify/ and bench/ that break the rules of docs/architecture.md: an include
against the arrows, a kernel named outside its own folder, or an exit outside support/.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A folder may include from itself and from the rows below its own.
LAYERS = [
    ["cli", "bench"],
    ["options", "gate"],
    ["kernels"],
    ["diagnose", "sweep"],
    ["subject"],
    ["results", "import"],
    ["model"],
    ["support"],
]
ROW_OF = {folder: row for row, folders in enumerate(LAYERS) for folder in folders}
KERNELS = {path.name for path in Path("verify/kernels").iterdir() if path.is_dir()}
KERNEL_LISTS = {"verify/kernels/kernels.c", "bench/kernels/kernels.c"}
INCLUDE = re.compile(r'#include "(\w+)/')
COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
EXIT = re.compile(r"\b_?exit\(")


def names_kernel(line: str, name: str) -> bool:
    """By its descriptor, its constant in the library, its name as a string, or its headers."""
    upper = name.upper()
    return bool(re.search(rf'\b({upper}_KERNEL|HEXHIT_{upper})\b|"{name}"|kernels/{name}/', line))


def faults_in(path: Path) -> Iterator[tuple[int, str]]:
    folder = path.parts[0] if path.parts[0] == "bench" else path.parts[1]
    others = set() if str(path) in KERNEL_LISTS else KERNELS - {*path.parts, path.stem}
    code = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), path.read_text())
    for number, line in enumerate(code.splitlines(), 1):
        used = include[1] if (include := INCLUDE.match(line)) else folder
        if used != folder and ROW_OF.get(used, len(LAYERS)) <= ROW_OF[folder]:
            yield number, f"{folder}/ must not use {used}/"
        if "oracle" in path.parts and re.search("hexhit/|subject/", line):
            yield number, "an oracle must not use the library"
        if folder != "support" and EXIT.search(line):
            yield number, "only main ends the program: return an error"
        for name in sorted(others):
            if names_kernel(line, name):
                yield number, f"{name} is named outside its folder: go through its descriptor"


def main() -> int:
    paths = [Path(name) for name in sys.argv[1:]]
    faults = [f"{path}:{line}: {fault}" for path in paths for line, fault in faults_in(path)]
    print(*faults, sep="\n", end="\n" if faults else "")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
