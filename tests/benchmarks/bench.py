"""Times Assay through each interface against xmlwf, and prints Markdown tables. Run it with ./dev bench."""
import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from workloads import FLOODS, FORMAT_SHAPES, SHAPES

ROOT = Path(__file__).resolve().parents[2]
OUTPUTS = ["html", "json", "markdown", "junit", "csv", "diff"]
GROWTH = [("million", "tests"), ("one-file", "tests"), ("all-red", "tests"), ("tiny-files", "files"),
          ("history", "runs"), ("distinct", "causes"), ("deep-directories", "depth")]
WINDOW_SCENARIOS = [("open", "small"), ("open", "million"), ("list", "million"), ("log", "big-log"),
                    ("watch", "million"), ("record", "million"), ("stored", "million"), ("idle", "long-values")]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def run_command(command: list[str], directory: Path | None = None) -> Cost:
    # GNU time reports the memory, because a child of this process would inherit its peak resident size.
    started = time.perf_counter()
    result = subprocess.run(["time", "--format=%M", *command], cwd=directory, stdout=subprocess.DEVNULL,
                            stderr=subprocess.PIPE, text=True, check=False)
    if result.returncode != 0:
        sys.exit(f"{command[:4]} ended with status {result.returncode}: {result.stderr}")
    return Cost(time.perf_counter() - started, int(result.stderr.split()[-1]) / 1024)


def create_checkout(directory: Path, commit_count: int) -> None:
    """Create a Git repository in which each commit changes a source file of the workloads' stack traces."""
    stream = []
    for index in range(commit_count):
        files = {f"src/org/store/domain/Component{index % 500}.java": f"// Revision {index}\n" * 80,
                 "CODEOWNERS": "*.java @store\n"}
        stream.append(f"commit refs/heads/main\ncommitter Bench <bench@example.org> {1_777_000_000 + index} +0000\n"
                      "data 6\nChange\n")
        stream += [f"M 644 inline {path}\ndata {len(text)}\n{text}\n" for path, text in files.items()]
    subprocess.run(["git", "init", "--quiet", "--initial-branch=main", directory], check=True)
    subprocess.run(["git", "fast-import", "--quiet"], cwd=directory, input="".join(stream), text=True, check=True)
    subprocess.run(["git", "reset", "--quiet", "--hard"], cwd=directory, check=True)


def list_files(directory: Path) -> list[str]:
    return sorted(str(path.relative_to(directory)) for path in directory.rglob("*") if path.is_file())


def measure_megabytes(directory: Path) -> float:
    return sum((directory / name).stat().st_size for name in list_files(directory)) / 1e6


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_header(title: str, *cells: str) -> None:
    print(f"\n### {title}\n")
    print_row(*cells)
    print_row(*["---"] * len(cells))


class Benchmark:
    """Generates each workload once, and caches the xmlwf times that the ratios use."""

    def __init__(self, options: argparse.Namespace, temporary_directory: Path) -> None:
        self.options = options
        self.temporary_directory = temporary_directory
        self.assay = str(options.build / "assay")
        self.xmlwf_seconds: dict[str, float] = {}

    def get_workload(self, shape: str, fraction: float = 1, seed_offset: int = 0) -> Path:
        seed = self.options.seed + seed_offset
        scale = self.options.scale * fraction
        directory: Path = (self.options.keep or self.temporary_directory) / f"{shape}-{seed}-{scale:g}"
        if not directory.exists():
            subprocess.run([sys.executable, Path(__file__).with_name("workloads.py"), shape, directory,
                            f"--seed={seed}", f"--scale={scale}"], check=True)
        return directory

    def get_archive(self, shape: str) -> Path:
        directory = self.get_workload(shape)
        archive = directory.with_name(directory.name + ".zip")
        if not archive.exists():
            subprocess.run(["zip", "-qr", archive, "."], cwd=directory, check=True)
        return archive

    def measure_command(self, command: list[str], directory: Path | None = None) -> Cost:
        costs = [run_command(command, directory) for _ in range(self.options.repeats)]
        return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))

    def measure_assay(self, *arguments: str | Path) -> Cost:
        return self.measure_command([self.assay, *map(str, arguments)])

    def measure_xmlwf(self, shape: str) -> float:
        """Return the seconds that xmlwf takes on `shape`. It cannot parse JSON, so tunit uses the time of ci."""
        shape = "ci" if shape == "tunit" else shape
        if shape not in self.xmlwf_seconds:
            directory = self.get_workload(shape)
            files = list_files(directory)
            batches = [files[first:first + 20_000] for first in range(0, len(files), 20_000)]
            self.xmlwf_seconds[shape] = sum(self.measure_command(["xmlwf", *batch], directory).seconds
                                            for batch in batches)
        return self.xmlwf_seconds[shape]

    def format_cost(self, shape: str, cost: Cost) -> str:
        return f"{cost.seconds * 1000:.0f} ms, {cost.seconds / self.measure_xmlwf(shape):.2f}×, {cost.megabytes:.0f} MB"

    def benchmark_commands(self) -> None:
        print_header("Commands: time, ratio to xmlwf, peak memory", "workload", "xmlwf", "summary",
                     *self.options.outputs)
        for shape in self.options.shapes:
            directory = self.get_workload(shape)
            costs = [self.measure_assay("summary", directory)]
            costs += [self.measure_assay("diff", directory, self.get_archive(shape)) if name == "diff"
                      else self.measure_assay("export", directory, "--format", name) for name in self.options.outputs]
            print_row(shape, f"{self.measure_xmlwf(shape) * 1000:.0f} ms",
                      *(self.format_cost(shape, cost) for cost in costs))
        if "tunit" in self.options.shapes:
            report = self.temporary_directory / "merged.html"
            cost = self.measure_assay("merge", "-d", self.get_workload("tunit"), "-o", report)
            print(f"\n`merge` of tunit: {self.format_cost('tunit', cost)}.")

    def benchmark_floor(self) -> None:
        print_header("The lower bound: xmlwf on every core", "workload", "ratio to xmlwf on one core")
        directory = self.get_workload("million")
        batch_size = len(list_files(directory)) // (os.cpu_count() or 1) + 1
        cost = self.measure_command(["sh", "-c", f"ls | xargs --max-procs=0 --max-args={batch_size} xmlwf"], directory)
        print_row("million", f"{cost.seconds / self.measure_xmlwf('million'):.2f}×")

    def benchmark_formats(self) -> None:
        print_header("Each format: time, ratio to xmlwf on ci, peak memory", "format", "size", "summary", "html")
        for name in [*FORMAT_SHAPES, *FLOODS]:
            directory = self.get_workload(name)
            print_row(name, f"{measure_megabytes(directory):.0f} MB",
                      self.format_cost("ci", self.measure_assay("summary", directory)),
                      self.format_cost("ci", self.measure_assay("export", directory, "--format", "html")))

    def measure_url(self) -> str:
        with subprocess.Popen(["node", ROOT / "tests/ci/serve.js", "github", "failing-tests"],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
            assert server.stdout
            mock = json.loads(server.stdout.readline())
            variables = mock["environment"] | {"XDG_CACHE_HOME": self.temporary_directory / "cache"}
            command = ["env", *(f"{name}={value}" for name, value in variables.items()), self.assay, "summary"]
            downloaded, cached = (run_command([*command, mock["url"]]).seconds * 1000 for _ in range(2))
        return f"{downloaded:.0f} ms; {cached:.0f} ms from the cache"

    def benchmark_features(self) -> None:
        print_header("Features: time, ratio to xmlwf, peak memory", "workload", "work", "figure")
        history = self.temporary_directory / "commands.sqlite"
        runs = [self.get_workload("million"), self.get_workload("million", seed_offset=1)]
        size = 0.0
        for name, run in zip(("first", "second"), runs, strict=True):
            cost = run_command([self.assay, "history", "add", str(run), "--history", str(history)])
            growth, size = history.stat().st_size / 1e6 - size, history.stat().st_size / 1e6
            print_row("million", f"`history add`, {name} run",
                      f"{self.format_cost('million', cost)}; stores {growth / measure_megabytes(run):.1%} of the XML")
        print_row("million", "`summary` against a stored run",
                  self.format_cost("million", self.measure_assay("summary", runs[1], "--history", history)))
        print_row("million", "`summary --filter`, searching all logs",
                  self.format_cost("million", self.measure_assay("summary", runs[0], "--filter", "RefundService")))
        issues = self.temporary_directory / "known-issues.json"
        entries = [{"query": f"Component{index}"} if index < 10 else {"test": f"Test{index}"} for index in range(100)]
        issues.write_text(json.dumps({"version": 1, "issues": entries}))
        print_row("million", "`summary` with 100 known issues, ten of them searches",
                  self.format_cost("million", self.measure_assay("summary", runs[0], "--known-issues", issues)))
        create_checkout(checkout := self.temporary_directory / "checkout", 2000)
        print_row("million", "`summary` with a checkout of 2,000 commits",
                  self.format_cost("million", self.measure_assay("summary", runs[0], "--checkout", checkout)))
        print_row("a mock of GitHub", "`summary` of a pull request's URL, with its baseline", self.measure_url())
        logs = [next(self.get_workload("big-log", seed_offset=offset).iterdir()) for offset in (0, 1)]
        print_row("big-log", "`diff-logs` of two", self.format_cost("big-log", self.measure_assay("diff-logs", *logs)))

    def benchmark_zips(self) -> None:
        print_header("Summary of a zip", "workload", "zip", "directory", "unzip -t",
                     "zip ÷ (directory + half of unzip -t)")
        for shape in self.options.shapes:
            archived = self.measure_assay("summary", self.get_archive(shape))
            plain = self.measure_assay("summary", self.get_workload(shape)).seconds
            unzip = self.measure_command(["unzip", "-tq", str(self.get_archive(shape))]).seconds
            print_row(shape, f"{archived.seconds * 1000:.0f} ms, {archived.megabytes:.0f} MB", f"{plain * 1000:.0f} ms",
                      f"{unzip * 1000:.0f} ms", f"{archived.seconds / (plain + unzip / 2):.2f}")

    def link_first_tenth(self, shape: str) -> Path:
        complete = self.get_workload(shape)
        tenth = complete.with_name(complete.name + "-tenth")
        files = [] if tenth.exists() else list_files(complete)
        for name in files[:len(files) // 10]:
            (tenth / name).parent.mkdir(parents=True, exist_ok=True)
            os.link(complete / name, tenth / name)
        return tenth

    def benchmark_growth(self) -> None:
        print_header("Summary of ten times the input", "workload", "ten times the", "time", "memory")
        for shape, dimension in GROWTH:
            if shape in self.options.shapes:
                is_scalable = dimension not in ("files", "runs")
                subset = self.get_workload(shape, 0.1) if is_scalable else self.link_first_tenth(shape)
                tenth = self.measure_assay("summary", subset)
                complete = self.measure_assay("summary", self.get_workload(shape))
                print_row(shape, dimension, f"{complete.seconds / tenth.seconds:.1f}×",
                          f"{complete.megabytes / tenth.megabytes:.1f}×")

    def benchmark_window(self) -> None:
        print_header("The window under Xvfb: the worst case of each action", "workload", "scenario", "what", "figure")
        history = self.temporary_directory / "window.sqlite"
        for scenario, shape in WINDOW_SCENARIOS:
            if shape not in self.options.shapes:
                continue
            # The start time is taken inside xvfb-run, to exclude the start-up of the X server.
            command = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24", "sh", "-c",
                       'exec "$@" "$(date +%s%3N)"', "sh", str(self.options.build / "tests/benchmarks/bench_window"),
                       scenario, str(self.get_workload(shape)), str(history)]
            runs = []
            for _ in range(3):
                if scenario == "record":
                    history.unlink(missing_ok=True)
                runs.append(json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL)))
            for name in runs[0]:
                value = statistics.median(run[name] for run in runs)
                if name in ("first rows", "first failure") and scenario not in ("open", "record", "stored"):
                    continue
                figure = f"{value:.1f}%" if name == "idle percent" else f"{value:.0f} ms"
                if name in ("first rows", "first failure", "changed file"):
                    figure += f", {value / 1000 / self.measure_xmlwf(shape):.2f}× xmlwf"
                print_row(shape, scenario, name, figure)

    def benchmark_report(self) -> None:
        print_header("The report in Chromium", "workload", "size", "first failure", "slowest filter")
        page = self.temporary_directory / "report.html"
        for shape in self.options.shapes:
            run_command([self.assay, "export", str(self.get_workload(shape)), "-o", str(page)])
            times = json.loads(subprocess.check_output(["node", ROOT / "tests/report/measure.mjs", page]))
            print_row(shape, f"{page.stat().st_size / 1e6:.1f} MB", f"{times['firstFailureMs']:.0f} ms",
                      f"{times['filterMs']:.0f} ms")


def main() -> None:
    tables = ["commands", "floor", "formats", "features", "zips", "growth", "window", "report"]
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--keep", type=lambda path: Path(path).resolve(), help="a directory that caches the workloads")
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    parser.add_argument("--outputs", nargs="+", choices=OUTPUTS, default=OUTPUTS)
    parser.add_argument("--tables", nargs="+", choices=tables, default=tables)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        benchmark = Benchmark(options, Path(temporary_directory))
        for table in options.tables:
            getattr(benchmark, f"benchmark_{table}")()


if __name__ == "__main__":
    main()
