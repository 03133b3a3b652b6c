Geometry Dash's ExponentialIn leaves 0 by a jump of 2^-10. Bevy's has none.

  $ ease check gd:ExponentialIn bevy:ExponentialIn --require continuous -p 10
  gd:ExponentialIn
    values    start 0, midpoint 0.03125, end 1, min 0, max 1
    jumps     +0.0009765625 at 0
    peaks     speed 6.9314718056 at 1, acceleration 48.0453013918 at 1
    yes       ends, monotonic, bounded, convex
    no        continuous, centered, symmetric, concave, sigmoid, smooth, rests
  
  bevy:ExponentialIn
    values    start 0, midpoint 0.0303030303, end 1, min 0, max 1
    peaks     speed 6.9382474379 at 1, acceleration 48.0922664958 at 1
    yes       ends, continuous, monotonic, bounded, convex, smooth
    no        centered, symmetric, concave, sigmoid, rests
  ease: gd:ExponentialIn fails continuous
  [1]

A jump narrower than any grid is found, and a vertical tangent is not one.

  $ ease check '[0:0:H][0.5:1:H][0.500000001:0:H][1:0]' -f json | jq -c '.[0].jumps'
  [{"t":0.5,"size":1},{"t":0.500000001,"size":-1}]
  $ ease check CircIn 'cubic-bezier(1,0,0,1)' 'EaseOut(20)' --require continuous,monotonic >/dev/null
  $ ease check '[0:1e308:H][1:-1e308]'
  ease: the curve is not finite, or too large, at or beside t = 0
  [2]

The properties hold to 1e-9, on both sides. A small jump gets the places to show it.

  $ ease check '[0:0][1:1.00000001]' '[0:-0.00000001][1:1]' '[0:0][1:1.0000000001]' -f json | jq -c 'map([.ends, .bounded])'
  [[false,false],[false,false],[true,true]]
  $ ease check easeOutElastic -p 2 | grep jumps
    jumps     -0.0005 at 1

Back's lowest value is -4s³/27(s+1)² with s = 1.70158.

  $ ease check easeInBack -f json | jq -c '.[0] | [.min, .bounded, .monotonic]'
  [-0.100004071,false,false]

t - t² peaks at 1/4, and its mean square is 1/30.

  $ ease diff Linear QuadIn -f json -p 6 | jq -c .
  [{"a":"gd:Linear","b":"lol:QuadIn","max":0.25,"t":0.5,"rms":0.182574}]
  $ ease diff Linear QuadIn --max-error 0.25 >/dev/null
  $ ease diff Linear QuadIn --max-error 0.2499 >/dev/null
  ease: lol:QuadIn is 0.25 away at t = 0.5, which is over --max-error 0.2499
  [1]
  $ ease diff 'steps(2)' '[0:0:H][0.5:0.5:H][1:1]' -f json | jq '.[0].max'
  0
  $ ease diff '[0:(0,0)][1:(1,1)]' '[0:(0,0)][1:(1,4)]' -f json | jq '.[0].max'
  3
  $ ease diff '[0:(0,0)]' '[0:(1,7)]' -f json | jq '.[0].rms'
  5
  $ ease diff '[0:1]' '[0:4]' --end 1e308 -f json | jq '.[0].rms'
  3
  $ ease diff Linear '[0:#fff]'
  ease: cannot compare a number with a colour
  [2]

The engines' own tables put these gaps at 0.168 and 0.543.

  $ ease diff d3:easeElasticInOut easeInOutElastic -f json -p 3 | jq '.[0].max'
  0.168
  $ ease diff '*:ElasticOutIn' -f json -p 3 | jq -c '.[] | [.a, .b, .max]'
  ["qt:OutInElastic(amplitude=1, period=0.3)","godot:elastic_out_in",0.543]
  ["qt:OutInElastic(amplitude=1, period=0.3)","anime:outInElastic(amplitude=1, period=0.3)",0.543]

info gives the parameters, what is corrected or inferred, and the other engines.

  $ ease info ElasticIn | grep -v ^Shape
  gd:ElasticIn(rate=2)
  
  Engine      Geometry Dash, number 5
  Formula     In = 2^(10 t - 10) cos(2 pi (1 - t) / rate), but 0 at 0
  Parameters  rate = 2 (default 2), the length of one wave
  Length      not stated, once
  Source      the Geometry Dash "Easings" page (unversioned)
  Note        At the default rate only half a wave fits in; most other engines
              use a period of 0.3. According to the game's modding library,
              Geode, the triggers for enter effects and area effects read this
              curve from a table of 101 points; table(CURVE) gives those values.
              According to Geode, the game treats a rate of 0 or less as 2.
  
  In other engines                                    largest gap  at t
  lol:ElasticIn                                       0.740097     0.88
  bevy:ElasticIn                                      0.757256     0.882
  penner:easeInElastic                                0.757256     0.882
  qt:InElastic(amplitude=1, period=0.3)               0.757256     0.882
  janet:in-elastic                                    0.757256     0.882
  d3:easeElasticIn(amplitude=1, period=0.3)           0.756828     0.882
  gsap:elastic.in(amplitude=1, period=0.3)            0.757256     0.882
  godot:elastic_in                                    0.757256     0.882
  cocos:elasticEaseIn(period=0.3)                     0.757256     0.882
  flutter:elasticIn                                   0.56643      0.856
  android:EaseInElastic                               0.757256     0.882
  anime:inElastic(amplitude=1, period=0.3)            0.757256     0.882
  dotween:InElastic(amplitude=1.70158, period=0)      0.718451     0.83
  blender:ELASTIC_EASE_IN(amplitude=0.8, period=4.1)  1.020094     0.927
  osu:InElastic                                       0.757198     0.882
  $ ease info EaseIn -f json | jq -r '.notes[]' | grep -c literal
  1
  $ ease info lol:BounceOut -f json | jq -r '.notes[]' | grep -ci inferred
  1
  $ ease info '[0:0:I][1:1]P;2' -f json | jq -c '[.curve, .duration, .loop, .others]'
  ["[0:0:I][1:1:L]P;2",2,"pingpong",[]]

`info` lists a timeline's keys, and names a Bezier that is within 0.002 of a curve of the catalogue.
CSS defines ease-out as (0, 0, 0.58, 1), and (1/3, 0, 2/3, 1/3) is exactly t^2.

  $ ease info '[0s:0:cubic-bezier(0,0,0.581,1)][1s:2:cubic-bezier(0.3333,0,0.6667,0.3333)][2s:3:cubic-bezier(0,0,0.7,1)][3s:0]' | grep -A3 ^Keys | tr -s ' '
  Keys [0s:0:css:cubic-bezier(0, 0, 0.581, 1)] /* css:ease-out */
   [1s:2:css:cubic-bezier(0.3333, 0, 0.6667, 0.3333)] /* gd:EaseIn(rate=2) */
   [2s:3:css:cubic-bezier(0, 0, 0.7, 1)]
   [3s:0]

It lists the other names of a spring by its physics. Several engines default to 100, 10 and a mass of 1.

  $ ease info 'spring(stiffness=200, damping=20, mass=2)' -f json | jq -c .same
  ["motion:spring","anime:spring"]

`check` refuses a property that a vector cannot have, and writes one JSON array for several curves.

  $ ease check '[0:(0,0)][1:(1,2)]' --require convex
  ease: --require convex needs a scalar curve, but this is a vector of 2
  [2]
  $ ease check QuadIn '[0:(0,0)][1:(3,4)]' --require continuous -f json | jq -c 'map([.convex, .peak_speed.size])'
  [[true,2],[null,5]]

The work on each curve is freed before the next, so many curves need little memory.

  $ for i in $(seq 1000); do echo "c$i = cubic-bezier(0.$i,0,0.2,1)"; done >many.ease
  $ capped 58 ease check @many.ease -f json | jq length
  1000
