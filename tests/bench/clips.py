#!/usr/bin/env python3
"""How well `ease fit` names screen recordings. Usage: clips.py EASE FOLDER [COUNT [SEED]]

Each clip is a random page that Chromium draws and ffmpeg encodes; those that FOLDER has already are kept. An
answer is right if it has the true kind, is within 0.02 of the stylesheet's curve, and within a tenth of its duration.
"""
import collections
import json
import pathlib
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from recordings import bezier

FILM = pathlib.Path(__file__).resolve().parent.parent / "bin/film"
WORDS = "orbit lantern gravel winter copper meadow signal harbour velvet thistle anchor marble".split()
CURVES = [(0.25, 0.1, 0.25, 1), (0.42, 0, 1, 1), (0, 0, 0.58, 1), (0.42, 0, 0.58, 1), (0.4, 0, 0.2, 1), (0.2, 0, 0, 1),
          (0.33, 1, 0.68, 1), (0.34, 1.56, 0.64, 1), (0.22, 1, 0.36, 1), (0.65, 0, 0.35, 1), (0, 0, 1, 1), (0.5, 0.1, 0.3, 0.8)]
CARD = "left: 150px; top: 90px; width: 170px"
SCENES = {  # the kind, where the thing rests, and where it comes from
    "card": ("slide", CARD, "translate: -130px 0"),
    "rise": ("slide", CARD, "translate: 0 90px"),
    "diagonal": ("slide", CARD, "translate: 110px -60px"),
    "drawer": ("slide", "right: 0; top: 0; bottom: 0; width: 190px; border-radius: 0", "translate: 100% 0"),
    "sheet": ("slide", "left: 0; right: 0; bottom: 0; height: 150px", "translate: 0 100%"),
    "toast": ("slide", "left: 140px; top: 20px; width: 170px", "translate: 0 -190px"),
    "zoom": ("scale", CARD, "scale: 0.65"),
    "corner": ("scale", CARD + "; transform-origin: 0 0", "scale: 0.5"),
    "pop": ("scale", CARD, "scale: 0"),
    "fade": ("fade", CARD, "opacity: 0"),
    "drift": ("slide fade", CARD, "opacity: 0; translate: 0 50px"),
    "bloom": ("scale fade", CARD, "opacity: 0; scale: 0.8"),
    "turn": ("none", CARD, "rotate: 70deg"),
    "squash": ("none", CARD, "scale: 1.8 0.5"),
}
H264 = ["-pix_fmt", "yuv420p", "-crf", "23"]
RECORDERS = [("mp4", H264), ("mp4", H264), ("mov", ["-vf", "mpdecimate=hi=64:lo=32", "-fps_mode", "vfr", *H264]),
             ("mp4", ["-vf", "fps=30", *H264]), ("webm", ["-vf", "fps=50", "-crf", "28", "-b:v", "0", "-deadline", "realtime"]),
             ("gif", ["-vf", "fps=25,split[a][b];[a]palettegen[p];[b][p]paletteuse"])]


class Clip(NamedTuple):
    path: pathlib.Path
    kind: str
    curve: tuple[float, float, float, float]
    start: float
    duration: float


def make(folder: pathlib.Path, seed: int, index: int) -> Clip:
    dice = random.Random(f"{seed} {index}")
    scene = list(SCENES)[index % len(SCENES)]
    kind, place, away = SCENES[scene]
    extension, options = dice.choice(RECORDERS)
    clip = Clip(folder / f"{seed}-{index}-{scene}.{extension}", kind, dice.choice(CURVES), dice.uniform(0.25, 0.4),
                dice.choice([0.3, 0.4, 0.5, 0.6]))
    paper, ink, card = dice.choice([("#f4f4f6", "#222", "#fff"), ("#15171a", "#ddd", "#33373d"), ("#fff", "#333", "#cfe0ff")])
    timing = f"{clip.duration}s cubic-bezier{clip.curve} {clip.start}s both"
    end = dice.choice(["from", "from", "to"])
    has_scrim = scene in ("drawer", "sheet", "fade", "zoom") and dice.random() < 0.5
    words = [" ".join(dice.choices(WORDS, k=count)) for count in (3, 45, 2, 6)]
    page = f"""<style>.tick {{ background: {paper}; color: {ink}; font: 14px/1.5 sans-serif }} .tick > * {{ position: absolute }}
        @keyframes move {{ {end} {{ {away} }} }} @keyframes dim {{ {end} {{ opacity: 0 }} }} @keyframes spin {{ to {{ rotate: 1turn }} }}
        @keyframes wander {{ to {{ translate: -70px -25px }} }}</style>
        <div style="inset: 12px"><h3>{words[0]}</h3>{words[1]}</div>
        <div style="inset: 0; background: #0007; animation: dim {timing}" {"" if has_scrim else "hidden"}></div>
        <div style="padding: 14px; border-radius: 10px; background: {card}; box-shadow: 0 4px 14px #0004; {place};
            will-change: transform; animation: move {timing}"><b>{words[2]}</b><br>{words[3]}</div>
        <div style="left: 12px; bottom: 12px; width: 14px; height: 14px; border: 3px solid #888; border-top-color: transparent;
            border-radius: 50%; animation: spin 1s linear infinite" {"" if dice.random() < 0.3 else "hidden"}></div>
        <div style="left: 330px; top: 220px; width: 11px; height: 17px; background: #000; border: 1px solid #fff;
            clip-path: polygon(0 0, 100% 70%, 0 100%); animation: wander 1.4s" {"" if dice.random() < 0.3 else "hidden"}></div>"""
    if not clip.path.exists():
        subprocess.run([FILM, clip.path, "1.35", *options], input=page, text=True, check=True)
    return clip


def judge(ease: str, clip: Clip) -> str:
    answer = subprocess.run([ease, "fit", clip.path, "-f", "json"], capture_output=True, text=True, check=False)
    if answer.returncode:
        return "wrong" if answer.returncode != 1 else "sure" if clip.kind == "none" else "doubted"
    best = json.loads(answer.stdout)[0]
    values = subprocess.check_output([ease, "eval", best["curve"], "--duration", "1", *(str(i / 100) for i in range(101))])
    is_right = (best["measured"]["kind"] in clip.kind and abs(best["duration"] / clip.duration - 1) < 0.1 and
                all(abs(bezier(*clip.curve)(i / 100) - float(value)) <= 0.02 for i, value in enumerate(values.split())))
    if best["close"] or best["poor"]:
        return "right, with a caveat" if is_right else "doubted"
    return "sure" if is_right else "wrong"


def main() -> None:
    ease, folder = sys.argv[1], pathlib.Path(sys.argv[2])
    count, seed = (int(sys.argv[i]) if len(sys.argv) > i else usual for i, usual in ((3, 56), (4, 1)))
    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(2) as pool:
        clips = list(pool.map(lambda index: make(folder, seed, index), range(count)))
        verdicts = list(pool.map(lambda clip: judge(ease, clip), clips))
    for clip, verdict in zip(clips, verdicts, strict=True):
        if verdict in ("doubted", "wrong"):
            print(f"{verdict}: {clip.path.name}, cubic-bezier{clip.curve} for {clip.duration} s")
    print(f"{count} clips:", "; ".join(f"{number} {verdict}" for verdict, number in collections.Counter(verdicts).most_common()))


if __name__ == "__main__":
    main()
