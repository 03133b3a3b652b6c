The extension of -o chooses the format, in any case of letters: the file is what -f would write.

  $ for pair in css:css ease:spline json:json tres:tres h:c c:c js:js ts:js py:python LUA:lua \
  >     rs:rust cs:csharp gd:gdscript frag:glsl hlsl:hlsl swift:swift kt:kotlin dart:dart; do
  >   ease export QuadIn -o "a.${pair%:*}" && ease export QuadIn -f "${pair#*:}" | cmp - "a.${pair%:*}"
  > done

An extension that ease does not know, or .txt, gets the default format, and -f always wins.

  $ ease export ease-in -o a.out && ease export ease-in -o a.txt && cat a.out a.txt
  ease-in
  ease-in
  $ ease export ease-in -f css -o a.png && cat a.png
  ease-in

An extension that the command cannot write is an error, and no file is made.

  $ ease export QuadIn -o b.anim
  ease: export writes code or keys, but 'b.anim' would be an engine's own file
  hint: use one of .css .ease .json .tres .h .js * .dart, or choose the format with -f (glob)
  [2]
  $ ease sample CubicOut -n 30 >moves.csv
  $ for line in 'plot QuadIn -o b.mp4' 'plot QuadIn -o b.csv' 'info QuadIn -o b.png' \
  >     'eval QuadIn 0.5 -o b.css' 'fit moves.csv --plot b.jpg'; do
  >   ease $line 2>&1 | head -n 1
  > done
  ease: plot writes a picture, but 'b.mp4' would be a video
  ease: plot writes a picture, but 'b.csv' would be a table
  ease: info writes a report, but 'b.png' would be a picture
  ease: eval writes a table, but 'b.css' would be code or keys
  ease: fit writes a picture, but 'b.jpg' would be a picture of a kind that ease cannot make
  $ find . -name 'b.*'

An output may not replace an input, under its own name, a symbolic link or a hard link.

  $ echo '.a { transition: opacity 1s ease-in }' >site.css
  $ cp site.css kept; ln -s site.css soft.css; ln site.css hard.css
  $ for name in site.css ./soft.css hard.css; do ease export @site.css --timed -o $name; done
  ease: 'site.css' is an input, so the output may not replace it
  hint: write to another file
  ease: './soft.css' is an input, so the output may not replace it
  hint: write to another file
  ease: 'hard.css' is an input, so the output may not replace it
  hint: write to another file
  [2]
  $ for line in 'sample -f csv' 'info -f text' 'plot -f gnuplot'; do
  >   ease $line @site.css -o site.css 2>/dev/null; echo $?
  > done | xargs
  2 2 2
  $ ease export @- -o site.css <site.css 2>/dev/null
  [2]
  $ cmp site.css kept

That holds for measurements too, and a refused command writes neither of its outputs.

  $ cp moves.csv kept
  $ ease fit moves.csv -f json -o moves.csv --plot fits.gp 2>/dev/null
  [2]
  $ cmp moves.csv kept && test ! -e fits.gp

The buffer of a glTF file is an input too.

  $ printf '\0\0\0\0\0\0\200\77' >times.dat; head -c 24 /dev/zero >>times.dat; cp times.dat kept
  $ cat >a.gltf <<'END'
  > {"asset": {"version": "2.0"}, "nodes": [{}], "buffers": [{"uri": "times.dat", "byteLength": 32}],
  >  "bufferViews": [{"buffer": 0, "byteLength": 32}],
  >  "accessors": [{"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
  >   {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "VEC3"}],
  >  "animations": [{"samplers": [{"input": 0, "output": 1}],
  >   "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}]}
  > END
  $ ease sample @a.gltf -o times.dat 2>&1 | head -n 1; cmp times.dat kept
  ease: 'times.dat' is an input, so the output may not replace it

Only `sample` may rewrite a table, and only as a table.

  $ printf 't,x,y\n0,0,0\n1,4,2\n' >a.csv
  $ ease eval @a.csv 1 -o a.csv 2>&1 | head -1; ease follow Linear a.csv --columns t,x -o a.csv 2>&1 | head -1
  ease: 'a.csv' is an input, so the output may not replace it
  ease: 'a.csv' is an input, so the output may not replace it
  $ ease sample @a.csv -f c -o a.csv 2>/dev/null
  [2]
  $ ease sample @a.csv -n 3 -o a.csv && xargs <a.csv
  t,x,y 0,0,0 0.5,2,1 1,4,2

Two outputs may not be one file, even one that does not exist yet.

  $ ln -s x.gp y.gp; ease fit moves.csv -f json -o ./x.gp --plot y.gp
  ease: two outputs would both be written to 'y.gp'
  hint: give each a file of its own
  [2]
  $ ease fit moves.csv --plot x.gp >x.gp 2>/dev/null
  [2]
  $ ease fit moves.csv -o /dev/null --plot /dev/null

A track that the format has no place for is an error that lists all such tracks, and with --partial
it is one warning.

  $ printf 'a = ease-in\nb = [0:#f00][1:#00f]\nc = [0:(0,0)][1:(1,2)]\n' >set.ease
  $ ease export @set.ease
  ease: 2 tracks would be missing:
    'b': the css format holds one number, so needs a scalar curve, but this is a colour
    'c': the css format holds one number, so needs a scalar curve, but this is a vector of 2
  hint: --partial goes on with the other tracks
  [2]
  $ ease export @set.ease --partial 2>warnings | tail -n 3; grep -c . warnings
  :root {
    --a: ease-in;
  }
  1
  $ ease export @set.ease -f keyframes --property 'opacity: {a}' 2>&1 | head -n 3
  ease: 2 tracks would be missing:
    'b': --property does not name it
    'c': --property does not name it

A track that is refused while it is being written leaves nothing in the module.

  $ printf 'a = QuadIn\nhuge = [0:0:ease][1:1e300]\n' >set.ease
  $ ease export @set.ease -f glsl 2>&1 | head -n 2
  ease: 1 track would be missing:
    'huge': the curve has a number, or a formula, that is too large for GLSL
  $ ease export @set.ease -f glsl --partial 2>/dev/null | grep '^float'
  float a(float t) {

The command in a file's comment writes that file again, even if it holds what could end a comment.

  $ echo '@keyframes k { from { top: 0; left: 0 } to { top: 4px; left: 8px } } .a { animation: k 1s }' >"$(printf 'caf\303\251.css')"
  $ for extension in py h ease; do
  >   ease export "@$(printf 'caf\303\251.css')#k/*" -o again.$extension
  >   grep -m 1 -o 'ease export.*' again.$extension | sh | cmp - again.$extension
  > done
  $ ease sample QuadIn --to 255 --type u8 -o again.h
  $ sed -n '1s|/\* \(.*\) \*/|\1|p' again.h | sh | cmp - again.h
