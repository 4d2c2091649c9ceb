"""Names for files and anchors, made from any text."""

import re
from itertools import count

HEAD, TAIL = 10, 40  # letters kept of a long name: 4 bytes each stay within any file system's limit


class Names:
    """Hands out each name once, even where the file system ignores case."""

    def __init__(self) -> None:
        self.taken: set[str] = set()

    def claim(self, text: str) -> str:
        stem = re.sub(r"\W+", "-", text).strip("-") or "unnamed"
        if len(stem) > HEAD + TAIL:
            stem = f"{stem[:HEAD]}-{stem[-TAIL:]}"
        choices = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        name = next(choice for choice in choices if choice.casefold() not in self.taken)
        self.taken.add(name.casefold())
        return name
