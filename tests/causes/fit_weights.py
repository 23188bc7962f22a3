#!/usr/bin/env python3
"""Fit the weights of model/analysis/grouping/symptomscorer.cpp, and score them with each project left out.

usage: fit_weights.py DUMP_SIGNALS DIRECTORY=WEIGHT...

DIRECTORY/causes/PROJECT[-N] holds the results of one run. PROJECT[-N].truth.json lists its failed records in order as
{"records": [{"class": ..., "name": ..., "label": ...}]}, or maps labels to test names as {"causes": {...}}.
WEIGHT is the directory's share of the loss; with 0 it is only scored. Requires NumPy.
"""
import json
import re
import subprocess
import sys
from collections import defaultdict, deque
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

# The prior weight of each signal, in the order of signalRules, followed by the bias.
PRIORS = {
    "quoted signature": 2, "quoted phrase": 2, "mentioned type": 2, "words": 2, "assertion opening": 1,
    "exception opening": 1, "origin": 1, "frames": 1, "target": 2, "difference type": 2,
    "test file": 2, "name terms": 2, "class terms": 1, "name concentration": 5, "class concentration": 3,
    "same test": 2, "same onset": 0.5, "different type": -1, "different origin": -1, "different target": -2,
    "no assertion": 0, "two assertions": 0, "generic error elsewhere": -1, "different literals": -2,
    "boolean value": -1, "unrelated differences": 0, "different origin file": 0, "added token": 0,
    "term similarity": 0, "bias": -4,
}
REGULARIZATION = 0.02
FIXED_SIGNALS = {"different target"}  # Too few labeled pairs have these signals, so they retain their priors.
MAX_PAIRS_PER_CLASS = 1500

# These mirror symptomclusters.cpp.
MERGE_THRESHOLD = 0.37
EDGE_SHARE = 0.25
MAX_SAMPLE_SIZE = 8


@dataclass
class Run:
    project: str
    sizes: Indexes  # The number of records of each symptom.
    label_counts: Floats  # The number of records by symptom and label.
    signals: Floats  # One row per pair of symptoms, with a constant 1 for the bias.


@dataclass
class Samples:
    projects: NDArray[np.str_]
    signals: Floats
    targets: Floats  # The share of a pair's records that have one label.
    weights: Floats


def assign_labels(failures: list[dict[str, Any]], truth: dict[str, Any]) -> list[tuple[int, str]]:
    """Return the symptom index and the label of each labeled failure."""
    if "causes" in truth:
        labels = {name: label for label, names in truth["causes"].items() for name in names}
        return [(each["symptom"], label) for each in failures
                if (label := labels.get(each["name"]) or labels.get(f"{each['class']}.{each['name']}"))]
    symptoms: defaultdict[tuple[str, str], deque[int]] = defaultdict(deque)
    for failure in sorted(failures, key=lambda each: int(each["record"])):
        symptoms[failure["class"], failure["name"]].append(failure["symptom"])
    matched = [(queue.popleft(), record["label"]) for record in truth["records"]
               if (queue := symptoms[record["class"], record["name"]])]
    return [(symptom, label) for symptom, label in matched if label is not None]


def load_run(dump_signals: str, truth_file: Path) -> Run:
    results = truth_file.with_name(truth_file.name.removesuffix(".truth.json"))
    header, _, body = subprocess.check_output([dump_signals, results]).partition(b"\n")
    failures = json.loads(header)
    sizes = np.bincount([failure["symptom"] for failure in failures])
    assignments = assign_labels(failures, json.loads(truth_file.read_text()))
    labels = sorted({label for _, label in assignments})
    label_counts = np.zeros((len(sizes), len(labels)))
    for symptom, label in assignments:
        label_counts[symptom, labels.index(label)] += 1
    signals = np.frombuffer(body, np.float32).reshape(len(sizes) * (len(sizes) - 1) // 2, len(PRIORS) - 1)
    return Run(re.sub(r"-\d+$", "", results.name), sizes, label_counts, np.c_[signals, np.ones(len(signals))])


def sample_pairs(run: Run, run_weight: float) -> Samples:
    """Return a sample of the labeled pairs, weighted so that the loss approximates the run's pairwise F1."""
    totals = run.label_counts.sum(1)
    first, second = np.triu_indices(len(totals), 1)
    record_pairs = totals[first] * totals[second]
    targets = (run.label_counts @ run.label_counts.T)[first, second] / np.maximum(record_pairs, 1)
    weights = np.sqrt(record_pairs)
    weights *= run_weight / max(2 * weights @ targets, 10)
    is_positive = targets > 0
    rates = np.minimum(1, MAX_PAIRS_PER_CLASS / np.where(is_positive, is_positive.sum(), (~is_positive).sum()))
    selected = (np.random.default_rng(0).random(len(rates)) < rates) & (weights > 0)
    return Samples(np.full(selected.sum(), run.project), run.signals[selected], targets[selected],
                   (weights / rates)[selected])


def fit_weights(samples: Samples, initial: Floats, excluded_project: str = "") -> Floats:
    """Minimize the regularized logistic loss by Newton's method."""
    priors = np.array(list(PRIORS.values()))
    penalties = np.array([1e4 if name in FIXED_SIGNALS else REGULARIZATION for name in PRIORS])
    penalties[-1] = 0
    sample_weights = samples.weights * (samples.projects != excluded_project)
    weights = initial.copy()
    for _ in range(20):
        probabilities = 1 / (1 + np.exp(-(samples.signals @ weights)))
        gradient = samples.signals.T @ (sample_weights * (probabilities - samples.targets))
        hessian = samples.signals.T * (sample_weights * probabilities * (1 - probabilities)) @ samples.signals
        step = np.linalg.solve(hessian + np.diag(penalties), gradient + penalties * (weights - priors))
        weights -= step / max(1, np.abs(step).max() / 2)
        if np.abs(step).max() < 0.3:
            break
    return weights


def cluster_symptoms(run: Run, weights: Floats) -> Indexes:
    """Return the cluster of each symptom."""
    count = len(run.sizes)
    first, second = np.triu_indices(count, 1)
    probabilities = 1 / (1 + np.exp(-(run.signals @ weights)))
    matrix = np.zeros((count, count))
    matrix[first, second] = matrix[second, first] = probabilities
    clusters = np.arange(count)
    for edge in np.argsort(-probabilities, kind="stable")[:(probabilities >= MERGE_THRESHOLD).sum()]:
        left, right = clusters[first[edge]], clusters[second[edge]]
        if left == right:
            continue
        rows, columns = (np.flatnonzero(clusters == each)[:MAX_SAMPLE_SIZE] for each in (left, right))
        mean = np.average(matrix[np.ix_(rows, columns)], weights=np.sqrt(np.outer(run.sizes[rows], run.sizes[columns])))
        if mean + EDGE_SHARE * (probabilities[edge] - mean) >= MERGE_THRESHOLD:
            clusters[clusters == right] = left
    return clusters


def score_clusters(run: Run, clusters: Indexes) -> tuple[float, float]:
    """Return the pairwise F1 and precision; NaN where one is undefined."""
    counts = np.zeros_like(run.label_counts)
    np.add.at(counts, clusters, run.label_counts)
    correct, actual, expected = ((each * (each - 1) / 2).sum() for each in (counts, counts.sum(1), counts.sum(0)))
    return 2 * correct / (actual + expected) if expected else np.nan, correct / actual if actual else np.nan


def main(dump_signals: str, arguments: list[str]) -> None:
    runs_by_directory: dict[str, list[Run]] = {}
    parts: list[Samples] = []
    for argument in arguments:
        directory, _, weight = argument.rpartition("=")
        runs = [load_run(dump_signals, file) for file in sorted(Path(directory).glob("causes/*.truth.json"))]
        runs_by_directory[directory] = runs
        parts += [sample_pairs(run, float(weight) / len(runs)) for run in runs]
    samples = Samples(*(np.concatenate(columns) for columns in zip(*(vars(part).values() for part in parts))))
    weights = fit_weights(samples, np.array(list(PRIORS.values())))
    for name, value in zip(PRIORS, weights):
        print(f"{value:5.1f}  {name}")

    weights_without = {project: fit_weights(samples, weights, project) for project in set(samples.projects)}
    print("mean F1, precision: symptoms alone | fitted | project left out")
    for directory, runs in runs_by_directory.items():
        scores = [[score_clusters(run, np.arange(len(run.sizes))),
                   score_clusters(run, cluster_symptoms(run, weights.round(1))),
                   score_clusters(run, cluster_symptoms(run, weights_without.get(run.project, weights)))]
                  for run in runs]
        print(" | ".join(f"{f1:.2f}, {precision:.2f}" for f1, precision in np.nanmean(scores, 0)), directory)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2:])
