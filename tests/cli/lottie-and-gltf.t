Lottie's shapes are named by their groups, and a split position has a track for each axis.

  $ key='"o":{"x":0,"y":0},"i":{"x":1,"y":1}'
  $ rise='{"k":[{"t":0,"s":[0],'$key'},{"t":10,"s":[8]}]}'
  $ lottie() { echo '{"fr":10,"ip":0,"op":10,'"$1"'}'; }
  $ lottie '"layers":[{"nm":"A","ks":{"p":{"s":true,"x":'$rise',"y":{"k":3}}},"shapes":[{"nm":"G","ty":"gr","it":[{"ty":"tm","e":'$rise'},{"ty":"tr","r":'$rise'}]}]}]' |
  >   ease sample @- -n 3
  t,A/position.x,A/G/item0/end,A/G/rotation
  0,0,0,0
  0.5,4,4,4
  1,8,8,8

A negative stretch plays a precomposition backwards. Of two with one ID the first counts, and a slot
replaces its property.

  $ lottie '"slots":{"turn":{"p":'$rise'}},"layers":[{"ty":0,"refId":"c","st":10,"sr":-1}],
  >   "assets":[{"id":"c","layers":[{"ks":{"r":{"sid":"turn","k":1}}}]},{"id":"c","layers":[]}]' | ease eval @- 0.25
  6

A handle's x may be over 1, unless time then turns back. At the parameter 0.5, the first Bezier has the
time 3/8 (1.2 + 0.8) + 1/8 and the value 1/2.

  $ turn() { lottie '"layers":[{"ks":{"r":{"k":[{"t":0,"s":[0],"o":{"x":1.2,"y":0},"i":{"x":'$1',"y":1}},{"t":10,"s":[8]}]}}}]'; }
  $ for x in 0.8 0.2; do turn $x | ease eval @- 0.875 2>&1 | sed 's/.*: //'; done
  4
  key 1 has a handle whose x is so far outside 0..1 that time turns back, and players disagree there

Players differ where an easing leaves a curved path. A high handle alone does not take it there.

  $ arc() { lottie '"layers":[{"ks":{"p":{"k":[{"t":0,"s":[0,0],"to":[0,5],"ti":[0,5],"o":{"x":0.3,"y":'$1'},"i":{"x":0.7,"y":0.5}},{"t":10,"s":[8,0]}]}}}]'; }
  $ for y in 1.2 3; do arc $y | ease eval @- 1; done
  8 0
  ease: warning: an easing overshoots the end of a path, where players differ; in ease the motion waits at that end
  8 0

A cubic rotation in glTF is normalised. With flat tangents, it is halfway between (0,0,0,1) and (0,0,1,0) at
(0,0,1,1) over the root of 2. A compressed view is read only if its own buffer has the plain data.

  $ bytes=$(python3 -c 'import base64, struct; print(base64.b64encode(struct.pack("<26f", 0, 1, *[0] * 7, 1, *[0] * 10, 1, *[0] * 5)).decode())')
  $ gltf() {
  >   echo '{"asset":{"version":"2.0"},"nodes":[{}],"buffers":[{"byteLength":104'"$1"'}],
  >     "bufferViews":[{"buffer":0,"byteLength":104,"extensions":{"EXT_meshopt_compression":{}}}],
  >     "accessors":[{"bufferView":0,"componentType":5126,"count":2,"type":"SCALAR"},{"bufferView":0,"byteOffset":8,"componentType":5126,"count":6,"type":"VEC4"}],
  >     "animations":[{"samplers":[{"input":0,"output":1,"interpolation":"CUBICSPLINE"}],"channels":[{"sampler":0,"target":{"node":0,"path":"rotation"}}]}]}'
  > }
  $ gltf ',"uri":"data:application/octet-stream;base64,'$bytes'"' | ease eval @- 0.5 -p 4
  0 0 0.7071 0.7071
  $ gltf '' | ease eval @- 0.5 2>&1 | grep -c meshopt
  1

An output may not replace a buffer.

  $ echo $bytes | base64 -d >keys.dat; gltf ',"uri":"keys.dat"' >turn.gltf
  $ ease sample @turn.gltf -o keys.dat 2>/dev/null; echo $?; wc -c <keys.dat
  2
  104

A member or an extension that is neither applied nor harmless refuses the track, by its name.

  $ for more in '"extras":{"a":1}' '"speed":2' '"extensions":{"EXT_warp":{}}'; do
  >   sed 's/"input":0/&,'"$more"/ turn.gltf >more.gltf; ease eval @more.gltf 0 2>&1 | sed 's/.*: //'; done
  0 0 0 1
  it has 'speed', which ease cannot apply
  it has 'EXT_warp', which ease cannot apply
