ease names the motion of pages that Chromium has drawn, through H.264 and GIF. `named` gives the kind,
and whether the first row is within 0.02 of the stylesheet's curve and a tenth of its duration.

  $ page() {
  >   echo "<style>.tick { background: #f3f3f5; font: 14px sans-serif } @keyframes a { from { $1 } }</style><p>$(seq -s ' word' 90)</p>"
  >   echo "<div style='position: absolute; $2; padding: 12px; background: #fff; box-shadow: 0 2px 9px #0005; will-change: transform;"
  >   echo "animation: a 0.5s $3 0.3s both'><b>Saved</b><p>Three files were moved to the archive</div>"
  > }
  $ named() {
  >   ease fit $1 -f json | jq -r '.[0] | .curve, .measured.kind, (.duration / 0.5 - 1 | fabs < 0.1)' >answer
  >   echo $(tail -2 answer) $(ease diff "$(head -1 answer)" "$2" --max-error 0.02 >/dev/null && echo right)
  > }
  $ card='left: 170px; top: 90px; width: 160px'
  $ page 'translate: -150px 40px' "$card" ease | film slide.mp4 1.2 -vf fps=25 -pix_fmt yuv420p; named slide.mp4 ease
  slide true right
  $ page 'translate: -100% 0' 'inset: 0 auto 0 0; width: 180px' ease-in-out | film drawer.gif 1.2 -vf 'fps=50,split[a][b];[a]palettegen[p];[b][p]paletteuse'
  $ named drawer.gif ease-in-out
  slide true right
  $ page 'scale: 0.6' "$card" ease-out | film zoom.mov 1.2 -vf mpdecimate=hi=64:lo=32 -fps_mode vfr; named zoom.mov ease-out
  scale true right
  $ page 'opacity: 0' "$card" ease-in | film fade.mkv 1.2 -c:v ffv1; named fade.mkv ease-in
  fade true right

A recorder that drops the faint last steps, and too few frames for a free Bezier, each give a doubt.

  $ page 'scale: 0.6' "$card" ease-out | film cut.mov 1.2 -vf mpdecimate -fps_mode vfr; ease fit cut.mov | tr '\n' ' ' | grep -c 'cut in mid-move'
  1
  $ page 'translate: -150px 0' "$card" 'cubic-bezier(0.6, 0.4, 0.1, 0.7)' | film few.mkv 1.2 -vf fps=20 -c:v ffv1
  $ ease fit few.mkv -f json | jq -r '.[0] | .close, .measured.doubts[]'
  true
  No named curve fits closely, and many others pass through so few frames.

The documents' recipes run.

  $ cp slide.mp4 drawer.mov; run-examples "$TOP/README.md"; run-examples "$TOP/man/ease.1"
  examples ran
  examples ran

A turn is none of the three.

  $ page 'rotate: 80deg' "$card" ease | film turn.mp4 1.2; ease fit turn.mp4 2>/dev/null
  [1]
