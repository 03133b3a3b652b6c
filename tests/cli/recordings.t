These need ffmpeg.

  $ command -v ffmpeg >/dev/null || exit 80

A box slides 200 pixels by t^2, from 0.3 s for 0.5 s. Its name means nothing to ffmpeg.

  $ make() { ffmpeg -v error -f lavfi -i "$1" -c:v ffv1 -f matroska "file:$2" </dev/null; }
  $ make "color=white:300x100:r=60:d=1.1[a];color=navy:40x40:r=60[b];[a][b]overlay=x='20.5+200*pow(clip((t-0.3)/0.5,0,1),2)':y=30:format=yuv444:shortest=1" 'a:%d.csv'
  $ ease fit a:%d.csv -f json | jq -c '.[0] | [([.curve] + .same | index("lol:QuadIn") != null), (.start, .duration | . * 20 | round), .measured.kind, (.to - .from | round)]'
  [true,6,10,"slide",200]
  $ ease fit a:%d.csv --region 290x70+5+15 --start 0.1 | head -1
  Measured a slide of 200 pixels, within 248x48+13+23, in 60 samples from 0.1 s

A picture crosses a larger one, 400 pixels right and 150 down, and is hidden for ten frames on its way.

  $ still=trim=end_frame=1,loop=65:1,setpts=N/60/TB share='pow(clip((t-0.3)/0.5,0,1),2)'
  $ make "color=gray:640x360:r=60:d=1.1[a];testsrc=120x90:r=60,$still[b];[a][b]overlay=x='40.5+400*$share':y='30.5+150*$share':format=yuv444:enable='not(between(n,25,34))'" hidden.mkv
  $ ease fit hidden.mkv -f json | jq -r '.[0] | (.to - .from | round), .measured.doubts[]'
  427
  In 10 frames the thing could not be found. A --region around it may help.

Things that one end does not show: a picture that grows from nothing, a drawer 120 pixels wide that
starts just outside, a toast that starts farther out, and a card that fades in as it rises 40 pixels.

  $ page=color=white:240x160:r=60:d=1.1 kind='.[0] | [.measured.kind, (.duration * 20 | round), (.to - .from | . / 10 | round)]'
  $ make "$page[a];testsrc=120x90:r=60,$still,scale=w='2+118*$share':h='2+88*$share':eval=frame[b];[a][b]overlay=x=120-w/2:y=80-h/2:format=yuv444:enable='gt(t,0.3)'" grow.mkv
  $ ease fit grow.mkv -f json | jq -c '.[0] | [.measured.kind, (.from, .to | . * 10 | round | fabs)]'
  ["scale",0,10]
  $ make "$page[a];testsrc=120x160:r=60,$still[b];[a][b]overlay=x='120*$share-119.5':format=yuv444" drawer.mkv
  $ ease fit drawer.mkv -f json | jq -c "$kind"
  ["slide",10,12]
  $ make "$page[a];testsrc=100x50:r=60,$still[b];[a][b]overlay=x=70:y='200.5-150*$share':format=yuv444" toast.mkv
  $ ease fit toast.mkv -f json | jq -c '.[0] | [.close, (.measured.doubts | any(test("out of sight")))]'
  [true,true]
  $ make "$page[a];testsrc=120x70:r=60,$still,format=yuva444p,fade=in:st=0.3:d=0.5:alpha=1[b];[a][b]overlay=x=60:y='70.5-40*clip((t-0.3)/0.5,0,1)':format=yuv444" card.mkv
  $ ease fit card.mkv -f json | jq -c "($kind), (.[0].measured.doubts | any(test(\"fades as it moves\")))"
  ["slide",10,4]
  true

A fade in too few steps is in doubt, and says what would help.

  $ make "color=white:100x100:r=15:d=1.2,drawbox=20:20:50:50:black:fill,fade=in:st=0.4:d=0.3:c=white" fade.mkv
  $ ease fit fade.mkv -f json | jq -r '.[0] | .measured.kind, .close, .measured.doubts[0]'
  fade
  true
  Only 5 steps of the move can be seen. Record at 60 fps, or slow the animation down.

What cannot be measured is refused.

  $ make smptebars=160x120:d=0.5 still.mkv; ease fit still.mkv 2>&1 | head -1
  ease: nothing moves in this video
  $ make "$page[a];testsrc=100x60:r=60,$still,rotate=a='1.5*$share':ow=120:oh=120:c=white[b];[a][b]overlay=60:20" turn.mkv
  $ ease fit turn.mkv 2>&1 | grep -c 'no slide, scale or fade'
  1
  $ make color=red:32x32:r=100:d=7 long.mkv; ease fit long.mkv
  ease: long.mkv is over the limit of 600 frames
  hint: pick the one move with --start and --end
  [2]
  $ ffmpeg -v error -f lavfi -i sine=d=0.2 sound.m4a </dev/null; ease fit sound.m4a
  ease: sound.m4a has no moving picture; it may be sound alone
  [2]
  $ head -c 5000 a:%d.csv >cut.mkv; ease fit cut.mkv 2>&1 | cut -d';' -f1
  ease: cut.mkv is cut off or damaged
  $ ease fit still.mkv --region 100x100+100+0; ease fit still.mkv --fps 30; PATH=$BUILD ease fit still.mkv 2>&1 | head -1
  ease: --region reaches outside the picture, which is 160x120
  ease: --fps does not apply to a video, whose times are its own
  ease: cannot run ffmpeg: No such file or directory
