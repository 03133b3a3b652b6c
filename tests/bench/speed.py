#!/usr/bin/env python3
"""Times ease beside its peers and against its own targets. Usage: speed.py BUILD

A ratio is the median and the range of alternating pairs of runs, in CPU time and
on one core, so that a busy machine slows both sides alike.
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

PAIRS = 9
ROWS = ["-n", "5000001"]
AWK = (
    "BEGIN { pi = atan2(0, -1); for (i = 0; i <= 5000000; i++) { t = i / 5000000;"
    ' printf "%.9f,%.9f\\n", t, 2 ^ (10 * (t - 1)) * sin(pi * (0.5 + (2 - 2 * t) / 2)) } }'
)

NUMPY = """import sys, numpy
rows = numpy.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
t = numpy.arange(0, rows[-1, 0], 1 / 60)
numpy.savetxt(sys.stdout, numpy.column_stack([t, *(numpy.interp(t, rows[:, 0], y) for y in rows.T[1:])]), "%.9f", ",")"""
FILES = pathlib.Path(__file__).resolve().parent.parent / "files"

Command = list[str]


def cpu_seconds(command: Command) -> float:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return float(usage.ru_utime + usage.ru_stime)


def ratio(slow: Command, fast: Command, pairs: int = PAIRS) -> str:
    ratios = [cpu_seconds(slow) / cpu_seconds(fast) for _ in range(pairs)]
    return f"{statistics.median(ratios):.3g}x ({min(ratios):.3g} to {max(ratios):.3g})"


def median_seconds(command: Command) -> float:
    return statistics.median(cpu_seconds(command) for _ in range(PAIRS))


def peak_memory(command: Command) -> str:
    run = subprocess.run(["/usr/bin/time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return f"{int(run.stderr) / 1024:.1f} MiB"


def show(what: str, figure: str) -> None:
    print(f"  {what:<64}{figure}", flush=True)


def compare_with_peers(build: pathlib.Path, ease: str) -> None:
    baseline = [str(build / "peer-printf")]
    job = [ease, "sample", "ElasticIn", "--rate", "2", *ROWS]
    print("Speed against the printf loop, on 5,000,001 rows")
    show("awk", ratio(baseline, [shutil.which("gawk") or "awk", AWK], 3))
    show("C++ to_chars", ratio(baseline, [str(build / "peer-to-chars")]))
    show("ease", ratio(baseline, job))
    show("ease, portable path", ratio(baseline, ["env", "EASE_PORTABLE=1", *job]))
    for words in (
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
    ):
        show(" ".join(["ease", *words])[:62], ratio(baseline, [ease, "sample", *words, *ROWS]))
    print("Arrays and steps against the printf loop, on 3,000,001 rows")
    for words in (
        ["-f", "lua"],
        ["-f", "rust"],
        ["-f", "c"],
        ["--to", "100", "--round", "--show", "delta"],
        ["--to", "30000", "--type", "i16", "-f", "asm"],
        ["--to", "30000", "--type", "i16", "-f", "bin"],
        ["--type", "float", "-f", "bin"],
    ):
        table = [ease, "sample", "ElasticIn", "--rate", "2", "-n", "3000001", *words]
        show(" ".join(words), ratio([*baseline, "3000000"], table))
    print("Costs")
    show("JSON, against CSV", ratio([*job, "-f", "json"], job, 11))


def measure_start_and_memory(ease: str) -> None:
    def loop(program: str) -> Command:
        return ["bash", "-c", 'for ((i = 0; i < 300; i++)); do "$0" eval QuadIn 0.5; done', program]

    show("one eval in a shell loop, against /bin/true", ratio(loop(ease), loop("/bin/true"), 31))
    for rows in ("101", "100000000"):
        for kind in ("csv", "lua"):
            show(f"peak memory at {int(rows):,} rows of {kind}", peak_memory([ease, "sample", "ElasticIn", "-n", rows, "-f", kind]))


def measure_long_curves(ease: str, folder: pathlib.Path) -> None:
    print("Long curves: reading one, and then each of 2,000,000 lookups at scattered times")
    chance = random.Random(1)
    for count in (100_000, 1_000_000):
        points = [(i / (count - 1), chance.random()) for i in range(count)]
        for kind, text in (
            ("keys", "".join(f"[{t:.7f}:{y:.6f}:S]" for t, y in points)),
            ("auto keys", "".join(f"[{t:.7f}:{y:.6f}:auto]" for t, y in points)),
            ("stops", "linear(" + ", ".join(f"{y:.6f} {100 * t:.5f}%" for t, y in points) + ")"),
        ):
            (folder / "curve").write_text(text)
            command = [ease, "sample", f"@{folder / 'curve'}", "--loop", "loop", "--cycles", "765433", "-n"]
            reading = median_seconds([*command, "1"])
            lookup = (median_seconds([*command, "2000000"]) - reading) / 2e6
            show(f"{count:,} {kind}", f"{reading:.3f} s, {lookup * 1e9:.0f} ns, {peak_memory([*command, '1'])}")


def write_rows(path: pathlib.Path, count: int, rate: int) -> str:
    """A point that wanders in space. Gives the file as a curve."""
    with open(path, "w") as table:
        table.write("t,x,y,z\n")
        for i in range(count):
            t = i / rate
            table.write(f"{t:.4f},{100 * math.sin(t):.6f},{50 * math.cos(2.3 * t) + t / 9:.6f},{20 * math.sin(0.7 * t) * math.cos(5 * t):.6f}\n")
    return f"@{path}"


def measure_jobs(build: pathlib.Path, ease: str, folder: pathlib.Path) -> None:
    long_job = [ease, "sample", write_rows(folder / "long.csv", 1_000_000, 1000), "--fps", "60"]
    print("Reading 1,000,000 rows of t,x,y,z, and writing them at 60 fps")
    show("against numpy", ratio(["/usr/bin/python3", "-c", NUMPY, str(folder / "long.csv")], long_job))
    show("time and peak memory", f"{median_seconds(long_job):.3f} s, {peak_memory(long_job)}")

    print("Against the printf loop, on 3,000,001 rows")
    short = [write_rows(folder / "short.csv", 6000, 1000), "--interp", "natural"]
    subprocess.run([ease, "sample", "BackOut", "--to", "300", "--delay", "0.2", "--end", "1.5", "-n", "100", "--round",
                    "-o", folder / "moves.csv"], check=True)
    for what, words in (
        ("6,000 rows of t,x,y,z as keyframes", ["export", *short, "-f", "keyframes", "--property", "translate: {1}px {2}px {3}px"]),
        ("the same as ffmpeg", ["export", *short, "-f", "ffmpeg"]),
        ("a Lottie position on a curved path as keyframes", ["export", f"@{FILES}/ball.json#Ball/position", "-f", "keyframes"]),
        ("fit on 100 rows", ["fit", str(folder / "moves.csv")]),
    ):
        show(what, f"{ratio([str(build / 'peer-printf'), '3000000'], [ease, *words])}, {median_seconds([ease, *words]):.3f} s")

    print("The fewest cubic keys")
    for count in (10_000, 100_000):
        baked = write_rows(folder / "baked.csv", count, 60)
        show(f"{count:,} rows of t,x,y,z", f"{cpu_seconds([ease, 'export', baked, '-f', 'spline']):.2f} s")


def measure_sets(ease: str, folder: pathlib.Path) -> None:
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
            (f"a table of {240 * times:,} columns by 1,000 rows", "a.csv",
             "t" + "".join(f",c{i}" for i in range(240 * times)) +
             "".join(f"\n{t}" + "".join(f",{t * i % 89}.5" for i in range(240 * times)) for t in range(1000))),
        ):
            (folder / name).write_text(text)
            show(what, f"{median_seconds([ease, 'list', f'@{folder / name}']):.3f} s")


def measure_video(ease: str, folder: pathlib.Path) -> None:
    print("fit on 3 s of 1080p at 60 fps")
    video, log, shim = folder / "a.mp4", folder / "ffmpeg.log", folder / "ffmpeg"
    x = subprocess.check_output([ease, "export", "CubicOut", "-f", "ffmpeg", "--delay", "1", "--duration", "0.6", "--from", "200", "--to", "1100"], text=True)
    still = "trim=end_frame=1,loop=179:1,setpts=N/60/TB"
    subprocess.run(["ffmpeg", "-v", "error", "-filter_complex",
                    f"testsrc2=1920x1080:60,{still}[page];testsrc=600x400:60,{still}[card];[page][card]overlay='{x.strip()}':300:format=yuv444",
                    "-r", "60", "-pix_fmt", "yuv420p", video], check=True, stdin=subprocess.DEVNULL)
    # This stands in for ffmpeg on the path, to tell its share from ease's.
    shim.write_text(f'#!/bin/sh\nexec /usr/bin/time -a -o {log} -f "%U %S" {shutil.which("ffmpeg")} "$@"\n')
    shim.chmod(0o755)
    whole = sum(cpu_seconds(["env", f"PATH={folder}", ease, "fit", str(video)]) for _ in range(PAIRS)) / PAIRS
    decoding = sum(map(float, log.read_text().split())) / PAIRS
    show("ffmpeg's time, and ease's own", f"{decoding:.2f} s, {whole - decoding:.2f} s")
    show("peak memory of either", peak_memory([ease, "fit", str(video)]))


def measure_files(ease: str, folder: pathlib.Path) -> None:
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


def measure_commands(ease: str, folder: pathlib.Path) -> None:
    print("Commands")
    show("check on the whole catalogue", f"{median_seconds([ease, 'check', '*:*']):.2f} s")
    targets = folder / "targets.csv"
    subprocess.run([ease, "sample", "SineInOut", "--loop", "loop", "-n", "1000000", "--end", "16666", "-o", targets], check=True)
    show("follow on 1,000,000 rows", f"{median_seconds([ease, 'follow', 'CubicOut', str(targets)]):.2f} s")
    names = subprocess.run([ease, "list"], capture_output=True, text=True, check=True).stdout.split()
    names = [name for name in names if not name.startswith(("fastled:", "lvgl:"))]  # staircases, of up to 65,536 steps
    shapes = json.loads(subprocess.check_output([ease, "check", *names, "-f", "json"]))
    easings = [name for name, shape in zip(names, shapes) if shape["ends"]]  # a Bezier runs from 0 to 1
    for target, curves in (("css", names), ("ffmpeg", names), ("timeline", names), ("bezier", easings)):
        slowest = max(cpu_seconds([ease, "export", name, "-f", target]) for name in curves)
        show(f"export -f {target}, the slowest of the catalogue", f"{slowest:.3f} s")
    began = time.monotonic()
    busy = cpu_seconds([ease, "play", "SineInOut", "--duration", "2"])
    show("play for 2 s at 60 fps", f"{time.monotonic() - began:.4f} s, {busy * 1000:.0f} ms of it busy")


def main() -> None:
    build = pathlib.Path(sys.argv[1]).resolve()
    ease = str(build / "ease")
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    compare_with_peers(build, ease)
    measure_start_and_memory(ease)
    with tempfile.TemporaryDirectory() as folder:
        measure_long_curves(ease, pathlib.Path(folder))
        measure_jobs(build, ease, pathlib.Path(folder))
        measure_sets(ease, pathlib.Path(folder))
        measure_video(ease, pathlib.Path(folder))
        measure_files(ease, pathlib.Path(folder))
        measure_commands(ease, pathlib.Path(folder))


if __name__ == "__main__":
    main()
