A file of constants imports the names that its code uses, and no others. A name in quotes, or a
Bezier that is written as an array, needs no import.

  $ head_of() { format=$1; shift; printf '%s\n' "$@" >set.ease; ease export @set.ease -f $format | grep '^import\|^use'; }
  $ head_of motion 'a = motion:backOut' 'b = cubic-bezier(0.1, 0.7, 0.2, 1)'
  [1]
  $ head_of motion 'a = motion:circIn' 'b = motion:mirrorEasing(linear)' 'c = motion:backOut'
  import { circOut, cubicBezier, mirrorEasing, reverseEasing } from "motion";
  $ head_of anime 'a = spring(200, 12)' 'b = anime:steps(3)' 'c = anime:outBack(3)'
  import { spring, steps } from "animejs";
  $ head_of bevy 'a = QuadIn' 'b = steps(3)'
  use bevy::math::curve::{EaseFunction, JumpAt};
  $ head_of gsap 'a = QuadIn' 'b = cubic-bezier(0.1, 0.7, 0.2, 1)'
  import { gsap } from "gsap";
  import { CustomEase } from "gsap/CustomEase";
