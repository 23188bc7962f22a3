"""check_coverage.py ASSAY CORPUS: compares the lines of the corpus's coverage files with its expected.json."""
import json
import subprocess
import sys
from pathlib import Path

FIELDS = ("lines_covered", "lines_total")


def main(assay: str, corpus: Path) -> int:
    entries = [entry for entry in json.loads((corpus / "expected.json").read_bytes()) if "totals" not in entry]
    right = 0
    for entry in entries:
        export = subprocess.check_output([assay, "export", corpus / entry["file"], "--format", "json"])
        coverage = json.loads(export)["coverage"]
        # The corpus omits a figure that is arguable.
        expected = {field: entry[field] for field in FIELDS if field in entry}
        found = {field: coverage[field] for field in expected}
        if found == expected:
            right += 1
        else:
            print(f"{entry['file']}: {found} lines, but expected {expected}")
    print(f"{right} of {len(entries)} coverage files right")
    return 0 if entries and right == len(entries) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
