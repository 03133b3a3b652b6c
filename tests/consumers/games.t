Godot loads each exported Curve, and plays it within the bound.

  $ cp "$FILES/lift.tscn" .
  $ curves=(easeOutBounce easeOutElastic easeInOutCirc 'spring(170, 12)' 'steps(4)' ease Linear '[0:0][0.5:0.4][0.5:0.9:H][0.7:-1:S][1:0]')
  $ for i in ${!curves[@]}; do ease export "${curves[i]}" -f tres -o $i.tres; done
  $ godot() { { printf 'extends SceneTree\nfunc _init():\n'; sed 's/^/\t/'; printf '\tquit()\n'; } >a.gd; godot3-server -s a.gd 2>&1 | sed -n 's/^y //p'; }
  $ times=$(seq 0.0037 0.01 1)
  $ echo "for i in ${#curves[@]}: for t in [$(echo $times | tr ' ' ,)]: print('y %.9f' % load('res://%d.tres' % i).interpolate(t))" | sed 's/: for/:\n\tfor/' | godot |
  >   paste - <(for curve in "${curves[@]}"; do ease eval "$curve" --duration 1 $times; done) |
  >   awk '{ bad += NF != 2 || ($1 - $2) ^ 2 > (NR > 700 ? 0.004 : 0.00201) ^ 2 } END { print NR, bad }'
  800 0

It plays a scene's animation as ease reads it.

  $ godot <<'END' | paste - <(ease eval @lift.tscn#position 0.2 1.3 2.3 2.8 3.6 | tr ' ' '\n') | awk '{ bad += NF != 2 || ($1 - $2) ^ 2 > 1e-8 } END { print NR, bad }'
  > var lift = load("res://lift.tscn").instance()
  > root.add_child(lift)
  > lift.get_node("Player").play("ride")
  > for t in [0.2, 1.3, 2.3, 2.8, 3.6]:
  > 	lift.get_node("Player").seek(t, true)
  > 	print("y %.9f\ny %.9f" % [lift.position.x, lift.position.y])
  > END
  10 0

Unity's curves compile against its signatures, alone and as declarations.

  $ { cat "$TOP/tests/engines/unity.cs"; echo 'class Uses {'; ease export "@$FILES/motion.ease" '[0s:(0,0):H][1s:(1,2):ease][2s:(0,0)]' -f unity 2>/dev/null
  >   echo "public object c = $(ease export easeOutBounce -f unity); }"; } >a.cs && mcs -warnaserror -target:library a.cs

On an AVR, whole numbers take little flash and no RAM, and floats link.

  $ flash() {
  >   { ease export "${@:2}" -f c; echo "volatile $1 x; int main(void) { x = ease_curve(x); }"; } |
  >     avr-gcc -mmcu=atmega328p -Os -Wall -Wextra -Wconversion -Werror -x c - -lm && avr-size a.out | awk 'NR == 2 { print $1 - 138, $2 }'
  > }
  $ flash uint8_t easeInOutSine --type u8 --gamma 2.2 --progmem | awk '{ print ($1 <= 240), $2 }'
  1 0
  $ flash uint16_t easeInOutSine --type u16 --gamma 2.2 --progmem | awk '{ print ($1 <= 440), $2 }'
  1 0
  $ for curve in easeOutElastic easeInExpo 'spring(170, 12)' ease 'formula(log2(1 + t) * tanh(t))'; do flash float "$curve" --type float; done | wc -l
  5
