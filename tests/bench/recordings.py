#!/usr/bin/env python3
"""How well `ease fit` names recordings as people make them. Usage: recordings.py EASE [COUNT [SEED]]

The truth is computed here, from the published formulas. Each recording is a move of 120 to 600
whole pixels in 0.4 to 1.5 s at 60 fps, with 0.3 to 40 s of idle at each end. A third have one wild
row, and a third have noise of 0.4 px. Then a third as many are cut in mid-move.
"""
import json
import math
import random
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

Curve = Callable[[float], float]
GROSS = 0.02  # of the move


def bounce_out(t: float) -> float:
    for end, top, height in ((1, 0, 0), (2, 1.5, 0.75), (2.5, 2.25, 0.9375), (math.inf, 2.625, 0.984375)):
        if t < end / 2.75:
            break
    return 7.5625 * (t - top / 2.75) ** 2 + height


def back(s: float) -> Curve:
    return lambda t: t * t * ((s + 1) * t - s)


def elastic(period: float) -> Curve:
    return lambda t: math.pow(2, 10 * t - 10) * math.cos(2 * math.pi * (1 - t) / period)


def flip(f: Curve) -> Curve:
    return lambda t: 1 - f(1 - t)


def in_out(f: Curve) -> Curve:
    return lambda t: f(2 * t) / 2 if t < 0.5 else 1 - f(2 - 2 * t) / 2


def bezier(x1: float, y1: float, x2: float, y2: float) -> Curve:
    def along(a: float, b: float, s: float) -> float:
        return 3 * (1 - s) * s * ((1 - s) * a + s * b) + s * s * s

    def value(t: float) -> float:
        s = 0.5
        for halving in range(2, 40):
            s += math.pow(0.5, halving) * (1 if along(x1, x2, s) < t else -1)
        return along(y1, y2, s)

    return value


def truths() -> dict[str, Curve]:
    ins: dict[str, Curve] = {
        "Sine": lambda t: 1 - math.cos(math.pi * t / 2),
        "Quad": lambda t: t**2,
        "Cubic": lambda t: t**3,
        "Quart": lambda t: t**4,
        "Quint": lambda t: t**5,
        "Expo": lambda t: math.pow(2, 10 * t - 10),
        "Circ": lambda t: 1 - math.sqrt(1 - t * t),
        "Back": back(1.70158),
        "Elastic": elastic(0.3),
        "Bounce": flip(bounce_out),
    }
    wide = {"Back": back(1.70158 * 1.525), "Elastic": elastic(0.45)}
    curves = {
        "css:ease": bezier(0.25, 0.1, 0.25, 1),
        "css:ease-in": bezier(0.42, 0, 1, 1),
        "css:ease-out": bezier(0, 0, 0.58, 1),
        "css:ease-in-out": bezier(0.42, 0, 0.58, 1),
    }
    for name, f in ins.items():
        curves[f"penner:easeIn{name}"] = f
        curves[f"penner:easeOut{name}"] = flip(f)
        curves[f"penner:easeInOut{name}"] = in_out(wide.get(name, f))
    return curves


def record(curve: Curve, chance: random.Random, cut: bool) -> str:
    before, after = (0.3 * math.pow(40 / 0.3, chance.random()) for _ in range(2))
    duration, origin = chance.uniform(0.4, 1.5), chance.uniform(0, 800)
    move = chance.choice((-1, 1)) * chance.uniform(120, 600)
    noise = 0.4 if chance.random() < 1 / 3 else 0

    def position(t: float) -> float:
        u = (t - before) / duration
        return origin + move * (0 if u <= 0 else 1 if u >= 1 else curve(u))

    end = before + duration * chance.uniform(0.55, 0.85) if cut else before + duration + after
    rows = [round(position(i / 60) + chance.gauss(0, noise)) for i in range(int(end * 60))]
    if chance.random() < 1 / 3 and not cut:
        anywhere, moving = chance.randrange(len(rows)), int(60 * (before + duration * chance.random()))
        rows[chance.choice((anywhere, moving))] += chance.choice((-1, 1)) * chance.randint(15, 400)
    return "".join(f"{i / 60:.4f},{y}\n" for i, y in enumerate(rows))


def run(ease: str, *words: str, given: str = "") -> Any:
    done = subprocess.run([ease, *words, "-f", "json"], input=given, capture_output=True, text=True, check=True)
    return json.loads(done.stdout)[0]


def judge(ease: str, name: str, table: str, cut: bool) -> str:
    best = run(ease, "fit", given=table)
    if name in [best["curve"], *best["same"]]:
        return "right"
    gross = run(ease, "diff", name, best["curve"], "--duration", "1")["max"] > GROSS
    verdict = "flagged" if best["poor"] or (best["close"] and not cut) else "gross" if gross else "near"
    if verdict != "flagged":
        print(f"  {verdict}: {name} as {best['curve']}, rms {best['rms']:.2f}", file=sys.stderr)
    return verdict


def main() -> None:
    ease = sys.argv[1]
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 340
    chance = random.Random(int(sys.argv[3]) if len(sys.argv) > 3 else 1)
    curves = truths()
    for title, total, cut in (("recordings", count, False), ("recordings cut in mid-move", count // 3, True)):
        names = [list(curves)[i % len(curves)] for i in range(total)]
        tables = [record(curves[name], chance, cut) for name in names]
        with ThreadPoolExecutor(2) as pool:
            verdicts = list(pool.map(judge, [ease] * total, names, tables, [cut] * total))
        print(f"Fit, on {total} {title}")
        print(f"  named rightly: {verdicts.count('right')} ({100 * verdicts.count('right') / total:.1f}%)")
        print(f"  missed, but poor{'' if cut else ' or close'}: {verdicts.count('flagged')}")
        print(f"  missed in silence, by under {GROSS:.0%} of the move: {verdicts.count('near')}; by more: {verdicts.count('gross')}")


if __name__ == "__main__":
    main()
