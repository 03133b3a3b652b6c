#!/usr/bin/env python3
"""How often `ease fit` names a noisy track rightly, and how fast. Usage: naming.py EASE [TRACKS]

Each track is a seeded draw from the whole catalogue: a 300 px move, up or down, of 0.5 to 1.5 s,
at 60 fps with idle frames at both ends and 0.5 px of Gaussian noise. Half the curves that have a
parameter get a random one. A track is named rightly if its curve's name is in the first row.
"""
import json
import random
import statistics
import subprocess
import sys
import time
from typing import Any

ARGUMENTS = {
    "rate": (1.3, 5.0),
    "period": (0.2, 0.7),
    "overshoot": (0.8, 4.0),
    "exponent": (1.3, 6.0),
    "amplitude": (1.1, 2.0),
}
JUMPS_ONLY = ("Instant", "Hold", "step-start", "step-end", "step0", "step1", "CONSTANT")
INTEGER_DIALECTS = ("fastled:", "lvgl:")


def run(ease: str, *words: str, given: str | None = None) -> str:
    return subprocess.run([ease, *words], input=given, capture_output=True, text=True, check=True).stdout


def is_tried(row: dict[str, Any]) -> bool:
    """Whether it needs no argument, has motion to measure, and is among the curves that a plain `fit` names."""
    needs_arguments = None in row["parameters"].values()
    return not needs_arguments and row["name"] not in JUMPS_ONLY and not row["curve"].startswith(INTEGER_DIALECTS)


def draw_curves(ease: str, chance: random.Random) -> list[str]:
    """The catalogue, less what has no motion to measure, in a random order."""
    curves = []
    for row in json.loads(run(ease, "list", "-f", "json")):
        if not is_tried(row):
            continue
        free = [name for name in row["parameters"] if name in ARGUMENTS]
        if free and chance.random() < 0.5:
            name = chance.choice(free)
            bounds = ARGUMENTS["period" if name == "rate" and "Elastic" in row["name"] else name]
            curves.append(f"{row['curve']}({name}={chance.uniform(*bounds):.2f})")
        else:
            curves.append(row["curve"])
    chance.shuffle(curves)
    return curves


def make_track(ease: str, curve: str, chance: random.Random, rows: int = 0) -> str:
    delay, duration, origin = chance.uniform(0.05, 0.4), chance.uniform(0.5, 1.5), chance.uniform(0, 500)
    lines = run(
        ease, "sample", curve, "--no-header", "--delay", str(delay), "--duration", str(duration),
        "--end", str(delay + duration + chance.uniform(0.05, 0.4)),
        "--from", str(origin), "--to", str(origin + chance.choice((-300, 300))),
        *(("-n", str(rows)) if rows else ("--fps", "60")),
    )
    cells = (line.split(",") for line in lines.split())
    return "".join(f"{row[-2]},{float(row[-1]) + chance.gauss(0, 0.5):.3f}\n" for row in cells)


def name_of(curve: str) -> str:
    return curve.partition("(")[0]


def main() -> None:
    ease = sys.argv[1]
    wanted = int(sys.argv[2]) if len(sys.argv) > 2 else 1000
    chance = random.Random(1)
    curves: list[str] = []
    while len(curves) < wanted:
        curves += draw_curves(ease, chance)
    named = warned = within_noise = 0
    for curve in curves[:wanted]:
        best = json.loads(run(ease, "fit", "-f", "json", given=make_track(ease, curve, chance)))[0]
        if name_of(curve) in map(name_of, [best["curve"], *best["same"]]):
            named += 1
            continue
        gap = json.loads(run(ease, "diff", curve, best["curve"], "-f", "json"))[0]["max"] * 300
        warned += best["close"]
        within_noise += gap <= 0.5
        print(f"  missed {curve}: {best['curve']}, {gap:.2f} px apart, rms {best['rms']:.2f}", file=sys.stderr)
    print(f"Fit, on {wanted} noisy tracks")
    print(f"  named rightly: {named} ({100 * named / wanted:.1f}%)")
    print(f"  of the {wanted - named} others, within 0.5 px of the true curve: {within_noise}; reported as close: {warned}")
    for rows in (100, 100_000):
        seconds = []
        for curve in curves[:10]:
            track = make_track(ease, curve, chance, rows)
            began = time.monotonic()
            run(ease, "fit", given=track)
            seconds.append(time.monotonic() - began)
        print(f"  {rows:,} rows: median {statistics.median(seconds):.2f} s, slowest of ten {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
