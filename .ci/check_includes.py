"""Compiles each source file of a unity build separately, which finds the missing includes that unity files hide.

usage: check_includes.py BUILD [SOURCE...]

Run it in the project's root. For speed, Clang checks only the syntax, and LIBRARY_HEADERS are precompiled. A missing
include of one of those is therefore not detected; the no-unity preset detects it.
"""
import functools
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

LIBRARY_HEADERS = """algorithm array chrono cmath deque functional map memory mutex optional ranges set span stop_token
    thread unordered_map unordered_set variant QCoreApplication QDateTime QHash QLocale QSet QVariant""".split()
# Also precompiled: the first of these that a source includes anyway, directly or transitively.
PROJECT_HEADERS = ["views/widgets/common/workspace.h", "model/analysis/triage.h", "model/results/snapshot.h",
                   "model/readers/formats/formats.h", "model/results/resultfile.h"]
WIDGETS_FLAG = "-DQT_WIDGETS_LIB"
INCLUDE_PATTERN = re.compile(r'^#include "(.*)"', re.MULTILINE)


def read_unity_sources(build: Path) -> dict[Path, list[str]]:
    """Return the preprocessor and language flags of each source file that a unity file of `build` includes."""
    flags_by_source = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if "/Unity/" in entry["file"]:
            flags = re.findall(r"(?<!\S)(?:-[DI]\S+|-isystem \S+|-std=\S+)", entry["command"])
            for name in INCLUDE_PATTERN.findall(Path(entry["file"]).read_text()):
                if not (source := (Path(entry["file"]).parent / name).resolve()).is_relative_to(build):
                    flags_by_source[source] = shlex.split(" ".join(flags))
    return flags_by_source


@functools.cache
def collect_includes(file: Path) -> frozenset[Path]:
    """Return the absolute paths of the project headers that `file` includes, directly or transitively."""
    headers = {path.resolve() for name in INCLUDE_PATTERN.findall(file.read_text())
               for path in (file.parent / name, Path(name)) if path.is_file()}
    return frozenset(headers).union(*map(collect_includes, headers))


def select_headers(source: Path, has_widgets: bool) -> tuple[str, ...]:
    """Return the headers to precompile for `source`."""
    candidates = PROJECT_HEADERS[:2] if has_widgets else PROJECT_HEADERS
    included = [name for name in candidates if Path(name).resolve() in collect_includes(source)]
    return (*LIBRARY_HEADERS, *(["QAbstractItemModel", "QWidget", "QtEvents"] if has_widgets else []), *included[:1])


def main() -> int:
    flags_by_source = read_unity_sources(Path(sys.argv[1]).resolve())
    sources = [Path(argument).resolve() for argument in sys.argv[2:]] or list(flags_by_source)
    sources_by_headers: dict[tuple[str, ...], list[Path]] = {}
    for source in sources:
        headers = select_headers(source, WIDGETS_FLAG in flags_by_source[source])
        sources_by_headers.setdefault(headers, []).append(source)
    # By default, Clang reads the headers of Debian's older GCC.
    libgcc = Path(subprocess.check_output(["g++", "-print-libgcc-file-name"], text=True).strip())
    compiler = ["clang++-22", f"--gcc-install-dir={libgcc.parent}", "-fPIC", "-w"]

    with tempfile.TemporaryDirectory() as directory, ThreadPoolExecutor(os.cpu_count()) as pool:
        def precompile_headers(index: int, headers: tuple[str, ...]) -> dict[Path, str]:
            header = Path(directory, f"{index}.h")
            header.write_text("".join(f"#include <{name}>\n" for name in headers))
            flag_lists = [flags_by_source[source] for source in sources_by_headers[headers]]
            common_flags = [flag for flag in flag_lists[0]
                            if not flag.startswith("-D") or all(flag in flags for flags in flag_lists)]
            subprocess.run([*compiler, *common_flags, "-fpch-instantiate-templates", "-x", "c++-header", header,
                            "-o", f"{header}.pch"], check=True)
            return dict.fromkeys(sources_by_headers[headers], f"{header}.pch")

        def compile_source(source: Path) -> bool:
            command = [*compiler, *flags_by_source[source], "-include-pch", pch_by_source[source], "-fsyntax-only"]
            return subprocess.run([*command, source]).returncode == 0

        pch_by_source: dict[Path, str] = {}
        for entries in pool.map(precompile_headers, range(len(sources_by_headers)), sources_by_headers):
            pch_by_source |= entries
        failure_count = list(pool.map(compile_source, sources)).count(False)
    print(f"{len(sources) - failure_count} of {len(sources)} source files compile separately.")
    return 1 if failure_count or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
