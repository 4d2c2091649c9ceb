"""For the tests of Java and C#, whose subjects share runs, and so a compiled harness."""

import shlex

from user_code import impl, names_in, run

SWEPT = "swept --grid 24x24 --from -99.75,-99.75 --step 9"


def expression(path, text):
    return *impl(path), "--expr", shlex.quote(text)


def scratch_environment(folder, **more):
    """Whatever a tool would keep at home or among temporary files goes into this folder."""
    return {"TMPDIR": str(folder), "HOME": str(folder), **more}


def assert_all_correct(domain, *subjects):
    """Each is a list of words."""
    *mine, exact = run(domain, *(word for words in subjects for word in words), "--impl exact")
    assert len(mine) == sum("--impl" in words for words in subjects)
    assert {(check["status"], check["digest"]) for check in mine} == {("pass", exact["digest"])}


def assert_blamed(path, call, said):
    """The call, with each number in turn, goes wrong from (50, 80) on, with these messages."""
    calls = [word for deed in range(len(said)) for word in expression(path, call.format(deed))]
    found = run(
        "hex --size 32 --grid 100x2 --from 0,79 --threads 1 --timeout 3",
        *calls,
        status=3,
        cwd=path.parent,
        env=scratch_environment(path.parent, LC_ALL="C"),
    )
    for check, parts in zip(found, said, strict=True):
        assert all(part in check["error"]["message"] for part in parts), check["error"]["message"]
        assert check["error"]["input"] == [50, 80]
    assert names_in(path.parent) == [path.name]
