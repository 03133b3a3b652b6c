Design tokens are read as the Design Tokens Format Module 2025.10 describes them. The Bezier
[0, 0, 1, 1] is a straight line, and CSS's ease-in, [0.42, 0, 1, 1], is 0.315 halfway.

  $ names() { ease list -l "$@" -f json | jq -r '.[] | .name + if .refused then "!" else "" end' | paste -sd,; }
  $ half() { ease sample "$@" --start 0.5 -n 1 -p 3 -f csv; }

A $type may stand at the top. A group's $root takes the group's name, and a token may have others
nested under it. What Style Dictionary keeps beside a value is no token.

  $ cat >t.json <<'END'
  > { "$type": "cubicBezier",
  >   "soft": { "$root": { "$value": [0.42, 0, 1, 1] }, "same": { "$value": "{soft.$root}" } },
  >   "flat": { "$value": [0, 0, 1, 1], "inner": { "$value": [0.42, 0, 1, 1] } },
  >   "built": { "value": [0, 0, 1, 1], "original": { "$value": "{gone}" } } }
  > END
  $ half @t.json
  t,soft,soft/same,flat,flat/inner,built
  0.5,0.315,0.315,0.5,0.315,0.5

$extends inherits tokens and types at every depth, even from a group that comes later or that
extends another. A $ref to a group means the same.

  $ cat >t.json <<'END'
  > { "c": { "$ref": "#/b" },
  >   "b": { "$extends": "{a}", "deep": { "x": { "$value": [0.42, 0, 1, 1] } } },
  >   "a": { "deep": { "$type": "cubicBezier", "x": { "$value": [0, 0, 1, 1] }, "y": { "$value": [0, 0, 1, 1] } } } }
  > END
  $ half '@t.json#b/*' '@t.json#c/*'
  t,b/deep/x,b/deep/y,c/deep/x,c/deep/y
  0.5,0.315,0.5,0.315,0.5

A group that cannot inherit is refused, unless it is of another type.

  $ echo '{ "a": { "$extends": "{b}" }, "b": { "$extends": "{a}" }, "c": { "$extends": "{gone}" },
  >   "d": { "e": { "$extends": "{d}" } }, "paint": { "$type": "color", "$extends": "{gone}" } }' >t.json; names @t.json
  a!,b!,c!,d/e!

A $ref is a JSON Pointer to a token, to its value, or to a part of that.

  $ cat >t.json <<'END'
  > { "$type": "cubicBezier", "a/b": { "$value": [0.42, 0, 1, 1] },
  >   "token": { "$ref": "#/a~1b" }, "value": { "$value": { "$ref": "#/a~1b/$value" } },
  >   "part": { "$value": [{ "$ref": "#/a~1b/$value/0" }, { "$ref": "#/part/$value/0" }, 1, 1] },
  >   "past": { "$value": [{ "$ref": "#/a~1b/$value/4" }, 0, 1, 1] }, "far": { "$ref": "b.json#/a" } }
  > END
  $ names @t.json; half @t.json --partial 2>/dev/null | tail -1
  a_b,token,value,part,past!,far!
  0.5,0.315,0.315,0.315,0.5

Of Tokens Studio's sets, the last that defines a name wins, in the order of the metadata.

  $ sets='"one": { "e": { "value": "linear" }, "t": { "value": "{e}" } }, "two": { "e": { "value": "ease-in" } }'
  $ echo "{ $sets }" | ease eval @-#t 0.5 -p 3
  0.315
  $ echo "{ $sets, \"\$metadata\": { \"tokenSetOrder\": [\"two\", \"one\"] } }" | ease eval @-#t 0.5
  0.5

Aliases reach every file of tokens on the command line, even one that has no curve of its own.

  $ echo '{ "slow": { "$type": "duration", "$value": "2s" }, "n": { "$type": "number", "$value": 1 } }' >base.json
  $ echo '{ "go": { "$type": "transition", "$value": { "duration": "{slow}", "timingFunction": [0, 0, "{n}", 1] } } }' >uses.json
  $ half @uses.json @base.json | tail -1; half @base.json @uses.json | tail -1
  0.5,0.25
  0.5,0.25
  $ half @uses.json; half @base.json @base.json
  ease: uses.json: cannot read 'go': it refers to the token 'n', which is not defined
  hint: if that is in another file, name that file too
  ease: base.json has no animated track
  [2]

A spring token is a spring. Critically damped at 10 radians a second, it is at 1 - 2/e after 0.1 s.

  $ echo '{ "pop": { "$type": "spring", "$value": { "stiffness": 200, "damping": 40, "mass": 2 } } }' | ease eval @- 0.1 -p 3
  0.264

Whatever could change the motion is applied, or the token is refused.

  $ for value in '"timingFunction": "ease", "iterations": 3' '"timingFunction": "ease", "delay": 80' '"timingFunction": "1s"' \
  >   '"stiffness": 100, "damping": 10, "clamp": true' '"stiffness": 100' '"stiffness": 100, "damping": -1'; do
  >   echo "{ \"a\": { \"\$value\": { $value } } }" | ease list @- -f json | jq -r '.[0].refused'
  > done
  its value has 'iterations', which ease cannot apply
  its delay is not a time with a unit, such as 200ms
  its timingFunction is a time, not an easing
  its value has 'clamp', which ease cannot apply
  the spring has no damping
  its damping must be above 0

JSON may have comments, but not within its strings. JSON5 is named as the cause.

  $ printf '// Ours\n{ /* "x": 1, */ "a//b": { "$value": "ease", "$description": "\\" /*" } } // */\n' | names @-
  a__b
  $ printf '{\n  a: { $value: [0, 0, 1, 1], },\n}\n' | ease list @-
  ease: standard input: it is JSON5, and ease reads only JSON
  hint: convert it first, as with: npx json5 FILE
  [2]

A duration token, or a CSS variable that holds a time, is a named duration. It is no curve, so it is
only in the long listing, and one that cannot be read stops nothing that has no use for it.

  $ cat >t.json <<'END'
  > { "time": { "$type": "duration", "quick": { "$value": { "value": 0.2, "unit": "s" } }, "none": { "$value": 0 },
  >   "bare": { "$value": 200 } }, "old": { "value": "{time.quick}" }, "flat": { "$value": "linear" } }
  > END
  $ ease list @t.json; names @t.json; ease eval @t.json 0.5
  @t.json#flat
  flat,time/quick,time/none,time/bare!,old
  0.5
  $ echo ':root { --quick: 200ms; --slow: calc(var(--quick) * 3); --gap: 2px; --duration-x: var(--gone) } .a { --lag: -1s }' >t.css
  $ ease list -l @t.css -f json | jq -c 'map([.name, .type, .duration])[]'
  ["quick","duration",0.2]
  ["slow","duration",0.6]
  ["duration-x",null,null]
  ["lag","duration",-1]

A token with no type whose alias leads nowhere is refused if its name says that it is motion.

  $ echo '{ "easing": { "value": "{a}" }, "duration": { "value": "{b}" }, "colour": { "value": "{c}" } }' | names @-
  easing!,duration!

Forty groups, each of which extends the one before it twice, are not expanded 2^40 times.

  $ { echo '{ "g0": { "e": { "$value": "ease" } }'; for i in $(seq 40); do
  >   echo ", \"g$i\": { \"a\": { \"\$extends\": \"{g$((i - 1))}\" }, \"b\": { \"\$extends\": \"{g$((i - 1))}\" } }"; done; echo '}'; } >t.json
  $ capped 1000 ease list @t.json 2>&1 | grep -c 'over the limit'
  1

A duration that lacks its unit is no count of repeats, and a composite of another tool is not skipped.

  $ echo '{"a": {"$type": "transition", "$value": "150 ease-in"},
  >   "b": {"type": "composition", "value": {"duration": "1s", "easing": "ease"}},
  >   "c": {"$type": "timingFunction", "$value": [0, 0, 1, 1]}}' >odd.json
  $ ease list @odd.json -f json | jq -c 'map([.name, .refused != null])'
  [["a",true],["b",true],["c",false]]
