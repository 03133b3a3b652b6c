These need ffmpeg.

  $ command -v ffmpeg >/dev/null || exit 80

A box slides 200 pixels by t^2, from 0.3 s for 0.5 s. Its name means nothing to ffmpeg.

  $ make() { ffmpeg -v error -f lavfi -i "$1" -c:v ffv1 -f matroska "file:$2" </dev/null; }
  $ make "color=white:300x100:r=60:d=1.1[a];color=navy:40x40:r=60[b];[a][b]overlay=x='20.5+200*pow(clip((t-0.3)/0.5,0,1),2)':y=30:format=yuv444:shortest=1" 'a:%d.csv'
  $ ease fit a:%d.csv -f json | jq -c '.[0] | [([.curve] + .same | index("lol:QuadIn") != null), (.start, .duration | . * 20 | round), .measured.kind, (.to - .from | round)]'
  [true,6,10,"slide",200]
  $ ease fit a:%d.csv --region 290x70+5+15 --start 0.1 | grep ^Measured
  Measured a slide of 200 pixels, within 248x48+13+23, in 60 samples from 0.1 s

A picture crosses a larger one, 400 pixels right and 150 down, and is hidden for ten frames on its way.

  $ still=trim=end_frame=1,loop=65:1,setpts=N/60/TB share='pow(clip((t-0.3)/0.5,0,1),2)'
  $ make "color=gray:640x360:r=60:d=1.1[a];testsrc=120x90:r=60,$still[b];[a][b]overlay=x='40.5+400*$share':y='30.5+150*$share':format=yuv444:enable='not(between(n,25,34))'" hidden.mkv
  $ ease fit hidden.mkv -f json | jq -r '.[0] | (.to - .from | round), .measured.doubts[]'
  427
  In 10 frames the object could not be found. A --region around it may help.

Objects that one end does not show: a picture that grows from nothing, a drawer 120 pixels wide that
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
  Only 5 steps of the move can be seen. Slow the animation down, if you can.

Only a recording that is slower than the display is told to record at 60 fps, and only a dithered
GIF is told about dither.

  $ advice() { ease fit "$@" 2>&1 | tr '\n' ' ' | grep -oiE 'This is [a-z]+\.|at 60 fps|dithered|ease can measure' | paste -sd' '; }
  $ make "color=white:100x100:r=60:d=0.8,drawbox=20:20:50:50:black:fill,fade=in:st=0.4:d=0.08:c=white" quick.mkv
  $ ffmpeg -v error -i toast.mkv -vf 'fps=25,eq=brightness=-0.2' dithered.gif </dev/null
  $ ffmpeg -v error -i toast.mkv -vf 'fps=25,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none' plain.gif </dev/null
  $ for clip in fade.mkv quick.mkv dithered.gif plain.gif; do advice $clip; done
  This is unreliable. at 60 fps
  This is unreliable.
  This is unreliable. dithered
  This is unreliable. at 60 fps

Dither counts even if it is in neither the first frame nor the last.

  $ ffmpeg -v error -i toast.mkv -vf "fps=25,drawbox=c=white:t=fill:enable='gt(t,1)',eq=brightness=-0.2:enable='between(t,0.3,0.9)'" amid.gif </dev/null
  $ advice amid.gif | grep -c dithered
  1

The answer comes first, and CSS's curves win where others fit as well. This is ease-out, whose
handles are (0, 0, 0.58, 1). awk finds its values by bisection, and ffmpeg places a box at each.

  $ places() { awk -v far=$1 'BEGIN { printf "20.5"; for (n = 1; n <= 18; n++) { s = 0
  >   for (step = 0.5; step > 1e-9; step /= 2) { u = s + step; if (3 * (1 - u) * u * u * 0.58 + u ^ 3 <= n / 18) s = u }
  >   y = far * (3 * (1 - s) * s * s + s ^ 3); printf "+%f*gt(t,%f)", y - before, (17.5 + n) / 60; before = y } }'; }
  $ box() { make "color=white:300x100:r=60:d=$1[a];color=navy:40x40:r=60[b];[a][b]overlay=x='$2':y=30:format=yuv444:shortest=1" $3; }
  $ box 1 "$(places 80)" modal.mkv; ease fit modal.mkv | head -3
  ease-out, 300 ms
  cubic-bezier(0, 0, 0.58, 1)
  This is sure.

Over 30 pixels other curves fit just as well, so being CSS's is not enough to be sure.

  $ box 1 "$(places 30)" short.mkv; ease fit short.mkv -f json | jq -r '.[0] | .curve, .confidence'
  css:ease-out
  likely

Of several moves the first is fitted, and the others are listed. --start picks a later one.

  $ box 3 "20.5+200*$share-150*clip((t-1.3)/0.4,0,1)+100*clip((t-2.2)/0.3,0,1)" three.mkv
  $ ease fit three.mkv -f json | jq -c '.[0] | [(.start, .duration, .measured.later_moves[][]) * 10 | round]'
  [3,5,13,17,22,25]
  $ ease fit three.mkv --start 1 | grep -A1 -E '^linear|first of'
  linear, 400 ms
  This is sure.
  --
  This is the first of 2 moves. The rest run from 2.2 to 2.5 s. To fit one of
  those, give a --start in the pause before it.

A move that is undone after a rest of only 0.1 s is a move of its own. With no rest it is refused for that.

  $ box 1.5 "20.5+200*$share-200*clip((t-0.9)/0.2,0,1)" undone.mkv
  $ ease fit undone.mkv -f json | jq -c '.[0] | [(.start, .duration, .measured.later_moves[][]) * 10 | round]'
  [3,5,9,11]
  $ box 1.5 "20.5+200*clip((t-0.3)/0.3,0,1)-200*clip((t-0.6)/0.3,0,1)" back.mkv; ease fit back.mkv 2>&1 | sed -n 's/.*can measure: //p'
  it ends as it began, with no rest on the way

A move that is drawn 30 or 15 times a second and recorded at 60 fps has its true curve and duration,
though it starts at speed. Only such a recording is told of repeated frames.

  $ for rate in 60 30 15; do
  >   box 1.5 "220.5-200*pow(1-clip((floor(t*$rate+0.1)/$rate-0.4)/0.8,0,1),2)" drawn$rate.mkv
  >   ease fit drawn$rate.mkv --dialect penner | grep -E ' ms$|^This is|^Repeated'
  > done
  penner:easeOutQuad, 800 ms
  This is sure.
  penner:easeOutQuad, 800 ms
  This is sure.
  Repeated frames were left out: the picture changes about 30 times a second.
  penner:easeOutQuad, 800 ms
  This is sure.
  Repeated frames were left out: the picture changes about 15 times a second.

A lone edge slides, even if it is blurred on its way, and so matches its sharp end better when shrunk.

  $ make "color=white:240x60:r=60:d=1.1,format=gray,geq='30+200*clip(0.5+(200-160*${share/t/T}-X)/(1+7*between(T,0.31,0.79)),0,1)'" edge.mkv
  $ ease fit edge.mkv -f json | jq -c "$kind"
  ["slide",10,16]

A variable-rate recorder saves no frame in a rest, and the first move is whole all the same.

  $ ffmpeg -v error -i three.mkv -vf mpdecimate=hi=64:lo=32 -fps_mode vfr -c:v ffv1 sparse.mkv </dev/null
  $ ease fit sparse.mkv -f json | jq -c '.[0] | [.poor, ((.start, .duration, .measured.later_moves[].end) * 10 | round)]'
  [false,3,5,17,25]

A drawer is sure if it is seen to set out from the border. Its start is a guess if the first frames
hide it, or if it enters at speed, as this one does because it starts 60 pixels farther out.

  $ ease fit drawer.mkv --dialect lol -f json | jq -r '.[0].confidence'
  sure
  $ drawer() { make "$page[a];testsrc=120x160:r=60,$still[b];[a][b]overlay=format=yuv444:$1" $2; ease fit $2 --dialect lol -f json | jq -r '.[0].measured.doubts[]'; }
  $ drawer "x='120*$share-119.5':enable='gt(t,0.52)'" late.mkv
  The object is not seen near one end of its move, which is guessed to be just outside the picture.
  $ drawer "x='0.5-180*pow(1-clip((t-0.3)/0.7,0,1),2)'" far.mkv
  The object crosses the border of the picture at speed, and is guessed to go no farther out.

At an even speed, a drawer that starts 40 pixels out looks like a quicker one that starts at the
border. Only a shadow tells them apart, since a drawer that waits at the border casts it into the
picture. The truth is 500 ms each time; the columns are the hidden distance and the shadow's depth.

  $ for case in '40 0' '0 0' '40 30' '0 30'; do set -- $case
  >   past="(X+0.5+$1-(160+$1)*clip((T-0.3)/0.5,0,1))"
  >   make "color=white:200x48:r=60:d=1.1,format=gray,geq='lerp(240-$2*exp(-abs($past)/6),70,clip(0.5-$past,0,1))'" "even-$1-$2.mkv"
  >   ease fit "even-$1-$2.mkv" --dialect css -f json | jq -r '.[0] | "'"$case"' \(.duration * 10 | round * 100) \(.confidence)"'
  > done
  40 0 400 likely
  0 0 500 likely
  40 30 400 likely
  0 30 500 sure

HDR is undone, so that a linear fade is still linear, but such a fade is never sure.

  $ make "color=white:100x100:r=60:d=1.1,format=gbrp,drawbox=20:20:50:50:0x303030:fill,fade=in:st=0.3:d=0.5:c=white" even.mkv
  $ for transfer in smpte2084 arib-std-b67; do
  >   ffmpeg -v error -i even.mkv -vf "format=gbrp,zscale=tin=iec61966-2-1:pin=bt709:t=$transfer:p=bt2020:m=bt2020nc:r=tv:npl=203,format=yuv420p10le" \
  >     -color_trc $transfer -colorspace bt2020nc -color_primaries bt2020 -c:v ffv1 $transfer.mkv </dev/null
  >   ease fit $transfer.mkv -f json | jq -c '.[0] | [.curve, (.duration * 20 | round), .confidence, (.measured.doubts | any(test("HDR")))]'
  > done
  ["css:linear",10,"likely",true]
  ["css:linear",10,"likely",true]

A frame that repeats the time of the one before is dropped, even in mid-move.

  $ ffmpeg -v error -i file:a:%d.csv -vf "setpts='if(eq(N,35),PREV_INPTS,PTS)'" -fps_mode passthrough -c:v libvpx -b:v 2M -pix_fmt yuv420p twice.webm </dev/null
  $ ease fit twice.webm --dialect penner -f json | jq -c '.[0] | [.curve, .poor, .set_aside]'
  ["penner:easeInQuad",false,[]]

What cannot be measured is refused.

  $ make smptebars=160x120:d=0.5 still.mkv; ease fit still.mkv 2>&1 | head -1
  ease: nothing moves in this video
  $ make "$page[a];testsrc=100x60:r=60,$still,rotate=a='1.5*$share':ow=120:oh=120:c=white[b];[a][b]overlay=60:20" turn.mkv
  $ ease fit turn.mkv 2>&1 | grep -c 'not a slide, scale or fade'
  1
  $ make "color=white:120x120:r=60:d=1.1,geq='255-150*between(mod(Y,60),10,50)*between(X,10,110)*clip((T-0.3-0.12*gte(Y,60))/0.4,0,1)':128:128" staggered.mkv
  $ ease fit staggered.mkv 2>&1 | grep -c 'not a slide, scale or fade'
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
  ease: --fps does not apply to a video, which has its own times
  ease: cannot run ffmpeg: No such file or directory

A file that is missing is not taken for a table.

  $ ease fit missing.mp4 --start 1
  ease: cannot read 'missing.mp4': No such file or directory
  [2]

An ffmpeg that cannot start is not the file's fault.

  $ mkdir bin; printf '#!/bin/sh\necho libavcodec.so: no such file >&2; exit 127\n' >bin/ffmpeg; chmod +x bin/ffmpeg
  $ PATH=$PWD/bin:$PATH ease fit still.mkv
  ease: ffmpeg cannot start: libavcodec.so: no such file
  [3]
