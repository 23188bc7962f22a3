"""Writes seeded result files for the benchmark: workloads.py SHAPE OUTPUT_DIRECTORY [--seed N] [--scale X]."""
import argparse
import base64
import gzip
import io
import json
import random
import string
import zipfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from formattemplates import COVERAGE_FORMATS, TEST_FORMATS, FormatTemplate

NOUNS = ("Account Address Basket Catalog Coupon Customer Delivery Discount Inventory Invoice Journal Parcel Price "
         "Receipt Refund Review Supplier Tariff Warehouse").split()
ACTIONS = "creates validates cancels imports converts archives restores".split()
EXCEPTIONS = [
    ("java.lang.AssertionError", "expected:<{number}> but was:<-1>"),
    ("java.lang.IllegalStateException", "{noun} {number} is already closed"),
    ("java.net.SocketTimeoutException", "Read timed out after {number} ms"),
    ("java.nio.file.NoSuchFileException", "/tmp/build{number}/{noun}.csv"),
    ("java.sql.SQLException", "Connection to db:{number} refused"),
]
FRAMEWORK_FRAMES = [f"org.junit.platform.engine.Executor.run(Executor.java:{line})" for line in range(60, 72)]
FIRST_RUN_START = datetime(2026, 5, 4, 8)
TESTS_PER_CLASS = 50


@dataclass(frozen=True)
class Shape:
    file_count: int
    tests_per_file: int
    run_count: int = 1
    format_name: str = "junit"
    failure_rate: float = 0.02
    log_line_count: int = 0  # If 0, failures and a tenth of the other tests have a short log.
    has_distinct_failures: bool = False
    exception_count: int = 1
    project_frame_count: int = 4
    has_attachments: bool = False
    value_word_count: int = 0  # If not 0, each failure compares two strings of this many words.
    directory_depth: int = 0


SHAPES = {
    "small": Shape(20, 100),
    "ci": Shape(1000, 100),
    "million": Shape(2000, 500),
    "history": Shape(20, 500, run_count=100, failure_rate=0.005),
    "one-file": Shape(1, 500_000),
    "tiny-files": Shape(50_000, 2),
    "all-red": Shape(200, 500, failure_rate=1),
    "big-log": Shape(1, 1, failure_rate=1, log_line_count=2_500_000),
    "trx": Shape(40, 5000, format_name="trx"),
    "tunit": Shape(40, 5000, format_name="tunit"),
    "distinct": Shape(100, 500, failure_rate=1, has_distinct_failures=True),
    "deep-traces": Shape(6, 500, failure_rate=1, exception_count=10, project_frame_count=90),
    "missing-attachments": Shape(40, 500, failure_rate=1, has_attachments=True),
    "long-values": Shape(1, 10, failure_rate=1, value_word_count=280),
    "deep-directories": Shape(10, 100, run_count=20, directory_depth=200),
}
FORMAT_SHAPES = {name: Shape(50, 2000, format_name=name) for name in TEST_FORMATS | COVERAGE_FORMATS}
FORMAT_SHAPES["allure"] = Shape(20_000, 1, format_name="allure")


@dataclass(frozen=True)
class Flood:
    """A small gzip file that expands to `unit`, repeated `count` times between `prefix` and `suffix`."""

    file_name: str
    prefix: bytes
    unit: bytes
    count: int
    suffix: bytes = b""


FLOODS = {
    "tap-flood": Flood("points.tap.gz", b"TAP version 13\n", b"ok\n", 80_000_000),
    "json-flood": Flood("ctrf.json.gz", b'{"results":{"tool":{"name":"junit"},"tests":[{"name":"sums",'
                        b'"status":"failed","extra":[', b"1,", 125_000_000, b"1]}]}}"),
    "repetitive-log": Flood("junit.xml.gz", b'<testsuite><testcase name="connects"><failure/><system-out>',
                            b"ERROR the broker is unavailable\n", 10_000_000, b"</system-out></testcase></testsuite>"),
}


@dataclass
class Record:
    class_name: str
    name: str
    seconds: float
    outcome: str = "passed"
    log: str = ""
    exception_type: str = ""
    message: str = ""
    stack_trace: str = ""


class RecordGenerator:
    """Generates the test records of one shape from a seed."""

    def __init__(self, shape: Shape, seed: int) -> None:
        self.shape = shape
        self.random = random.Random(seed)
        self.words = ["".join(self.random.choices(string.ascii_lowercase, k=7)) for _ in range(5000)]

    def generate_log(self, line_count: int) -> str:
        choose = self.random.choice
        return "".join(
            f"2026-05-04T08:{line // 3600 % 60:02}:{line // 60 % 60:02}.{line % 1000:03}Z "
            f"{choose(('INFO', 'DEBUG', 'WARN'))} {choose(NOUNS)}Service {choose(ACTIONS)} "
            f"id={self.random.getrandbits(48):012x} after {self.random.randrange(500)} ms\n"
            for line in range(line_count))

    def add_failure(self, record: Record) -> None:
        # A few causes account for most failures, as in real runs.
        cause = int(self.random.paretovariate(0.5)) % 5000
        record.outcome = "failed"
        record.exception_type, template = EXCEPTIONS[cause % len(EXCEPTIONS)]
        record.message = template.format(number=self.random.randrange(1000, 60_000), noun=NOUNS[cause % len(NOUNS)])
        origin = f"Component{cause}"
        if self.shape.has_distinct_failures:
            record.message = " ".join(self.random.choices(self.words, k=8))
            origin = "".join(self.random.choices(self.words, k=2)).title()
        if self.shape.value_word_count:
            expected = self.random.choices(self.words, k=self.shape.value_word_count)
            actual = [word if self.random.random() > 0.01 else word.upper() for word in expected]
            record.message = f"expected:<{' '.join(expected)}> but was:<{' '.join(actual)}>"
        frames = [f"org.store.domain.{origin}.call{depth}({origin}.java:{30 + 11 * depth})"
                  for depth in range(self.shape.project_frame_count)]
        frames.append(f"{record.class_name}.{record.name}({record.class_name.rpartition('.')[2]}.java:42)")
        section = f"{record.exception_type}: {record.message}\n" + "".join(
            f"\tat {frame}\n" for frame in frames + FRAMEWORK_FRAMES)
        record.stack_trace = "Caused by: ".join([section] * self.shape.exception_count)

    def generate_record(self, file_index: int, test_index: int) -> Record:
        package = NOUNS[file_index % len(NOUNS)].lower()
        class_index = test_index // TESTS_PER_CLASS
        record = Record(
            f"org.store.{package}.{NOUNS[class_index % len(NOUNS)]}{file_index}Part{class_index}Test",
            f"{ACTIONS[test_index % len(ACTIONS)]}{NOUNS[test_index % len(NOUNS)]}ForCase{test_index}",
            round(self.random.lognormvariate(-4, 1.5), 3))
        if self.random.random() < self.shape.failure_rate:
            self.add_failure(record)
        elif self.random.random() < 0.01:
            record.outcome = "skipped"
        if self.shape.has_attachments:
            record.log = f"[[ATTACHMENT|/agent/screenshots/{file_index}-{test_index}/page.png]]\n"
        elif record.outcome == "failed" or self.random.random() < 0.1:
            record.log = self.generate_log(self.shape.log_line_count or self.random.randint(1, 11))
        return record


def format_junit(suite: str, started: datetime, records: list[Record]) -> str:
    counts = Counter(record.outcome for record in records)
    lines = ['<?xml version="1.0" encoding="UTF-8"?>',
             f'<testsuite name="{suite}" tests="{len(records)}" failures="{counts["failed"]}" '
             f'skipped="{counts["skipped"]}" timestamp="{started.isoformat()}" hostname="builder">']
    for record in records:
        children = "<skipped/>" if record.outcome == "skipped" else ""
        if record.outcome == "failed":
            children = (f'<failure type="{record.exception_type}" message={quoteattr(record.message)}>'
                        f"{escape(record.stack_trace)}</failure>")
        if record.log:
            children += f"<system-out><![CDATA[{record.log}]]></system-out>"
        tag = f'  <testcase name="{record.name}" classname="{record.class_name}" time="{record.seconds}"'
        lines.append(f"{tag}>{children}</testcase>" if children else f"{tag}/>")
    return "\n".join([*lines, "</testsuite>\n"])


def format_trx(suite: str, started: datetime, records: list[Record]) -> str:
    outcomes = {"passed": "Passed", "failed": "Failed", "skipped": "NotExecuted"}
    time = started.isoformat() + "Z"
    results, definitions = [], []
    for index, record in enumerate(records):
        test_id = f"00000000-0000-4000-8000-{index:012x}"
        output = f"<StdOut>{record.log}</StdOut>" if record.log else ""
        if record.outcome == "failed":
            output += (f"<ErrorInfo><Message>{escape(record.message)}</Message>"
                       f"<StackTrace>{escape(record.stack_trace)}</StackTrace></ErrorInfo>")
        results.append(f'<UnitTestResult testName="{record.name}" testId="{test_id}" executionId="{test_id}" '
                       f'computerName="builder" startTime="{time}" endTime="{time}" '
                       f'duration="{timedelta(seconds=record.seconds)}" outcome="{outcomes[record.outcome]}">'
                       f"<Output>{output}</Output></UnitTestResult>")
        definitions.append(f'<UnitTest id="{test_id}" name="{record.name}" storage="{suite}.dll">'
                           f'<Execution id="{test_id}"/><TestMethod className="{record.class_name}" '
                           f'name="{record.name}" codeBase="{suite}.dll"/></UnitTest>')
    return "\n".join(['<TestRun xmlns="http://microsoft.com/schemas/VisualStudio/TeamTest/2010">',
                      f'<Times start="{time}" finish="{time}"/><Results>', *results,
                      "</Results><TestDefinitions>", *definitions, "</TestDefinitions></TestRun>\n"])


def format_tunit(suite: str, started: datetime, records: list[Record]) -> str:
    classes: dict[str, list[object]] = {}
    for record in records:
        test: dict[str, object] = {
            "id": f"{record.class_name}.{record.name}", "displayName": record.name, "methodName": record.name,
            "status": record.outcome, "durationMs": record.seconds * 1000, "startTime": started.isoformat() + "Z"}
        if record.outcome == "failed":
            test["exception"] = {"type": record.exception_type, "message": record.message,
                                 "stackTrace": record.stack_trace}
        if record.log:
            test["output"] = record.log
        classes.setdefault(record.class_name, []).append(test)
    groups = [{"namespace": name.rpartition(".")[0], "className": name.rpartition(".")[2], "tests": tests}
              for name, tests in classes.items()]
    summary = {"total": len(records), **Counter(record.outcome for record in records)}
    return json.dumps({"schemaVersion": 1, "assemblyName": suite, "machineName": "builder", "tunitVersion": "1.0.0",
                       "operatingSystem": "Debian 12", "runtimeVersion": ".NET 9.0.8", "summary": summary,
                       "groups": groups}, separators=(",", ":"))


def format_from_template(template: FormatTemplate, suite: str, _started: datetime, records: list[Record]) -> str:
    def escape_text(text: str) -> str:
        return escape(text) if template.extension == "xml" else json.dumps(text)[1:-1]

    passed, failed = (string.Template(template.record.replace("$status", status).replace("$failure", failure))
                      for status, failure in zip(template.statuses, ("", template.failure), strict=True))
    texts = [(failed if record.outcome == "failed" else passed).substitute(
        suite=suite, index=index + 1, class_name=record.class_name, name=record.name, seconds=record.seconds,
        ms=round(record.seconds * 1000), log=escape_text(record.log), type=record.exception_type,
        message=escape_text(record.message), trace=escape_text(record.stack_trace))
        for index, record in enumerate(records)]
    declarations = (string.Template(template.declaration).substitute(suite=suite, index=index + 1, name=record.name)
                    for index, record in enumerate(records))
    document = string.Template(template.document).substitute(
        suite=suite, count=len(records), records=template.separator.join(texts), declarations=",".join(declarations))
    return embed_in_playwright_page(document) if template.extension == "html" else document


def embed_in_playwright_page(report: str) -> str:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("report.json", report)
    return ('<!DOCTYPE html><html><title>Playwright Test Report</title></html><template id="playwrightReportBase64">'
            f"data:application/zip;base64,{base64.b64encode(buffer.getvalue()).decode()}</template>")


FORMATS: dict[str, tuple[str, Callable[[str, datetime, list[Record]], str]]] = {
    "junit": ("TEST-{}.xml", format_junit),
    "trx": ("{}.trx", format_trx),
    "tunit": ("{}.tunit-report.json", format_tunit),
    **{name: ("{}-result." + template.extension, partial(format_from_template, template))
       for name, template in (TEST_FORMATS | COVERAGE_FORMATS).items()},
}


def write_workload(shape: Shape, output_directory: Path, seed: int, scale: float) -> None:
    generator = RecordGenerator(shape, seed)
    file_name, format_file = FORMATS[shape.format_name]
    test_count = max(1, round(shape.tests_per_file * (1 if shape.directory_depth else scale)))
    for run_index in range(shape.run_count):
        directory = output_directory / f"run-{run_index + 1:03}" if shape.run_count > 1 else output_directory
        directory = directory.joinpath(*["sub"] * round(shape.directory_depth * scale))
        directory.mkdir(parents=True, exist_ok=True)
        for file_index in range(shape.file_count):
            suite = f"{NOUNS[file_index % len(NOUNS)]}{file_index}"
            records = [generator.generate_record(file_index, index) for index in range(test_count)]
            text = format_file(suite, FIRST_RUN_START + timedelta(days=run_index), records)
            (directory / file_name.format(suite)).write_text(text, encoding="utf-8")


def write_flood(flood: Flood, output_directory: Path, scale: float) -> None:
    output_directory.mkdir(parents=True, exist_ok=True)
    content = flood.prefix + flood.unit * round(flood.count * scale) + flood.suffix
    (output_directory / flood.file_name).write_bytes(gzip.compress(content))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=[*SHAPES, *FORMAT_SHAPES, *FLOODS])
    parser.add_argument("output_directory", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1,
                        help="multiplies the directory depth, or else the tests per file")
    options = parser.parse_args()
    if options.shape in FLOODS:
        write_flood(FLOODS[options.shape], options.output_directory, options.scale)
    else:
        write_workload((SHAPES | FORMAT_SHAPES)[options.shape], options.output_directory, options.seed, options.scale)


if __name__ == "__main__":
    main()
