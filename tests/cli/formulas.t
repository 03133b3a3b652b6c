Derivatives are per second, after the time and value options. 8 (t/2)² has the slope 4t.

  $ ease sample QuadIn -n 3 --show acceleration,value,velocity --duration 2 --from 1 --to 9
  t,acceleration,value,velocity
  0,4,1,0
  1,4,3,4
  2,4,9,8
  $ ease sample '[0s:(0,0)][1s:(3,4)]' Linear -n 1 --show velocity,speed --label a,b --scale -2
  t,a.velocity.x,a.velocity.y,a.speed,b.velocity,b.speed
  0,-6,-8,10,-2,2
  $ ease eval QuadIn 0.5 --from 1,1 --to 4,5 --show speed
  5

At a corner they are those just after, but at the very end those just before.

  $ ease eval '[0s:0][1s:2][2s:0]' -1 0 1 2 2.5 --show velocity | xargs
  0 2 -2 -2 0
  $ ease eval QuadIn 1 1.5 2 --loop pingpong --show velocity | xargs
  -2 -1 0

A limit stands in for 0/0: ease-out leaves at 1/0.58, and t sqrt(t) at 0. What is unbounded is empty.

  $ ease eval ease-out 0 --show velocity; ease eval 'formula(t * sqrt(t))' 0 --show velocity
  1.724137931
  0
  $ for format in csv json; do ease eval CircIn 0.3 --duration 0.3 --show value,velocity,acceleration -f $format --no-header 2>/dev/null ||
  >   ease eval CircIn 1 --show velocity -f json 2>/dev/null | jq -c .samples; done
  0.3,1,,
  [{"t":1,"velocity":null}]
  $ ease sample CircIn -n 2 --show velocity -f plain
  0
  ease: velocity is unbounded at t = 1, which the plain format cannot hold
  hint: csv, tsv and json leave such a cell empty
  [2]
  $ ease plot CircIn --show value,velocity -f svg | grep -cE '>(value|velocity)<'
  ease: warning: where a velocity or an acceleration is unbounded, its line has a gap
  2
  $ for words in '--gamma 2' --clamp '--from #000 --to #fff --mix oklab' '--show speed,speed'; do ease sample QuadIn --show speed $words; done
  ease: --gamma does not apply together with --show speed
  ease: --clamp does not apply together with --show speed
  ease: --mix does not apply together with --show speed
  ease: --show has speed twice
  [2]

SmootherStep peaks at 15/8 in speed and 10/sqrt(3) in acceleration. A bounce turns from 5.5 to -2.75.

  $ ease check SmootherStep --to 180 --duration 0.6 -f json -p 3 | jq -c '.[0] | [.peak_speed, .peak_acceleration, .smooth, .rests, .ends, .max]'
  [{"t":0.3,"size":562.5},{"t":0.127,"size":2886.751},true,true,true,180]
  $ ease check BounceOut --to -2 --duration 4 -f json -p 3 | jq -c '.[0] | [.smooth, .rests, .corners[0], (.corners | length), .min]'
  [false,false,{"t":1.455,"size":4.125},3,-2]
  $ ease check CircInOut 1,0,0,1 ease-in -f json | jq -c '.[] | [.smooth, .peak_speed, .peak_acceleration.size]'
  [true,{"t":0.5,"size":null},null]
  [true,{"t":0.5,"size":null},null]
  [true,{"t":1,"size":1.724137931},null]
  $ ease check '[0s:(0,0)][1s:(3,4):H][2s:(0,0)]' -f json | jq -c '.[0] | del(.curve)'
  {"jumps":[{"t":2,"size":5}],"corners":[{"t":1,"size":5}],"peak_speed":{"t":0,"size":5},"peak_acceleration":{"t":0,"size":0},"continuous":false,"smooth":false,"rests":false}
  $ ease check '[0s:1e6][0.001s:1000000.5][2s:1000003][9s:0]' --interp auto --require smooth,rests >/dev/null

A formula is read as in JavaScript or C#, and a power goes to the right and above a sign.

  $ for text in '-t^2 + 2^3^0' '2 ** -x' 'Mathf.Pow(T, 2f) * Math.PI / tau' 't >= .5 === 1 ? E : 0' 'clamp(4*t, 1, 1.5)'; do ease eval "formula($text)" 0.5; done | xargs
  1.75 0.707106781 0.125 2.718281828 1.5

It has its own jumps, corners and instants, even several in one step; a branch not taken has none.

  $ ease check 'formula(floor(3*t)/3)' 'formula(abs(t - 0.3))' 'formula(t < 0.5 ? t : t > 0.2 ? t : floor(9*t))' -f json -p 6 | jq -c '.[] | [.jumps[].t, .corners[]]'
  [0.333333,0.666667,1]
  [{"t":0.3,"size":2}]
  []
  $ ease eval 'formula(t <= 0.3 ? 1 : t == 0.5 ? 7 : x === 1 ? 3 : 2)' 0.3 0.4 0.5 1 | xargs
  1 2 7 3
  $ ease check 'formula(floor(10000*t))' -f json | jq '.[0].jumps | length'
  10000
  $ ease check 'formula(t * sin(4000*pi*t))' -f json -p 4 | jq '.[0].max'
  0.9996

  $ for text in 'sqrt(t - 0.5)' 't +* 2' '2t' 'sine(t)' 'pow(t)' 'floor(1e9*t)' "$(printf '(%.0s' {1..65})" "$(printf 't+%.0s' {1..5000})1"; do
  >   ease eval "formula($text)" 1 2>&1 | head -1; done
  ease: the formula has no finite value at t = 0
  ease: expected a number, t, a function or '(', not '*'
  ease: expected an operator or ')', not 't'
  ease: a formula has nothing named 'sine'
  ease: expected an operator or ',', not ')'
  ease: the formula is over the limit of jumps and corners, which it reaches by t = 0.0009765625
  ease: over the limit of 64 levels of nesting
  ease: over the limit of 10000 nodes in a formula

A path is the Beziers and lines that it draws. At a vertical line the later point counts.

  $ ease diff 'M0,0 C0.4,0 0.2,1 1,1' 0.4,0,0.2,1 --max-error 0 >/dev/null
  $ ease diff QuadInOut "path('m0 0q.25 0 .5.5t.5.5')" 'M0,0 C0.16666666666666666,0 0.3333333333333333,0.16666666666666666 .5,.5 S0.8333333333333334,1 1,1' --max-error 1e-14 >/dev/null
  $ ease eval 'path("M0 0 .25 1 h.25 v1 L1 3 V5")' 0.125 0.4 0.5 0.75 1 | xargs
  0.5 1 2 2.5 5
  $ for text in 'M0,0 L.6,1 .5,0 1,1' 'M0,0 C2,0 -1,1 1,1' 'M0,0 L100,100' 'M0,0 L1,1 Z' 'path(L1,1)' path; do ease eval "$text" 0 2>&1 | head -1; done
  ease: x goes backwards here, so the path would have two values at one time
  ease: x goes backwards here, so the path would have two values at one time
  ease: a path must run from x = 0 to x = 1, but this one runs from 0 to 100
  ease: after its one M, a path has only L, H, V, C, S, Q and T
  ease: expected path data that begins with M and a point, not 'L1'
  ease: path needs something in parentheses
