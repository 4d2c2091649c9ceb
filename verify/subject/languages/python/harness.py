"""Starts the harness, whose parts are not files when it runs. It needs Python 3.8 or later.

Its arguments are the number of parts, the name and text of each, with those that others import
first, and then the arguments of harness_worker.main.
"""

import sys
from types import ModuleType

end = 2 + 2 * int(sys.argv[1])
for index in range(2, end, 2):
    name, text = sys.argv[index : index + 2]
    part = sys.modules[name] = ModuleType(name)
    exec(compile(text, f"<hexhit {name}>", "exec"), vars(part))
sys.modules["harness_worker"].main(*sys.argv[end:])
