"""Inert values that stand for what is not here, such as a package or a window.

While the file loads, what is computed from one is another. Whatever needs a true value raises, and
after loading any use does.
"""

from __future__ import annotations

from typing import Any, NoReturn


class UnusableError(BaseException):
    """What is wrong with the user's code, in words that read on from its name."""


# Every refusal so far, since the user's code may catch them.
refusals: list[UnusableError] = []
is_loading = True


def refuse(message: str) -> NoReturn:
    refusals.append(UnusableError(message))
    raise refusals[-1]


class Missing:
    def __init__(self, name: str, reason: str) -> None:
        vars(self).update(_hexhit_name=name, _hexhit_reason=reason)

    def __repr__(self) -> str:
        return f"<missing {self._hexhit_name}>"

    def __getattr__(self, key: str) -> Any:
        if key.startswith("__"):
            raise AttributeError(key)
        return derive(Missing(f"{self._hexhit_name}.{key}", self._hexhit_reason))

    def __eq__(self, other: object) -> Any:
        """The typing module compares annotations."""
        return derive(self) if isinstance(other, (str, int, float, tuple)) else self is other

    def __hash__(self) -> int:
        return id(derive(self))

    def __instancecheck__(self, value: object) -> bool:
        return False

    def __mro_entries__(self, _bases: object) -> tuple[type]:
        """A class may derive from it, as from a sprite, and keeps what it defines itself."""
        members = {
            "__init__": lambda *_, **__: None,
            "__init_subclass__": lambda *_, **__: None,
            "__getattr__": lambda _, key: getattr(self, key),
        }
        return (type("MissingBase", (), members),)


def explain(value: Missing) -> str:
    return f"uses {value._hexhit_name}, which is not available here: {value._hexhit_reason}"


def demand(value: Missing, *_: object) -> NoReturn:
    refuse(explain(value))


def derive(value: Missing, *_: object, **__: object) -> Missing:
    return value if is_loading else demand(value)


ARITHMETIC = "add sub mul matmul truediv floordiv mod pow lshift rshift and or xor"
OTHERS = "call getitem setitem setattr neg pos abs invert round lt le gt ge enter"
VALUES = "bool int float complex index len iter contains str format array"
for operation in ARITHMETIC.split():
    setattr(Missing, f"__r{operation}__", derive)
for operation in f"{ARITHMETIC} {OTHERS}".split():
    setattr(Missing, f"__{operation}__", derive)
for operation in VALUES.split():
    setattr(Missing, f"__{operation}__", demand)
setattr(Missing, "__exit__", lambda *_: False)  # noqa: B010 (the class does not declare it)
