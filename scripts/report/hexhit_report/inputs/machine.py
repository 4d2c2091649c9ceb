"""The CPU and the build that a result came from."""

import re
from dataclasses import dataclass, field

from .files import Node


@dataclass(frozen=True)
class Machine:
    cpu: str
    family: int
    model: int
    isa: str
    emulated: bool
    compiler: str
    flags: str
    commit: str
    cores: int = field(compare=False)
    caches: dict[str, int] = field(compare=False)  # bytes, by level

    @property
    def brand(self) -> str:
        """Short enough for a sentence."""
        return " ".join(re.sub(r"\((R|TM)\)|\bCPU\b|\bProcessor\b|@.*", " ", self.cpu).split())

    @property
    def is_committed(self) -> bool:
        """Whether the commit names the code that was built."""
        return self.commit != "unknown" and not self.commit.endswith("-dirty")

    @property
    def name(self) -> str:
        """A brand can be as vague as "AMD EPYC", so the family and model are added."""
        details = [f"family {self.family}, model {self.model}"] if self.family else []
        details += ["emulated"] if self.emulated else []
        return f"{self.cpu} ({', '.join(details)})" if details else self.cpu


def read_machine(node: Node) -> Machine:
    def text(key: str) -> str:
        return node[key].otherwise("unknown").text()

    def count(key: str) -> int:
        return node[key].otherwise(0).count()

    caches = node["caches"]
    return Machine(
        cpu=text("cpu"),
        family=count("family"),
        model=count("model"),
        isa=text("isa"),
        emulated=node["emulated"].flag(),
        compiler=text("compiler"),
        flags=text("flags"),
        commit=text("commit"),
        cores=count("cores"),
        caches={level: caches[level].count() for level in ("L1", "L2", "L3") if caches[level]},
    )
