"""As part of a user's build, the library is built alone and needs no other package."""

import re
import shutil

import pytest
from program import ROOT, output

CONSUMER = ROOT / "core/tests/consumer"


def assert_library_alone(folder):
    assert [path.name for path in folder.rglob("*hexhit*.*") if path.suffix in (".a", ".so")] == [
        "libhexhit.a"
    ]
    cache = (folder / "CMakeCache.txt").read_text()
    assert not re.search("PKG_CONFIG|OpenMP|MPI_C|PYTHON|benchmark_DIR", cache)
    assert "CMAKE_BUILD_TYPE:STRING=\n" in cache
    output("cmake", "--install", folder, "--prefix", folder / "prefix")
    assert not (folder / "prefix").exists()


@pytest.mark.parametrize("language", ["C", "CXX"])
def test_fetch_content(build_consumer, language, tmp_path):
    remote = tmp_path / "remote"
    ignored = shutil.ignore_patterns(".git", "build*", "node_modules", "results")
    shutil.copytree(ROOT, remote, ignore=ignored)
    git = ["git", "-C", remote, "-c", "user.name=test", "-c", "user.email=test@invalid"]
    output(*git, "init", "--initial-branch=main")
    output(*git, "add", ".")
    output(*git, "commit", "--no-gpg-sign", "--message=All")
    build_consumer(tmp_path / "build", language, f"-DHEXHIT_URL={remote.as_uri()}")
    assert_library_alone(tmp_path / "build")


@pytest.mark.parametrize("language", ["C", "CXX"])
def test_add_subdirectory(build_consumer, language, tmp_path):
    build_consumer(tmp_path, language, f"-DHEXHIT_FOLDER={ROOT}")
    assert_library_alone(tmp_path)


def test_the_manual_shows_what_is_tested():
    shown = re.search(r"```cmake\n(.*?)```", (ROOT / "docs/installation.md").read_text(), re.DOTALL)
    tested = {line.strip() for line in (CONSUMER / "CMakeLists.txt").read_text().splitlines()}
    assert set(shown[1].splitlines()) <= tested
