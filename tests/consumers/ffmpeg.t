ffmpeg evaluates each exported expression as an audio signal, 1000 times a second. `within BOUND
CURVE OPTION...` prints the curve if any sample is further than BOUND from ease's own value.

  $ within() {
  >   local bound=$1; shift
  >   ffmpeg -nostdin -v error -f lavfi -i "aevalsrc='$(ease export -f ffmpeg "$@")':s=1000:d=4" -f f64le - |
  >     od -An -v -w8 -tf8 | paste - <(ease sample "$@" --fps 1000 --end 4 --no-endpoint -f plain -p 12) |
  >     awk -v bound=$bound -v what="$*" '{ gap = $1 - $2; bad += NF != 2 || gap * gap > (bound + 1e-9) ^ 2 }
  >       END { if (bad || NR != 4000) print what, bad, NR; else print "within" }'
  > }
  $ ease list gd qt css hero | while read curve; do within 0.002 $curve --duration 3; done | uniq -c | xargs
  77 within

Time, range, rounding, jumps on a sample, and more stops than ffmpeg can nest.

  $ {
  >   within 0.002 BounceOut --loop loop --duration 0.3
  >   within 0.002 ElasticIn --loop pingpong --duration 0.7 --delay 0.25
  >   within 0.6 'spring(170, 12)' --from 200 --to -100 --delay 1
  >   within 1 CubicOut --to 300 --round --duration 2
  >   within 0 'steps(100)' --loop loop
  >   within 0.002 'steps(10, jump-both)' --loop pingpong --duration 0.3 --delay 0.1
  >   within 0 '[0:0:H][0.3:1:H]L;1'
  >   within 0.02 '[0:-5:S][0.5:5:H][0.75:0:BackOut][1:1]P;1.5'
  >   within 0 '[0:7]'
  >   within 0 QuadIn --duration 0 --delay 1
  >   within 0.002 'd3:easeElasticOut(period=0.01)' --duration 4
  > } | uniq -c | xargs
  11 within

The manual's recipe moves an overlay: a white pixel is at 300 (1 - (1 - t)³) in each frame.

  $ x=$(ease export CubicOut -f ffmpeg --delay 5 --duration 2 --to 300 --round)
  $ ffmpeg -nostdin -v error -f lavfi -i color=black:s=320x2:r=1:d=9 -f lavfi -i color=white:s=2x2 \
  >   -filter_complex "overlay=x='$x':format=yuv444:shortest=1" -pix_fmt gray -f rawvideo - |
  >   od -An -v -w640 -tu1 | awk '{ for (i = 1; $i < 128; i++); print i - 1 }' | xargs
  0 0 0 0 0 0 263 300 300
