A bare value is a member of a group that has no $value around it. CSS's ease-in, [0.42, 0, 1, 1],
is 0.315 halfway.

  $ names() { ease list -l "$@" -f json | jq -r '.[] | .name + if .refused then "!" else "" end' | paste -sd,; }

Beside real tokens, a bare value that looks like motion is read or refused. Metadata, the
properties of a token and values of other kinds are skipped.

  $ cat >t.json <<'END'
  > { "version": 2, "description": "Use ease-in over 200ms", "color": { "red": "#f00" },
  >   "easing": { "_comment": "linear", "flat": { "$value": "linear", "was": "ease" }, "exit": [0.42, 0, 1, 1], "gsap": "power2.out" },
  >   "duration": { "slow": "400ms", "short": 50, "mid": { "value": 50, "unit": "ms" } }, "pop": { "stiffness": 100 }, "other": "easeOutCubic",
  >   "alias": { "$value": "{easing.exit}" } }
  > END
  $ names @t.json; ease eval @t.json#alias 0.5 -p 3
  easing/flat,easing/exit,easing/gsap!,pop/stiffness!,other!,alias,duration/slow,duration/short!,duration/mid
  0.315

So a comparison of two sets notices one that is missing.

  $ echo '{ "easing": { "flat": { "$value": "linear" }, "exit": [0.42, 0, 1, 1] } }' >t.json
  $ echo 'flat = linear' >t.ease; ease diff --pair @t.json @t.ease >/dev/null
  ease: the sets differ in 1 of 2 names: easing/exit (no partner in the second set)
  [1]

JSON that has only bare values is a file of tokens too, if one of them is an easing.

  $ echo '{ "duration": { "fast": "100ms" }, "easing": { "in": "cubic-bezier(0.42, 0, 1, 1)" } }' >t.json
  $ names @t.json; ease eval @t.json 0.5 -p 3
  easing/in,duration/fast
  0.315

The settings of one animation are still read as pasted code, even if they are not valid JSON.

  $ for text in '{ "fade": { "duration": "1s", "easing": "ease-in" } }' '{ "duration": 300, ease: "ease-in" }' \
  >   '{ "duration": "1s", "fn": "cubic-bezier(0.42, 0, 1, 1)" }'; do
  >   echo "$text" >t.json; ease list @t.json; ease eval @t.json 0.5 -p 3
  > done | paste -sd' '
  @t.json 0.315 @t.json 0.315 @t.json 0.315

A file that is named only for its aliases is not listed.

  $ echo '{ "enter": { "$value": "{base}" } }' >uses.json; echo '{ "base": { "$value": "ease-in" } }' >core.json
  $ ease list @uses.json @core.json#
  @uses.json#enter

In a group of durations, a key such as "snap" is a name, and not a setting.

  $ echo '{"duration": {"snap": "140ms"}, "easing": {"a": "ease-in"}}' | ease export @- | grep -e --.*:
    --duration-snap: 140ms;
    --a: ease-in;

A type that only describes a motion does not hide its settings.

  $ echo '{"e": {"value": "ease-in"}, "icon": {"type": "fade", "duration": "1-2s", "easing": "soft"}}' >typed.json
  $ ease list -l @typed.json | awk '$1 == "refused" { print $2 }' | xargs
  icon/easing: icon/duration:
