A CSS curve is exported as itself, and what has an exact form gets it.

  $ ease export css:ease-in
  ease-in
  $ ease export 0.4,0,0.2,1
  cubic-bezier(0.4, 0, 0.2, 1)
  $ ease export '[0:0][0.25:0.5:H][0.5:1]'
  linear(0, .5, .5 50%, 1 50%, 1)
  $ ease export hero:O -f timeline --to 5 --duration 2 --loop pingpong
  [0:0:O][1:5:L]P;2
  $ ease export CubicIn -f bezier
  cubic-bezier(0.3333, 0, 0.6667, 0)

Bounce and elastic fit in 150 bytes. awk measures the error on its own reading of the stops.

  $ worst() {
  >   ease sample $1 -n 20001 --no-header | awk -F, -v stops="$2" 'BEGIN {
  >     gsub(/linear\(|\)|%/, "", stops); n = split(stops, stop, ", ")
  >     for (i = 1; i <= n; i++) { placed[i] = split(stop[i], part, " ") > 1; y[i] = part[1]; x[i] = part[2] / 100 }
  >     x[1] = 0; x[n] = 1; placed[n] = last = k = 1
  >     for (i = 2; i <= n; i++) if (placed[i]) {
  >       for (j = last + 1; j < i; j++) x[j] = x[last] + (x[i] - x[last]) * (j - last) / (i - last)
  >       last = i } }
  >     { while (k < n - 1 && x[k + 1] <= $1) k++
  >       gap = y[k] + (y[k + 1] - y[k]) * ($1 - x[k]) / (x[k + 1] - x[k]) - $2
  >       if (gap * gap > worst) worst = gap * gap }
  >     END { print sqrt(worst) }'
  > }
  $ for job in 'easeOutBounce 0.005' 'easeOutElastic 0.0186'; do
  >   set -- $job; line=$(ease export $1 --max-error $2)
  >   jq -cn "[${#line} <= 150, $(worst $1 "$line") <= $2]"
  > done
  [true,true]
  [true,true]

The error that -v gives is in the curve's own values, whatever --to is.

  $ line=$(ease export BackOut -f timeline --to 300 -v 2>said)
  $ ease diff '[0:0:BackOut][1:300]' "$line" -f json | jq ".[0].max / 300 - $(sed 's/.*error \([^,]*\),.*/\1/' said) | fabs < 1e-8"
  true

A bound that cannot be met prints nothing; a Bezier only warns, unless a bound was asked for.

  $ ease export BounceOut -f bezier --max-error 0.01
  ease: the best bezier found has an error of 0.14637, at t = 0.363636, which is over the bound of 0.01
  [1]
  $ ease export BounceOut -f bezier 2>&1 | cut -c1-13
  ease: warning
  cubic-bezier(
  $ ease export '[0:(0,0)][1:(1,1)]'
  ease: the css format holds one number, so needs a scalar curve, but this is a vector of 2
  hint: -f spline, -f keyframes and the languages take vectors and colours; a file's track has components such as '@FILE#TRACK.x'
  [2]
  $ ease export QuadIn --to 5
  ease: --to does not apply to the css format
  hint: these formats take it: ffmpeg, timeline, keyframes, spline, json, unity, tres, godot-animation, c, js, python, lua, rust, csharp, gdscript, glsl, hlsl, swift, kotlin, dart
  [2]
  $ for to in 1e308 1e-20; do ease export BackOut -f ffmpeg --to $to --max-error 1e18; done
  ease: the values are too large, or too close together, to export
  ease: the values are too large, or too close together, to export
  [2]

A colour in @keyframes is hex if that is exact, and otherwise rgb(): 0.3 of 255 is 76.5.

  $ ease export '[0:0][1:0.3]' --from '#000' --to '#fff' -f keyframes | grep -o 'color: [^;]*'
  color: #000000
  color: rgb(76.5 76.5 76.5)

A field for Unity may not have the name of a type that it uses.

  $ ease export QuadIn QuadOut --label keyframe,soft -f unity 2>/dev/null | cut -d ' ' -f 5
  KeyframeEase
  Soft

A curve with huge slopes is measured against its true range, so its keyframes are few.

  $ test "$(ease export '[0s:0:hermite(0,1e308)][1s:1]' -f keyframes --property 'left: {}px' | wc -l)" -lt 20
