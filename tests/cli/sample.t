Tables of values. The expected numbers follow from t² (QuadIn) and t (Linear).

  $ ease sample QuadIn -n 5
  t,value
  0,0
  0.25,0.0625
  0.5,0.25
  0.75,0.5625
  1,1
  $ ease sample QuadIn | sed -n '2p; 52p; 102,$p'
  0,0
  0.5,0.25
  1,1

Geometry Dash's ElasticIn at rate 2 is 2^(10(t-1)) cos(pi(1-t)), but 0 at 0.

  $ ease sample ElasticIn --rate 2 -n 1001 --no-header | awk -F, 'NR > 1 {
  >   gap = $2 - 2 ^ (10 * ($1 - 1)) * cos(atan2(0, -1) * (1 - $1)); bad += gap * gap > 4e-19 }
  >   END { print NR, bad }'
  1001 0

Grids.

  $ ease sample Linear -n 1 --start 0.25
  t,value
  0.25,0.25
  $ ease sample Linear -n 4 --no-endpoint -f plain | xargs
  0 0.25 0.5 0.75
  $ ease sample Linear --fps 2.5
  frame,t,value
  0,0,0
  1,0.4,0.4
  2,0.8,0.8
  3,1.2,1
  $ ease sample Linear --fps 30000/1001 --end 1001ms | tail -1
  30,1.001,1
  $ ease sample Linear --fps 4 --no-endpoint -f plain | xargs
  0 0.25 0.5 0.75
  $ ease sample Linear --step 400ms -f tsv | xargs
  t value 0 0 0.4 0.4 0.8 0.8 1.2 1
  $ ease sample QuadIn -n 3 --fps 10
  frame,t,value
  0,0,0
  1,0.1,0.25
  2,0.2,1
  $ ease sample Linear --step 0.1 --end 1000 | tail -1
  1000,1

Delay, duration, loops and the window.

  $ ease sample Linear --delay 1 --duration 2 --step 0.5 -f plain | xargs
  0 0 0 0.25 0.5 0.75 1
  $ ease sample Linear --loop loop --cycles 2 --step 0.5 -f plain | xargs
  0 0.5 0 0.5 0
  $ ease sample Linear --loop pingpong --start -1 --step 0.5 -f plain | xargs
  1 0.5 0 0.5 1 0.5 0
  $ ease sample Linear --duration 0 --start -1 --end 1 -n 3 -f plain | xargs
  0 1 1

Values are clamped, raised to gamma, mapped, scaled and rounded, in that order.

  $ ease eval 'linear(-1, 2)' 0 0.5 1 --clamp --gamma 2 --from 10 --to 20 --scale 3 --round | xargs
  30 38 60
  $ ease eval 'linear(-1, 1)' 0.25 --gamma 2
  -0.25
  $ ease eval Linear 0 1 --from -0.5 --to 2.5 --round | xargs
  -1 3
  $ ease eval Linear 0 1 --from 0.1 --to 1e16 -p 17
  0.10000000000000001
  10000000000000000
  $ ease eval Linear 0.5 --from 1 --to '(3,5,7)'
  2 3 4

Numbers have no exponent and no negative zero, and a tie goes to the even digit.

  $ ease eval Linear 1 --to 1e22
  10000000000000000000000
  $ ease eval Linear 1 --to -1e-12
  0
  $ ease eval Linear 0.125 0.375 -p 2 | xargs
  0.12 0.38
  $ ease sample Linear -n 2 --to 1e-5 -p 3 -f plain
  0
  0
  ease: warning: the values change, but at --precision 3 they all print alike
  $ ease sample Linear -n 2 --to 1e308 --scale 10 -f plain
  0
  ease: the value at t = 1 is not finite
  [2]

Columns and formats.

  $ ease sample QuadIn QuadIn '[0:(0,1)][1:(2,3)]' 'cubic-bezier(0,0,1,1)' -n 1
  t,lol:QuadIn,lol:QuadIn#2,timeline.x,timeline.y,"css:cubic-bezier(0, 0, 1, 1)"
  0,0,0,0,1,0
  $ ease sample Linear -n 1 --to 1,2,3,4,5
  t,v1,v2,v3,v4,v5
  0,0,0,0,0,0
  $ ease sample Linear QuadIn -n 1 --label '=1+1,say "hi"'
  t,'=1+1,"say ""hi"""
  0,0,0
  $ ease sample Linear QuadIn -n 1 --label '=1+1,say "hi"' --fps 1 -f json | jq -c .
  {"curves":["gd:Linear","lol:QuadIn"],"samples":[{"frame":0,"t":0,"=1+1":0,"say \"hi\"":0}]}
  $ ease sample QuadIn -n 3 -f json
  {"curves":["lol:QuadIn"],"samples":[
  {"t":0,"value":0},
  {"t":0.5,"value":0.25},
  {"t":1,"value":1}
  ]}
  $ for extension in csv tsv json txt gp h dat; do
  >   ease sample Linear -n 2 -o out.$extension && sed -n '1s/\t/ /; 1p' out.$extension
  > done
  t,value
  t value
  {"curves":["gd:Linear"],"samples":[
  0
  $rows << EOD
  /* ease sample gd:Linear --samples 2 --format c */
  t,value

The portable path prints the same bytes as the vector one.

  $ for words in '*:* -n 301' 'ElasticIn -n 70001 -p 17' 'spring --to 1e7 -n 9999 -p 3 -f json' \
  >   'BounceOut --from -9,0 --to 9,1e-7 --fps 7777 -f tsv' 'ease -n 5000 -p 0 --to 99999'; do
  >   (set -f; cmp <(ease sample $words) <(EASE_PORTABLE=1 ease sample $words)) && echo same
  > done | xargs
  same same same same same

Colours mix with premultiplied alpha: a transparent end lends no hue.

  $ ease eval Linear 0.5 --from '#ff000000' --to '#0000ff' --mix linear
  0 0 1 0.5

A frame counts as at the end if it is a thousandth of a frame early, but not a hundredth.

  $ for duration in 1.0005 1.01; do ease sample Linear --fps 1 --duration $duration -f plain | wc -l; done | xargs
  2 3

Past sixteen warnings, one more says so.

  $ ease sample $(seq -f 'EaseIn(%g)' 21 40) -n 1 2>&1 >/dev/null | tail -n +17
  ease: warning: there are more warnings, which are not shown

A loop holds its first value through a delay. A label that a spreadsheet would run stays text.

  $ ease eval Linear 0.25 1.25 --loop loop --delay 1 | xargs
  0 0.25
  $ ease sample Linear Linear Linear -n 1 --label +a,-b,@c | head -1
  t,'+a,'-b,'@c
