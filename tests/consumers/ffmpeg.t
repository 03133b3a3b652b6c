ffmpeg evaluates each exported expression as an audio signal, 1000 times a second. `within BOUND
CURVE OPTION...` prints the curve if any sample is further than BOUND from ease's own value.

  $ within() {
  >   local bound=$1; shift
  >   ffmpeg -nostdin -v error -f lavfi -i "aevalsrc='$(ease export -f ffmpeg "$@")':s=1000:d=4" -f f64le - |
  >     od -An -v -w8 -tf8 | paste - <(ease sample "$@" --fps 1000 --end 4 --no-endpoint -f plain -p 12) |
  >     awk -v bound=$bound -v what="$*" '{ gap = $1 - $2; bad += NF != 2 || gap * gap > (bound + 1e-9) ^ 2 }
  >       END { if (bad || NR != 4000) print what, bad, NR; else print "within" }'
  > }
  $ ease list gd qt css hero | while read curve; do within 1e-7 $curve --duration 3; done | uniq -c | xargs
  77 within

Time, range, rounding, jumps on a sample, and more stops than ffmpeg can nest.

  $ {
  >   within 0 BounceOut --loop loop --duration 0.3
  >   within 0 ElasticIn --loop pingpong --duration 0.7 --delay 0.25
  >   within 0 'spring(170, 12)' --from 200 --to -100 --delay 1
  >   within 0 CubicOut --to 299 --round --duration 2
  >   within 0 'steps(100)' --loop loop
  >   within 0 'steps(10, jump-both)' --loop pingpong --duration 0.3 --delay 0.1
  >   within 0 'reverse(steps(10))' --loop loop --duration 0.3
  >   within 0 '[0:0:H][0.3:1:H]L;1'
  >   within 0 '[0s:-5:ease][0.5s:5:H][0.75s:0:BackOut][1s:1:step-start][1.5s:3]P' --clamp
  >   within 0 'formula(t == 0.5 ? 3 : t <= 0.25 ? log2(1 + t) : tanh(t))' --loop loop --duration 0.4
  >   within 0 '[0:7]'
  >   within 0 QuadIn --duration 0 --delay 1
  >   within 0 "$(hard-curves | tail -1 | tr -d "'")"
  > } | uniq -c | xargs
  13 within

With a bound it is a polyline.

  $ curve='d3:easeElasticOut(period=0.01)'
  $ ffmpeg -nostdin -v error -f lavfi -i "aevalsrc='$(ease export "$curve" -f ffmpeg --max-error 0.002)':s=1000:d=1" -f f64le - |
  >   od -An -v -w8 -tf8 | paste - <(ease sample "$curve" --fps 1000 --no-endpoint -f plain) | awk '{ bad += ($1 - $2) ^ 2 > 0.002001 ^ 2 } END { print NR, bad }'
  1000 0

After a day of loops, each frame is still on the side of a jump that eval takes.

  $ x=$(ease export '[0:0:H][0.5:1:H]L;0.2' -f ffmpeg --var t+86400)
  $ ffmpeg -nostdin -v error -f lavfi -i "aevalsrc='$x':s=10:d=1000" -f f64le - | od -An -v -w8 -tf8 | awk '{ bad += $1 != (NR + 1) % 2 } END { print NR, bad }'
  10000 0

The manual's recipe moves an overlay: a white pixel is at 300 (1 - (1 - t)³) in each frame.

  $ x=$(ease export CubicOut -f ffmpeg --delay 5 --duration 2 --to 300 --round)
  $ ffmpeg -nostdin -v error -f lavfi -i color=black:s=320x2:r=1:d=9 -f lavfi -i color=white:s=2x2 \
  >   -filter_complex "overlay=x='$x':format=yuv444:shortest=1" -pix_fmt gray -f rawvideo - |
  >   od -An -v -w640 -tu1 | awk '{ for (i = 1; $i < 128; i++); print i - 1 }' | xargs
  0 0 0 0 0 0 263 300 300

Random tracks with random edits of time play in ffmpeg as eval gives them, on every key too.

  $ edit-and-export 2 25 ffmpeg
  21 exports were compared
