A name that is spelt like an engine's curve is refused if the project has given it a meaning of its
own. `names` lists the tracks of its input, with a ! after each refused one.

  $ names() { cat >"$1"; ease list "@$1" -f json | jq -r '.[] | .name + if .refused then "!" else "" end' | paste -sd' '; }

An import from a path is the project's own, and so is a renamed one. A key, a type, a value that is
no part of the easing, and a function that makes a Bezier do no harm.

  $ names a.ts <<'END'
  > import { easeIn, circIn as circOut } from "motion";
  > import { easeOut, ease, Transition, done, cubicBezier } from "./curves";
  > import * as Easing from "@/tokens";
  > export const a = { duration: 1, ease: easeIn, onComplete: done } as Transition;
  > export const b = { duration: 1, ease: easeOut };
  > export const c = { duration: 1, ease: circOut };
  > export const d = Easing.ease;
  > export const e = cubicBezier(0.2, 0, 0, 1);
  > export const f = { ...b };
  > END
  a b! c! d! e f!
  $ ease eval @a.ts#b 0.5
  ease: a.ts: cannot read 'b': line 5: 'easeOut' is this project's own, and may not be an engine's curve of that name; ease does not follow imports or calls
  [2]

In Kotlin, a package that is not the platform's is the project's. A function of the file's own hides
Material's, unless the call has arguments that it cannot take.

  $ names a.kt <<'END'
  > import androidx.compose.animation.core.EaseIn
  > import com.example.motion.EaseOut
  > import com.example.Scheme
  > val a = tween<Float>(300, easing = EaseIn)
  > val b = tween<Float>(300, easing = EaseOut)
  > fun <T> fastSpatialSpec(): TweenSpec<T> = tween(900, easing = LinearEasing)
  > val c = fastSpatialSpec()
  > val d = Scheme.slowSpatialSpec()
  > fun <T> tween(): TweenSpec<T> = tween(100, easing = LinearEasing)
  > END
  a b! fastSpatialSpec c! d! tween

A component declares no curve, but it is not read as pasted code either.

  $ component() { printf 'import { easeOut } from "%s";\nshow(<motion.div transition={{ ease: easeOut }} />);\n' "$1" >b.jsx; }
  $ component ../curves; ease eval @b.jsx 0.5
  ease: b.jsx: 'easeOut' is this project's own, and may not be an engine's curve of that name; ease does not follow imports or calls
  [2]

A Sass variable that is named as an easing is refused if its value is in another module or a map.

  $ names a.scss <<'END'
  > @use "tokens" as t;
  > $ease-a: cubic-bezier(0.4, 0, 1, 1);
  > $ease-b: t.$soft;
  > $easing-c: map.get($all, soft);
  > $easing-d: pick(soft);
  > $gap: t.$wide;
  > END
  ease-a ease-b! easing-c! easing-d!

A bounce among durations may be a duration too.

  $ printf 'import SwiftUI\nenum Motion { static let fadeDuration = 0.2; static let cardBounce = 0.25 }\n' >a.swift
  $ ease list -l @a.swift | awk '$1 == "refused" { print $2 }'
  cardBounce:
