A set compiles as it is exported, with no warning, against the engines' signatures, and the calls
that take such constants take ours. `hill` is a function on every platform. It rises to 1.2 in 60%
of its time, so it is at 0.6 after 30%.

  $ set=@$FILES/platforms.ease stubs=$TOP/tests/engines
  $ ease export "$set" -f android --name Motion -o Motion.kt
  $ cat >main.kt <<'END'
  > import androidx.compose.animation.core.*
  > fun main() {
  >     listOf(Motion.enter, Motion.reveal, Motion.pop, Motion.thrown, Motion.slowHill).forEach { fadeIn(it); animateFloatAsState(1f, it) }
  >     fadeIn(tween(Motion.quickMs, easing = Motion.soft))
  >     println("%d %.3f".format(Motion.quickMs, Motion.hill.transform(0.3f)))
  > }
  > END
  $ with-compiler kotlin main.kt Motion.kt "$stubs/android.kt" "$stubs/android-views.kt"
  200 0.600

  $ { cat "$stubs/apple.swift"; ease export "$set" -f apple --name Motion | grep -v '^import SwiftUI'; cat <<'END'; } >main.swift
  > for animation in [Motion.soft, Motion.reveal, Motion.circle, Motion.pop, Motion.thrown, .easeIn(duration: Motion.quick)] { withAnimation(animation) {} }
  > var context = AnimationContext<Double>()
  > print(Motion.hill(duration: 10).animate(value: 100, time: 3, context: &context)!.rounded(), Motion.slowHill.animate(value: 100, time: 0.6, context: &context)!.rounded())
  > END
  $ with-compiler swift main.swift
  60.0 60.0

  $ grep -v '^void main' "$stubs/flutter.dart" >flutter.dart
  $ ease export "$set" -f flutter --name Motion | sed "s|package:flutter/.*\.dart|flutter.dart|" >motion.dart
  $ cat >main.dart <<'END'
  > import 'flutter.dart';
  > import 'motion.dart';
  > const fades = [AnimatedOpacity(opacity: 1, duration: Motion.quick, curve: Motion.soft), AnimatedOpacity(opacity: 1, duration: Motion.quick, curve: Motion.hill)];
  > const AnimationStyle style = Motion.enter;
  > final simulations = <SpringSimulation>[Motion.thrown, SpringSimulation(Motion.pop, 0, 1, 0)];
  > void main() => print('${Motion.reveal.delay.inMilliseconds} ${Motion.hill.transform(0.3).toStringAsFixed(3)}');
  > END
  $ with-compiler dart main.dart
  80 0.600
