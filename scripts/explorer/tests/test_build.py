"""The build script, and the file that it writes."""

import os
import shutil
from pathlib import Path

import pytest
from program import execute, output


def test_the_page_is_the_only_file(built_page: Path) -> None:
    assert list(built_page.parent.iterdir()) == [built_page]


def test_the_page_names_no_other_site(built_page: Path) -> None:
    assert "://" not in built_page.read_text(encoding="utf-8")


def test_the_target_builds_the_same_page(
    built_page: Path, build_script: Path, tmp_path: Path
) -> None:
    output("cmake", "-S", build_script.parent, "-B", tmp_path)
    output("cmake", "--build", tmp_path, "--target", "explorer")
    assert (tmp_path / "explorer.html").read_bytes() == built_page.read_bytes()


def failed_build(script: Path, out_dir: Path, **environment: str) -> str:
    build = execute(script, out_dir, env=os.environ | environment, status=1)
    [line] = build.stderr.splitlines()
    return line


def test_a_missing_compiler_is_named(build_script: Path, tmp_path: Path) -> None:
    line = failed_build(build_script, tmp_path, CLANG="no-such-clang")
    assert "no-such-clang is missing" in line
    assert not (tmp_path / "explorer.html").exists()


@pytest.mark.usefixtures("built_page")
def test_a_missing_c_library_is_named(build_script: Path, tmp_path: Path) -> None:
    assert "wasi-libc" in failed_build(build_script, tmp_path, WASI_SYSROOT=str(tmp_path))


@pytest.mark.usefixtures("built_page")
def test_a_missing_linker_is_named(build_script: Path, tmp_path: Path) -> None:
    real = shutil.which(os.environ.get("CLANG", "clang"))
    clang = tmp_path / "clang"
    clang.write_text(f'#!/bin/sh\n"{real}" "$@" 2>&1 | sed s/wasm-ld/wasm-ld-absent/ >&2\n')
    clang.chmod(0o755)
    assert "package lld" in failed_build(build_script, tmp_path, CLANG=str(clang))


def test_an_unusable_folder_is_named(build_script: Path, tmp_path: Path) -> None:
    (tmp_path / "taken").touch()
    assert "taken" in failed_build(build_script, tmp_path / "taken")
