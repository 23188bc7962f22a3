"""Checks that every include respects the layers that the CMakeLists.txt files declare. Run it in the project's root."""
import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE_ROOTS = ("model", "views", "app")
PANES_DIRECTORY = Path("views/panes")


def read_allowed_layers() -> dict[Path, set[Path]]:
    """Return, for each layer's directory, the directories of its direct and transitive dependencies."""
    directories: dict[str, Path] = {}
    dependencies: dict[str, list[str]] = {}
    for root in SOURCE_ROOTS:
        for file in Path(root).glob("*/CMakeLists.txt"):
            if match := re.search(r"assay_add_layer\((\w+)\s+DEPENDS(.*?)SOURCES", file.read_text(), re.DOTALL):
                directories[match[1]] = file.parent
                dependencies[match[1]] = match[2].split()
    allowed: dict[Path, set[Path]] = {}
    for target in graphlib.TopologicalSorter(dependencies).static_order():
        if target in directories:
            reachable = (allowed[directories[name]] for name in dependencies[target] if name in directories)
            allowed[directories[target]] = {directories[target]}.union(*reachable)
    return allowed


def list_includes(file: Path) -> Iterator[Path]:
    """Yield the project headers that `file` includes, relative to the project's root."""
    for name in re.findall(r'^#include "(.*\.h)"', file.read_text(), re.MULTILINE):
        yield file.parent / name if (file.parent / name).exists() else Path(name)


def find_violations(layer: Path, allowed: set[Path]) -> Iterator[str]:
    """Yield a message for each unlisted file, forbidden include and directory cycle in `layer`."""
    listed_files = set((layer / "CMakeLists.txt").read_text().split())
    directory_graph: dict[Path, set[Path]] = {}
    for file in sorted([*layer.rglob("*.cpp"), *layer.rglob("*.h")]):
        if file.relative_to(layer).as_posix() not in listed_files:
            yield f"{file} is missing from SOURCES in {layer}/CMakeLists.txt"
        for header in list_includes(file):
            if not any(header.is_relative_to(directory) for directory in allowed):
                yield f"{file} includes {header}, which is not in a dependency of {layer}"
            elif header.is_relative_to(layer) and header.parent != file.parent:
                directory_graph.setdefault(file.parent, set()).add(header.parent)
                if layer == PANES_DIRECTORY and header.parts[:3] != file.parts[:3]:
                    yield f"{file} includes {header}, which belongs to another pane"
    try:
        graphlib.TopologicalSorter(directory_graph).prepare()
    except graphlib.CycleError as error:
        yield "include cycle between directories: " + " <- ".join(map(str, error.args[1]))


def main() -> int:
    layers = read_allowed_layers()
    violations = [message for layer, allowed in layers.items() for message in find_violations(layer, allowed)]
    print("\n".join(violations) or f"The includes of {len(layers)} layers are valid.")
    return 1 if violations or not layers else 0


if __name__ == "__main__":
    sys.exit(main())
