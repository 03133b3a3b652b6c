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

Values alone need a pace.

  $ cut -d, -f2 track.csv | ease fit --fps 60 -f json | jq -r '.[0].curve'
  lol:CubicOut
  $ cut -d, -f2 track.csv | ease fit
  ease: the table has values but no column of times
  hint: say how often they were measured with --fps
  [2]

What is no easing is said to be none.

  $ ease sample SineInOut --loop pingpong --cycles 5.3 | ease fit | grep Nothing
  Nothing fits well: even the best leaves more than noise unexplained.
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
