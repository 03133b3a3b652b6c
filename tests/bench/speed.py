#!/usr/bin/env python3
"""Times ease beside its peers, for ease-performance(7). Usage: speed.py BUILD [PART...]

`make bench-peers` prepares the peers. With no PART, all the parts that `main` lists are run.

A ratio is the median and the range of alternating runs, in CPU time and on one
core, so that a busy machine slows both sides alike.
"""
import json
import math
import os
import pathlib
import random
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable

PAIRS = 9
CORES = os.sched_getaffinity(0)
AWK = (
    "BEGIN { pi = atan2(0, -1); for (i = 0; i <= 500000; i++) { t = i / 500000;"
    ' printf "%.9f,%.9f\\n", t, 2 ^ (10 * (t - 1)) * sin(pi * (0.5 + (2 - 2 * t) / 2)) } }'
)

NUMPY = """import sys, numpy
rows = numpy.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
t = numpy.arange(0, rows[-1, 0], 1 / 60)
numpy.savetxt(sys.stdout, numpy.column_stack([t, *(numpy.interp(t, rows[:, 0], y) for y in rows.T[1:])]), "%.9f", ",")"""

# It reports how long the job took by the clock, once Python had started and polars was loaded.
POLARS = """import sys, time, polars
began = time.monotonic()
rows = polars.read_csv(sys.argv[1])
t = (polars.int_range(int(rows["t"][-1] * 60) + 1, eager=True) / 60).alias("t")
later = rows["t"].search_sorted(t, side="right").clip(1, len(rows) - 1)
a, b = rows[later - 1], rows[later]
fraction = (t - a["t"]) / (b["t"] - a["t"])
polars.DataFrame([t, *(a[c] + (b[c] - a[c]) * fraction for c in "xyz")]).write_csv(sys.stdout, float_precision=9)
print(time.monotonic() - began, file=sys.stderr)"""
FILES = pathlib.Path(__file__).resolve().parent.parent / "files"

Command = list[str]


def cpu_seconds(command: Command) -> float:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return float(usage.ru_utime + usage.ru_stime)


def clock_seconds(command: Command) -> tuple[float, str]:
    """Also gives what the command printed on standard error."""
    began = time.monotonic()
    run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=True)
    return time.monotonic() - began, run.stderr


def summary(ratios: Iterable[float]) -> str:
    ordered = sorted(ratios)
    return f"{statistics.median(ordered):.3g}x ({ordered[0]:.3g} to {ordered[-1]:.3g})"


def ratio(slow: Command, fast: Command, pairs: int = PAIRS) -> str:
    return summary(cpu_seconds(slow) / cpu_seconds(fast) for _ in range(pairs))


def show_ratios(baseline: Command, jobs: dict[str, Command]) -> None:
    """The jobs together take about as long as the baseline, so each round runs that only once."""
    rounds = [(cpu_seconds(baseline), [cpu_seconds(job) for job in jobs.values()]) for _ in range(PAIRS)]
    for i, what in enumerate(jobs):
        show(what[:62], summary(slow / fast[i] for slow, fast in rounds))


def median_seconds(command: Command) -> float:
    """A job of over a second is run only three times."""
    first = cpu_seconds(command)
    return statistics.median([first, *(cpu_seconds(command) for _ in range(2 if first > 1 else PAIRS - 1))])


def peak_memory(command: Command) -> str:
    run = subprocess.run(["/usr/bin/time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return f"{int(run.stderr) / 1024:.1f} MiB"


def show(what: str, figure: str) -> None:
    print(f"  {what:<64}{figure}", flush=True)


def show_profile(what: str, command: Command, folder: pathlib.Path) -> None:
    data = str(folder / "perf.data")
    if not shutil.which("perf") or subprocess.run(["perf", "record", "-q", "-F", "10000", "-o", data, *command], stdout=subprocess.DEVNULL, check=False).returncode:
        show(what, "perf cannot be run here")
        return
    report = subprocess.check_output(["perf", "report", "-q", "-i", data, "--stdio", "--sort", "symbol", "--percent-limit", "3"], text=True)
    print(f"  {what}:", ", ".join(f"{words[2]} {words[0]}" for words in map(str.split, report.splitlines()) if words))


def measure_writing(build: pathlib.Path, ease: str, folder: pathlib.Path) -> None:
    baseline = str(build / "peer-printf")
    job = [ease, "sample", "ElasticIn", "--rate", "2", "-n", "5000001"]
    curves = (
        ["ElasticIn", "-p", "3"],
        ["ElasticIn", "-p", "17"],
        ["ElasticIn", "--from", "-500", "--to", "500"],
        ["BounceInOut"],
        ["spring(170, 12)"],
        ["ease-in-out"],
        ["EaseIn(2.5)"],
        ["godot:spring_in"],
        ["SineInOut", "--gamma", "2.2", "--to", "255"],
        ["SineInOut", "--to", "255", "--type", "u8", "-f", "c"],
        ["Linear", "--from", "#f00", "--to", "#00f", "--mix", "oklab", "--hex"],
        ["".join(f"[{i}s:{i * i % 7}]" for i in range(50)), "--interp", "auto"],
        ["ElasticIn", "--show", "velocity"],
        ["formula(1 - exp(-6 * t) * cos(12 * t))"],
        ["[0:0:S][0.3:5:ElasticOut][0.6:2:I][1:0]P;1", "--cycles", "100"],
    )
    formats = (
        ["-f", "lua"],
        ["-f", "rust"],
        ["-f", "c"],
        ["--to", "100", "--round", "--show", "delta"],
        ["--to", "30000", "--type", "i16", "-f", "asm"],
        ["--to", "30000", "--type", "i16", "-f", "bin"],
        ["--type", "float", "-f", "bin"],
    )
    print("Speed against the printf loop, on 5,000,001 rows")
    show_ratios([baseline], {
        "ease": job, "ease, portable path": ["env", "EASE_PORTABLE=1", *job], "C++ to_chars": [str(build / "peer-to-chars")]})
    show("awk, on a tenth of the rows", ratio([baseline, "500000"], [shutil.which("gawk") or "awk", AWK]))
    show_ratios([baseline], {" ".join(["ease", *words]): [ease, "sample", *words, *job[-2:]] for words in curves})
    print("Arrays and steps against the printf loop, on 3,000,001 rows")
    show_ratios([baseline, "3000000"], {" ".join(words): [*job[:-1], "3000001", *words] for words in formats})
    print("Costs")
    show("JSON, against CSV", ratio([*job, "-f", "json"], job))
    show_profile("the profile of ElasticIn", job, folder)
    show_profile("the profile of ease-in-out", [ease, "sample", "ease-in-out", *job[-2:]], folder)
    for rows in ("101", "100000000"):
        for kind in ("csv", "lua"):
            show(f"peak memory at {int(rows):,} rows of {kind}", peak_memory([ease, "sample", "ElasticIn", "-n", rows, "-f", kind]))


def measure_start(build: pathlib.Path, ease: str, _folder: pathlib.Path) -> None:
    def loop(program: str | pathlib.Path) -> Command:
        return ["bash", "-c", 'for ((i = 0; i < 300; i++)); do "$0" eval QuadIn 0.5; done', str(program)]

    print("One eval in a shell loop, as a multiple of the time of /bin/true")
    show("ease", ratio(loop(ease), loop("/bin/true"), 21))
    show("an empty program that loads the same libraries", ratio(loop(build / "peer-empty"), loop("/bin/true"), 21))
    if (build / "pie/ease").exists():
        show("a position-independent build", ratio(loop(build / "pie/ease"), loop("/bin/true"), 21))


def measure_long_curves(_build: pathlib.Path, ease: str, folder: pathlib.Path) -> None:
    print("Reading long curves")
    chance = random.Random(1)
    command = [ease, "sample", f"@{folder / 'curve'}", "--loop", "loop", "--cycles", "765433", "-n"]
    for count in (100_000, 1_000_000):
        points = [(i / (count - 1), chance.random()) for i in range(count)]
        for kind, text in (
            ("stops", "linear(" + ", ".join(f"{y:.6f} {100 * t:.5f}%" for t, y in points) + ")"),
            ("keys", "".join(f"[{t:.7f}:{y:.6f}:S]" for t, y in points)),
            ("auto keys", "".join(f"[{t:.7f}:{y:.6f}:auto]" for t, y in points)),
        ):
            (folder / "curve").write_text(text)
            reading = median_seconds([*command, "1"])
            show(f"{count:,} {kind}", f"{reading:.3f} s, {peak_memory([*command, '1'])}")
    lookup = (median_seconds([*command, "2000000"]) - reading) / 2e6
    show("a lookup among the last of those, at scattered times", f"{lookup * 1e6:.2f} microseconds")


def write_rows(path: pathlib.Path, count: int, rate: int) -> str:
    """A point that wanders in space. Gives the file as a curve."""
    with open(path, "w") as table:
        table.write("t,x,y,z\n")
        for i in range(count):
            t = i / rate
            table.write(f"{t:.4f},{100 * math.sin(t):.6f},{50 * math.cos(2.3 * t) + t / 9:.6f},{20 * math.sin(0.7 * t) * math.cos(5 * t):.6f}\n")
    return f"@{path}"


def check_peer(peer: Command, job: Command) -> None:
    """A peer must give the same numbers as ease, which also has a column of frames and a last row."""
    theirs, ours = ([line.split(",")[-4:] for line in subprocess.run(command, capture_output=True, text=True, check=True).stdout.split() if "t" not in line]
                    for command in (peer, job))
    if len(theirs) < len(ours) - 1 or any(abs(float(a) - float(b)) > 1e-8 for row, own in zip(theirs, ours) for a, b in zip(row, own)):
        sys.exit(f"{peer[0]} gives other numbers than ease")


def measure_resampling(build: pathlib.Path, ease: str, folder: pathlib.Path) -> None:
    path = folder / "long.csv"
    job = [ease, "sample", write_rows(path, 1_000_000, 1000), "--fps", "60"]
    numpy = ["/usr/bin/python3", "-c", NUMPY, str(path)]
    polars = [str(build / "peer-polars/bin/python"), "-c", POLARS, str(path)]
    check_peer(numpy, job)
    check_peer(polars, job)
    print("Reading 1,000,000 rows of t,x,y,z, and writing them at 60 fps")
    show("time and peak memory", f"{median_seconds(job):.3f} s, {peak_memory(job)}")
    show("against numpy", ratio(numpy, job))
    for what, cores, prefix in ((f"on {len(CORES)} cores", CORES, ["env"]), ("with one thread", {min(CORES)}, ["env", "POLARS_MAX_THREADS=1"])):
        os.sched_setaffinity(0, cores)
        pairs = [(clock_seconds([*prefix, *polars]), clock_seconds(job)[0]) for _ in range(PAIRS)]
        show(f"against polars {what}, by the clock", summary(whole / own for (whole, _), own in pairs))
        show("  the same, without Python's start", summary(float(alone) / own for (_, alone), own in pairs))
    show_profile("the profile", job, folder)


def measure_exports(_build: pathlib.Path, ease: str, folder: pathlib.Path) -> None:
    def count_keys(curve: str) -> int:
        return len(json.loads(subprocess.check_output([ease, "export", curve, "-f", "json"]))[0]["keys"])

    print("Exporting")
    short = [write_rows(folder / "short.csv", 6000, 1000), "--interp", "natural"]
    jobs = [
        ("6,000 rows of t,x,y,z as keyframes", [*short, "-f", "keyframes", "--property", "translate: {1}px {2}px {3}px"]),
        ("the same for ffmpeg", [*short, "-f", "ffmpeg"]),
        ("a Lottie position on a curved path as keyframes", [f"@{FILES}/ball.json#Ball/position", "-f", "keyframes"]),
    ]
    for count in (10_000, 100_000):
        jobs.append((f"{count:,} rows of t,x,y,z as the fewest cubic keys", [write_rows(folder / f"{count}.csv", count, 60), "-f", "spline"]))
    for what, words in jobs:
        show(what, f"{median_seconds([ease, 'export', *words]):.3f} s")
    penner = [name for name in subprocess.check_output([ease, "list", "penner"], text=True).split() if ":ease" in name]
    show(f"cubic keys in all of Penner's {len(penner)} curves", str(sum(map(count_keys, penner))))
    for curve, bound in (("easeOutBounce", "0.005"), ("easeOutElastic", "0.0186")):
        show(f"cubic keys in {curve}", str(count_keys(curve)))
        show(f"  as CSS, with --max-error {bound}", clock_seconds([ease, "export", curve, "-v", "--max-error", bound])[1].strip())


def measure_sets(_build: pathlib.Path, ease: str, folder: pathlib.Path) -> None:
    def bezier(i: int) -> list[float]:
        return [0.2, i % 97 / 100, 0.6, 1]

    def rule(i: int) -> str:
        plain = "".join(f".b{i} > .c{j} {{ color: #123; margin: 0 auto; padding: 4px {j}px; display: flex }}\n" for j in range(4))
        return (f"{plain}.a{i} {{ animation: k{i} 1s cubic-bezier{tuple(bezier(i))} }}\n@keyframes k{i} {{ "
                f"from {{ opacity: 0; transform: translateY({i}px) }} 60% {{ opacity: 0.9 }} to {{ opacity: 1; transform: none }} }}\n")

    print("Listing sets of tracks")
    for times in (1, 10):
        count = 1000 * times
        for what, name, text in (
            (f"a sheet of {count:,} curves", "a.ease", "".join(f"c{i} = cubic-bezier{tuple(bezier(i))}\n" for i in range(count))),
            (f"{count:,} design tokens", "a.json", json.dumps({f"c{i}": {"$type": "cubicBezier", "$value": bezier(i)} for i in range(count)})),
            (f"a stylesheet of {2 * times} MB, with {4 * count:,} @keyframes", "a.css", "".join(map(rule, range(4 * count)))),
        ):
            (folder / name).write_text(text)
            show(what, f"{median_seconds([ease, 'list', f'@{folder / name}']):.3f} s")
    (folder / "a.csv").write_text("t" + "".join(f",c{i}" for i in range(240)) +
                                  "".join(f"\n{t}" + "".join(f",{t * i % 89}.5" for i in range(240)) for t in range(1000)))
    table, sheet = f"@{folder / 'a.csv'}", f"@{folder / 'a.ease'}"
    show("a table of 240 columns by 1,000 rows", f"{median_seconds([ease, 'list', table]):.3f} s")
    show("sample on the sheet of 10,000 curves", f"{median_seconds([ease, 'sample', sheet]):.3f} s, {peak_memory([ease, 'sample', sheet])}")


def measure_video(_build: pathlib.Path, ease: str, folder: pathlib.Path) -> None:
    print("fit on 3 s of 1080p at 60 fps")
    video, log, shim = folder / "a.mp4", folder / "ffmpeg.log", folder / "ffmpeg"
    x = subprocess.check_output([ease, "export", "CubicOut", "-f", "ffmpeg", "--delay", "1", "--duration", "0.6", "--from", "200", "--to", "1100"], text=True)
    still = "trim=end_frame=1,loop=179:1,setpts=N/60/TB"
    subprocess.run(["ffmpeg", "-v", "error", "-filter_complex",
                    f"testsrc2=1920x1080:60,{still}[page];testsrc=600x400:60,{still}[card];[page][card]overlay='{x.strip()}':300:format=yuv444",
                    "-r", "60", "-pix_fmt", "yuv420p", video], check=True, stdin=subprocess.DEVNULL)
    # This stands in for ffmpeg on the path, to tell its time from ease's.
    shim.write_text(f'#!/bin/sh\nexec /usr/bin/time -a -o {log} -f "%U %S" {shutil.which("ffmpeg")} "$@"\n')
    shim.chmod(0o755)
    runs = 3
    whole = sum(cpu_seconds(["env", f"PATH={folder}", ease, "fit", str(video)]) for _ in range(runs)) / runs
    decoding = sum(map(float, log.read_text().split())) / runs
    show("ffmpeg's time, and ease's own", f"{decoding:.2f} s, {whole - decoding:.2f} s")
    show("peak memory of either", peak_memory([ease, "fit", str(video)]))


def measure_files(_build: pathlib.Path, ease: str, folder: pathlib.Path) -> None:
    print("Animation files")
    for count in (60, 600):
        keys = [{"t": i, "s": [i * i % 97], "o": {"x": [0.333], "y": [0.1]}, "i": {"x": [0.667], "y": [0.9]}} for i in range(count)]
        layers = [{"ty": 3, "nm": f"layer {i}", "ks": {"o": {"a": 1, "k": keys}}} for i in range(1000)]
        lottie = folder / "a.json"
        lottie.write_text(json.dumps({"v": "5.7.0", "fr": 30, "ip": 0, "op": count, "layers": layers}))
        show(f"list -l, on a Lottie file of {lottie.stat().st_size / 1e6:.0f} MB", f"{median_seconds([ease, 'list', '-l', f'@{lottie}']):.2f} s")
    meshes = 500_000_000
    text = json.dumps({
        "asset": {"version": "2.0"}, "nodes": [{}], "buffers": [{"byteLength": meshes + 32}],
        "bufferViews": [{"buffer": 0, "byteOffset": meshes, "byteLength": 32}],
        "accessors": [{"bufferView": 0, "byteOffset": offset, "componentType": 5126, "count": 2, "type": kind} for offset, kind in ((0, "SCALAR"), (8, "VEC3"))],
        "animations": [{"samplers": [{"input": 0, "output": 1}], "channels": [{"sampler": 0, "target": {"node": 0, "path": "scale"}}]}],
    }).encode().ljust(1024)
    with open(folder / "a.glb", "wb") as glb:
        glb.write(struct.pack("<4sIII4s1024sI4s", b"glTF", 2, 1084 + meshes, 1024, b"JSON", text, meshes + 32, b"BIN"))
        glb.seek(meshes, os.SEEK_CUR)
        glb.write(struct.pack("<8f", *range(8)))
    command = [ease, "sample", f"@{folder / 'a.glb'}"]
    show("one track of a GLB with 500 MB of meshes", f"{median_seconds(command):.3f} s, {peak_memory(command)}")


def measure_commands(_build: pathlib.Path, ease: str, folder: pathlib.Path) -> None:
    print("Commands")
    show("check on the whole catalogue", f"{median_seconds([ease, 'check', '*:*']):.2f} s")
    targets = folder / "targets.csv"
    subprocess.run([ease, "sample", "SineInOut", "--loop", "loop", "-n", "1000000", "--end", "16666", "-o", targets], check=True)
    show("follow on 1,000,000 rows", f"{median_seconds([ease, 'follow', 'CubicOut', str(targets)]):.2f} s")
    began = time.monotonic()
    busy = cpu_seconds([ease, "play", "SineInOut", "--duration", "2"])
    show("play for 2 s at 60 fps", f"{time.monotonic() - began:.4f} s, {busy * 1000:.0f} ms of it busy")


def main() -> None:
    parts: dict[str, Callable[[pathlib.Path, str, pathlib.Path], None]] = {
        "writing": measure_writing, "start": measure_start, "resampling": measure_resampling, "curves": measure_long_curves,
        "sets": measure_sets, "files": measure_files, "video": measure_video, "exports": measure_exports, "commands": measure_commands,
    }
    build = pathlib.Path(sys.argv[1]).resolve()
    os.sched_setaffinity(0, {min(CORES)})
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[2:] or parts:
            parts[name](build, str(build / "ease"), pathlib.Path(folder))


if __name__ == "__main__":
    main()
