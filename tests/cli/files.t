Lottie and glTF. The values are worked out by hand from what make-animations writes.

  $ mkdir in && make-animations in && cd in
  $ ease list @plain.json -f json | jq -r '.[] | "\(.name) \(.refused)"'
  ball/opacity null
  ball/position null
  ball/scale null
  old/rotation null
  coded/rotation it is driven by an expression
  =a"`b*_ [2J/opacity null
  slow/dot/opacity null
  remapped/time null
  remapped/dot/opacity it is inside a layer whose time is remapped

Lottie: an eased key and a hold, handles for each component, the old form of keys, a curved path
(whose top is 3/4 of its handles' 50), and a precomposition that starts at 1 s at half speed.

  $ ease diff '@plain.json#ball/opacity' '[0s:0:ease-in][1s:100:H][2s:50]' --max-error 1e-9 >/dev/null
  $ ease diff '@plain.json#ball/scale.y' '[0s:0:ease-in][1s:200]' --max-error 1e-9 >/dev/null
  $ ease eval '@plain.json#ball/scale.x' 0.25 && ease eval '@plain.json#old/rotation' 0.5
  25
  45
  $ ease eval '@plain.json#ball/position' 0.5 -p 4
  50 37.5
  $ capped 1024 ease sample '@plain.json#ball/position' --end 1 -n 20001 -f plain | awk '$1 < x { print } { x = $1 } END { print $0 }'
  100 0
  $ ease eval '@plain.json#slow/dot/opacity' 1 2 3 | xargs
  0 50 100
  $ ease eval '@plain.json#coded/rotation' 0
  ease: plain.json: cannot read 'coded/rotation': it is driven by an expression
  [2]

glTF: a stride, slerp of normalised shorts (an eighth of a turn: sin and cos of 22.5 degrees), a
cubic spline (1.5 + 2 * 3 / 8), and sparse steps; embedded, beside the file, and in a GLB.

  $ for file in plain.gltf beside.gltf plain.glb; do
  >   for track in root/translation scale hand/translation; do ease eval "@$file#$track" 1 2; done | xargs
  >   ease eval "@$file#rotation" 0.5 -p 6
  > done | sort | uniq -c | xargs -L1
  3 0 0 0.382683 0.92388
  3 1 2 3 2 4 6 2.25 1.5 1.5 2 2 2 0 0 0 7 8 9
  $ ease eval '@plain.glb#root/translation.y' 1 --show velocity
  2

A track is picked by its name or by an ending that only it has. Otherwise the message helps.

  $ for track in ball/positon opacity ball/opacity.y nothing; do ease eval "@plain.json#$track" 0; done 2>&1 | cut -c-100
  ease: plain.json has no track 'ball/positon'
  hint: did you mean ball/position?
  ease: 4 tracks end in 'opacity': ball/opacity, =a"`b*_ [2J/opacity, slow/dot/opacity, remapped/dot/o
  hint: give more of the name, or put */ before it for all of them
  ease: plain.json: cannot read 'ball/opacity': it is a number, which has no .y
  ease: plain.json has no track 'nothing'
  hint: this lists its tracks: ease list @plain.json

A name stays text in a cell, a comment and a script.

  $ ease sample '@plain.json#=a*' '@plain.json#old/*' -n 1 | head -1
  t,"'=a""`b*_ [2J/opacity",old/rotation
  $ ease export '@plain.json#=a*' -f c | cc -fsyntax-only -x c -
  $ ease plot '@plain.json#=a*' -f svg | grep -c '`b'
  1

A buffer cannot lie outside the file's folder, and nothing is fetched.

  $ cp data.bin .. && ln -s ../data.bin link.bin
  $ for file in up link url; do ease eval "@$file.gltf#rotation" 0; done
  ease: up.gltf: cannot read 'walk/root/rotation': the buffer '../data.bin' is outside the file's folder
  ease: link.gltf: cannot read 'walk/root/rotation': the buffer 'link.bin' is a link that leads outside the file's folder
  ease: url.gltf: cannot read 'walk/root/rotation': the buffer 'https://example.invalid/a.bin' is a URL, and nothing is fetched; put it in the file's folder
  [2]

A cut, cyclic or oversized file is refused.

  $ head -c 600 plain.glb >cut.glb && head -c 300 plain.json >cut.json
  $ for file in cut.glb cut.json cycle.json bomb.json long.gltf; do capped 1024 ease sample "@$file" -n 1; done
  ease: cut.glb is cut short: it has 600 of its 1460 bytes
  ease: cut.json: line 1: the JSON is not valid near '[0,50]},{"t'
  ease: cycle.json: the precomposition 'a' contains itself
  ease: bomb.json: it is over the limit of 100000 tracks
  ease: long.gltf: cannot read any of the 4 tracks: accessor 0 is over the limit of 30000000 numbers
  [2]

So is an empty one, and one whose JSON fails at its very end.

  $ echo >empty.json && echo '{"layers":[],}' >comma.json && echo '{"layers":[' >short.json
  $ for file in empty comma short; do ease list "@$file.json"; done
  ease: empty.json is empty
  ease: comma.json: line 1: the JSON is not valid near 'yers":[],} '
  hint: it is cut short, or has a comma after its last member
  ease: short.json: line 2: the JSON is not valid near 'layers":[ '
  hint: it is cut short, or has a comma after its last member
  [2]

Valid JSON that does not fit in memory is a failure of the system, not of the file. Under ASan
memory cannot be capped, so nothing is tried there.

  $ { echo '{"layers":['; yes 0, | head -n 2000000; echo '0]}'; } >wide.json
  $ grep -q __asan_init "$BUILD/ease" || { capped 64 ease list @wide.json; echo $?; } 2>&1 | xargs | diff - <(echo 'ease: out of memory 3')

Completion offers a file's tracks.

  $ ease __complete eval '@plain.glb#walk/h'
  @plain.glb#walk/hand/translation
