A falling, rounded track with idle frames, made by awk from the formula of a cubic ease-out.

  $ awk 'BEGIN { print "time,y"; for (i = 0; i <= 90; i++) {
  >   u = (i / 60 - 0.25) / 0.8; u = u < 0 ? 0 : u > 1 ? 1 : u
  >   printf "%.4f,%.0f\n", i / 60, 500 - 300 * (1 - (1 - u) ^ 3) } }' >track.csv
  $ ease fit track.csv -f json -p 2 | jq -c '.[0] | [.curve, .start, .duration, (.from, .to | round)]'
  ["lol:CubicOut",0.25,0.8,500,200]
  $ ease fit track.csv --dialect gsap --top 1 -f json | jq -r '.[].curve'
  gsap:power2.out

A curve with its argument set free is neither a runner-up to the same curve, nor listed beside it.

  $ ease sample easeOutBack --to 300 --delay 0.2 --end 1.5 --round | ease fit -f json | jq -r '.[] | .curve, .same[]' | grep gsap:back.out
  gsap:back.out(overshoot=1.70158)

The last line recreates the track to within its rounding, and the answer never varies.

  $ eval "$(ease fit track.csv | tail -1)" | paste -d, - track.csv |
  >   awk -F, 'NR > 1 && ($2 - $4) ^ 2 < 0.5 { near++ } END { print near }'
  91
  $ cmp <(ease fit track.csv) <(ease fit <track.csv)

Values alone have a pace, or take one second in all.

  $ cut -d, -f2 track.csv | ease fit --fps 60 -f json | jq -r '.[0].curve'
  lol:CubicOut
  $ cut -d, -f2 track.csv | ease fit -f json -p 2 | jq '.[0].duration'
  ease: warning: the values have no times, so they are spread evenly over one second; --fps says how often they were measured
  0.53

A ratio keeps its denominator: 24 frames at 30000/1001 are 0.8008 s.

  $ seq 0 24 | awk '{ print $1 * $1 }' | ease fit --fps 30000/1001 -f json -p 4 | jq -c '.[0] | [.duration, .close, .poor]'
  [0.8008,false,false]

Equal curves share a row, whichever of them has a parameter.

  $ seq 0 40 | awk '{ print $1 ^ 4 }' | ease fit --fps 40 -f json | jq -r '.[0] | .curve, .same[]' | grep -E '^(lol|gd|d3)'
  lol:QuartIn
  gd:EaseIn(rate=4)
  gd:EaseOut(rate=0.25)
  d3:easePolyIn(exponent=4)

Half a minute of idle at each end, and a wild row there or in mid-move, change nothing.

  $ record() { awk -v wild=$1 'BEGIN { for (i = 0; i <= 3600; i++) {
  >   u = (i / 60 - 30) / 0.8; u = u < 0 ? 0 : u > 1 ? 1 : u
  >   printf "%.4f,%.0f\n", i / 60, 150 - 150 * cos(3.14159265 * u) + (i == wild ? 40 : 0) } }'; }
  $ for wild in 0 600 1824; do record $wild | ease fit -f json -p 1 | jq -c '.[0] | [.curve, .start, .poor, .set_aside[].t]'; done
  ease: warning: the row at t = 0 is set aside: its value, 40, is far off its neighbours
  ["gd:SineInOut",30,false,0]
  ease: warning: the row at t = 10 is set aside: its value, 40, is far off its neighbours
  ["gd:SineInOut",30,false,10]
  ease: warning: the row at t = 30.4 is set aside: its value, 190, is far off its neighbours
  ["gd:SineInOut",30,false,30.4]

A recording that stops in mid-move is poor, though a Bezier follows it to half a pixel.

  $ record -1 | head -n 1835 | ease fit | grep ^This
  This is unreliable. The rows seem to be cut in mid-move.

Amid quick motion, a wild row shows only against the curve.

  $ ease sample easeOutElastic --to 300 --fps 30 --end 1.3 --round | awk -F, -v OFS=, 'NR == 6 { $3 += 40 } 1' | ease fit -f json 2>/dev/null |
  >   jq -c '.[0] | [.max < 1, .set_aside[].t]'
  [true,0.133333333]

Commas are decimal in a column such as 0,05; and a C table of INT32_MIN reads back.

  $ printf '%s\n' 0 0,01 0,04 0,09 0,16 0,25 0,36 | ease fit -f json -p 2 2>/dev/null | jq -c '.[0] | [.curve, .to]'
  ["lol:QuadIn",0.36]
  $ ease sample Linear -n 9 --from -2147483648 --to 0 --type i32 -f c | ease fit --fps 8 -f json -p 0 | jq '.[0].from'
  -2147483648

After Effects' text is read at its own rate, in the component that moves.

  $ { printf 'Adobe After Effects 8.0 Keyframe Data\r\n\r\n\tUnits Per Second\t12,5\r\n\r\nTransform\tPosition\r\n\tFrame\tX pixels\tY pixels\t\r\n'
  >   seq 0 10 | awk '{ printf "\t%d\t960\t%d,5\t\r\n", $1 + 25, $1 * $1 }'; printf '\r\nTransform\tScale\r\n\tFrame\tpercent\r\n\t0\t9\r\n\r\nEnd of Keyframe Data\r\n'; } |
  >   ease fit -f json -p 2 | jq -c '.[0] | [.curve, .start, .duration, .to]'
  ease: warning: 'Y pixels' of Transform Position is read; --columns Frame,NAME can also pick 'percent' of Transform Scale
  ["lol:QuadIn",2,0.8,100.5]

What is no easing is said to be none.

  $ ease sample SineInOut --loop pingpong --cycles 5.3 | ease fit | grep -c 'Nothing fits well'
  1
  $ printf '0,1\n1,2\n' | ease fit
  ease: too few rows: a fit needs 6 at different times, and the table has 2
  [2]
  $ ease sample '[0:5]' | ease fit
  ease: the values never change: every row has 5
  [2]

The plot has the data, the fits and the residuals.

  $ ease fit track.csv --plot fit.svg >/dev/null && grep -oE '>(data|residual|lol:CubicOut)<' fit.svg | sort -u
  >data<
  >lol:CubicOut<
  >residual<

A recording that waits, and then breaks off, is in doubt even if a shorter curve fits as well. A
whole table of a curve that ends at speed is not.

  $ ease sample QuadInOut --delay 1 --end 1.5 --to 600 --fps 60 --round | ease fit -f json | jq '.[0].poor'
  true
  $ for curve in QuadIn easeInExpo easeOutExpo; do ease sample $curve -n 100 --to 300 --round | ease fit -f json | jq '.[0].poor'; done | uniq
  false

No curve may move where long idle ends were left out. Here the first half of an OutIn would fit.

  $ ease sample easeOutExpo --delay 5 --duration 0.5 --end 20 --to 500 --fps 60 --round | ease fit --dialect anime --top 40 -f json 2>/dev/null |
  >   jq '[.[] | select(.curve == "anime:outInExpo")] | all(.max < 400)'
  true

A critically damped spring is named so at any speed, though in whole pixels a named curve is nearly as near.

  $ awk 'BEGIN { for (i = 0; i < 90; i++) { u = i < 12 ? 0 : (i - 12) / 6; printf "%.5f,%.0f\n", i / 60, 100 * (1 - (1 + u) * exp(-u)) } }' |
  >   ease fit -f json | jq -r '.[0].curve' | awk -F'[=,]' '{ printf "%s %.2f\n", $1, $4 / 2 / sqrt($2) }'
  spring(stiffness 1.00

The order of the rows makes no difference.

  $ ease sample CubicOut -n 30 --no-header >ordered.csv; sort -r ordered.csv >shuffled.csv
  $ ease fit shuffled.csv | cmp - <(ease fit ordered.csv)

The report leads with the answer, in which a duration is rounded only as far as the rows allow.

  $ ease fit track.csv | head -2
  lol:CubicOut, 800 ms
  This is sure.
  $ ease sample ease-in --duration 0.333 --delay 0.1 --end 0.6 --fps 120 | ease fit | head -3
  ease-in, 333 ms
  cubic-bezier(0.42, 0, 1, 1)
  This is sure.

The plot shows the move, which runs from 30 to 30.8 s, and not the minute around it.

  $ record -1 | ease fit --plot move.gp >/dev/null; tr '[:' '  ' <move.gp | awk '/^set xrange/ { printf "%.1f %.1f\n", $3, $4; exit }'
  29.7 31.1

A row that has no time is an error, unless --partial leaves it out.

  $ { echo t,y; seq 0 10 | awk '{ print $1 / 10 "," $1 * $1 }'; echo ,7; } >gap.csv
  $ ease fit gap.csv 2>/dev/null
  [2]
  $ ease fit gap.csv --partial 2>/dev/null | head -1
  lol:QuadIn, 1000 ms

The last line keeps the rows' own times, even if the move starts before 0.

  $ seq -10 10 | awk '{ print $1 / 10 "," ($1 + 10) ^ 2 }' | ease fit | tail -1 | tee command
  ease sample lol:QuadIn --delay -1 --duration 2 --to 400 --start -1 --end 1 -n 21
  $ eval "$(cat command) -f plain" | sed -n '1p; 11p; 21p' | xargs
  0 100 400
