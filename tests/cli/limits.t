Each limit, at its edge and just past it, with memory and time capped.

  $ repeat() { yes "$2" | head -n $1 | tr -d '\n'; }
  $ bytes() { head -c $1 /dev/zero | tr '\0' "$2"; }

Rows out. A table streams, so a long one fits in little memory.

  $ capped 16 ease sample Linear -n 1000000000 | head -2
  t,value
  0,0
  $ capped 16 ease sample Linear -n 1000000001
  ease: the table would be over the limit of 1000000000 rows
  [2]
  $ capped 16 ease sample ElasticIn -n 3000000 -f json | tail -3 | head -1
  {"t":0.999999667,"value":0.99999769},
  $ echo 999999998,1 | capped 16 ease follow Linear --fps 1 | head -1
  frame,t,target,value
  $ echo 1000000000,1 | capped 16 ease follow Linear --fps 1
  ease: the table would be over the limit of 1000000000 rows
  [2]
  $ echo 0,1 | capped 16 ease follow Linear --speed 1e-300
  ease: the table would be over the limit of 1000000000 rows
  [2]

Points in a plot.

  $ capped 256 ease sample Linear -n 1000000 -g | wc -l | awk '{ print ($1 > 1000000) }'
  1
  $ capped 16 ease sample Linear -n 1000001 -g
  ease: the plot would be over the limit of 1000000 points
  [2]
  $ capped 512 ease plot 'steps(900000)' -g | wc -c
  ease: the plot would be over the limit of 1000000 points
  0

Nesting.

  $ capped 16 ease eval "$(repeat 64 'flip(')QuadIn$(repeat 64 ')')" 0.5
  0.25
  $ capped 16 ease eval "$(repeat 65 'flip(')QuadIn$(repeat 65 ')')" 0.5 2>&1 | head -1
  ease: over the limit of 64 levels of nesting

Keys, stops and table points, in all.

  $ repeat 1000000 '[0:1]' | capped 512 ease eval @- 0
  1
  $ repeat 1000001 '[0:1]' | capped 512 ease eval @- 0 2>&1 | head -1
  ease: over the limit of 1000000 keys, stops and table points
  $ echo "linear($(repeat 999999 0,)1)" | capped 512 ease eval @- 1
  1
  $ echo "linear($(repeat 1000000 0,)1)" | capped 512 ease eval @- 1 2>&1 | head -1
  ease: over the limit of 1000000 keys, stops and table points
  $ capped 512 ease eval 'chain(table(QuadIn, 500000), table(QuadIn, 500000))' 1
  1
  $ capped 512 ease eval 'chain(table(QuadIn, 500000), table(QuadIn, 500001))' 1 2>&1 | head -1
  ease: over the limit of 1000000 keys, stops and table points

An ease that overshoots too far to be followed is refused before its samples fill the memory.

  $ capped 16 ease export '[0s:0:cubic-bezier(0.3,1e300,0.5,1)][1s:1]' -f spline
  ease: following the curve within this error bound would pass the limit of 10000000 samples
  [2]
  $ capped 16 ease export 'cubic-bezier(0.3, 1e12, 0.6, 1)' -f spline
  ease: following the curve within this error bound would pass the limit of 10000000 samples
  [2]
  $ capped 16 ease export '[0s:0:cubic-bezier(0.3,1e300,0.5,1)][1s:1]' -f css
  ease: following the curve this closely would pass the limit of 1000000 stops
  [2]

Jumps and corners in a window.

  $ capped 1024 ease check 'steps(1000000)' -f json | jq '.[0].jumps | length'
  1000000
  $ capped 16 ease check 'steps(1000002)'
  ease: this is over the limit of 1000000 jumps and corners in a window
  [2]
  $ capped 16 ease diff Linear 'steps(10)' --loop loop --cycles 1e9
  ease: this is over the limit of 1000000 jumps and corners in a window
  [2]

Evaluations in an analysis.

  $ capped 512 ease check 'd3:easeElasticOut(period=1e-4)' | grep -c values
  1
  $ capped 16 ease check 'd3:easeElasticOut(period=1e-8)'
  ease: this is over the limit of 100000000 evaluations in an analysis
  [2]

Curve text.

  $ { printf Linear; bytes $((64 * 1024 * 1024 - 6)) ' '; } >curve.txt
  $ capped 256 ease eval @curve.txt 1
  1
  $ echo >>curve.txt; capped 16 ease eval @curve.txt 1
  ease: curve.txt is over the limit of 64 MiB
  [2]
  $ yes '' | capped 256 ease eval @- 1
  ease: standard input is over the limit of 64 MiB
  [2]

Rows in.

  $ yes 0,1 | head -n 10000000 | capped 1024 ease follow Linear --fps 1 | tail -1
  1,1,1,1
  $ yes 0,1 | head -n 10000001 | capped 1024 ease follow Linear
  ease: the table is over the limit of 10000000 rows
  [2]
  $ yes 0,1 | capped 256 ease fit
  ease: the table is over the limit of 10000000 rows
  [2]

Bytes in.

  $ { echo 0,1; yes "#$(bytes 65534 x)"; } | head -c 1G | capped 3072 ease follow Linear --fps 1 | tail -1
  1,1,1,1
  $ truncate -s $((1024 * 1024 * 1024 + 1)) huge.csv; capped 16 ease fit huge.csv
  ease: huge.csv is over the limit of 1024 MiB
  [2]
  $ { printf '[{"t":0,"value":1}]'; bytes $((64 * 1024 * 1024 - 19)) ' '; } >table.json
  $ capped 256 ease follow Linear table.json --fps 1 | tail -1
  1,1,1,1
  $ echo >>table.json; capped 256 ease follow Linear table.json
  ease: table.json is over the limit of 64 MiB of JSON
  [2]

The length of a line.

  $ { printf 0,1; bytes $((1024 * 1024 - 3)) ' '; echo; } | capped 64 ease follow Linear --fps 1 | tail -1
  1,1,1,1
  $ { printf 0,1; bytes $((1024 * 1024 - 2)) ' '; echo; } | capped 64 ease follow Linear
  ease: line 1 is over the limit of 1 MiB
  [2]
  $ yes 1 | tr -d '\n' | capped 64 ease eval Linear
  ease: standard input has a word over the limit of 1 MiB
  [2]

An enum's parameters are read again for each entry, and an object's members for each spread.

  $ { echo "val e = LinearEasing; enum class D($(seq -f 'val a%g: Int,' 2000)) {"; seq -f 'A%g(1),' 2000; echo '}'; } >enum.kt
  $ { echo "const e = 'ease-in', b = { a: 1 }, o = {"; seq -f 'k%g: 1, ...b,' 2000; echo '}'; } >spreads.js
  $ for file in enum.kt spreads.js; do ease list @$file; done 2>&1 | grep -c 'over the limit'
  2
