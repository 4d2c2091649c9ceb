"""Runs the commands on a page of the manual, in order, in one folder.

- A fenced block is saved as a file if the paragraph before it ends in `NAME.EXT`: in backquotes.
- In a `console` block, each line that begins with "$ " is a command for sh. It may go on after a
  backslash. It must exit with 0, or with N if it ends in "# exit status N".
- The lines after a command must be in its output, in that order. Runs of spaces count as one,
  and "..." stands for any text.
"""

import os
import re
import subprocess
from dataclasses import dataclass

from program import execute, programs_first

BLOCK = re.compile(
    r"(?:`(?P<name>[\w./-]+\.\w+)`:\n\n)?^```(?P<kind>\w*)\n(?P<text>.*?)^```", re.M | re.S
)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)


@dataclass
class Step:
    command: str
    shown: str

    @property
    def status(self):
        stated = re.search(r"# exit status (\d+)$", self.command)
        return int(stated[1]) if stated else 0


def tidy_lines(text):
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def run_step(step, folder, env):
    done = execute(
        "sh", "-c", step.command, cwd=folder, env=env, stderr=subprocess.STDOUT, status=step.status
    )
    unread = iter(tidy_lines(done.stdout))
    for line in tidy_lines(step.shown):
        pattern = ".*".join(map(re.escape, line.split("...")))
        found = line == "..." or any(re.fullmatch(pattern, printed) for printed in unread)
        assert found, f"{step.command}\ndid not print: {line}\n{done.stdout}"


def run_page(page, folder, env=None):
    """Returns the commands that were run. The built programs are first on their PATH."""
    env = programs_first(env or os.environ)
    commands = []
    for block in BLOCK.finditer(page.read_text()):
        if block["kind"] == "console":
            for found in COMMAND.finditer(block["text"]):
                run_step(Step(*found.groups()), folder, env)
                commands.append(found[1])
        elif block["name"]:
            path = folder / block["name"]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(block["text"])
    return commands
