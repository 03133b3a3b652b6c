Curves as they stand in each engine's source code. Each line of spellings.tsv has the engine, the
text, and the same curve in other words. A whole-number curve, marked ~, is only near that; springs
are compared before any comes to rest.

  $ while IFS='	' read -r dialect text same; do
  >   case $same in *~) bound=0.03 ;; *) bound=1e-9 ;; esac
  >   case $same in spring*) times='0.02 0.05 0.09' ;; *) times='0.13 0.37 0.61 0.83' ;; esac
  >   ease eval --dialect "$dialect" -- "$text" $times >got && ease eval -- "${same%\~}" $times >wanted &&
  >     paste got wanted | awk -v bound=$bound '($1 - $2) ^ 2 > 4 * bound ^ 2 { exit 1 }' && echo right || echo "$text"
  > done <"$TESTDIR/spellings.tsv" | uniq -c | xargs
  170 right

A name that several engines spell so needs the engine, unless they agree.

  $ ease eval 'ease: "easeOutCubic",' 0.3
  ease: 'easeOutCubic' is a different curve in different engines: penner:easeOutCubic, flutter:easeOutCubic
    ease: "easeOutCubic",
           ^~~~~~~~~~~~
  hint: name the engine, with --dialect or a prefix
  [2]
  $ ease eval 'easing: Easing.OutCubic,' 0.3
  0.657
  $ ease eval '{ type: "spring", duration: 0.7 }' 0.3
  ease: a spring's duration and bounce mean different things in different engines
  hint: name the engine, with --dialect or a prefix: motion, anime or apple
  [2]

A look-alike gets a warning, and so does a spring whose numbers are in another order.

  $ ease eval easeOut 0.3 -p 3
  ease: warning: 'easeOut' is taken as gd:EaseOut, which differs from flutter:easeOut, motion:easeOut, apple:easeOut; add a prefix or --dialect to choose
  0.548
  $ ease eval Ease.OutElastic 0.3 -p 3
  ease: warning: 'Ease.OutElastic' is taken as penner:easeOutElastic, which differs from dotween:OutElastic; add a prefix or --dialect to choose
  0.875
  $ ease eval 'spring(stiffness = 300f)' 0.1 -p 3
  ease: warning: 'spring' is taken as the built-in spring, which differs from android:spring; add a prefix or --dialect to choose
  0.871
  $ ease eval 'spring(1, 80, 10, 0)' 0.3 -p 3
  ease: warning: this spring lasts 552 s; its numbers are read in the order stiffness, damping, mass, velocity, so name them if they come from a library with another order
  0.002

What may be a tween is refused, and so is an ease in a variable. An older version's spring gets a
warning.

  $ ease eval --dialect motion 'transition={{ duration: 0.3 }}' 0
  ease: a duration alone may be a tween's or a spring's
  hint: give its ease, or its bounce
  [2]
  $ ease eval --dialect anime 'spring(1, 80, 10, 0)' 0
  ease: warning: this spring lasts 60 s; its numbers are read in the order stiffness, damping, mass, velocity, so name them if they come from a library with another order
  0
  $ for text in 'withTiming(1, config)' 'withTiming(1, { duration, easing })' 'Animated.timing(x, config)' 'QuadIn)'; do
  >   ease eval --dialect rn "$text" 0.5 2>/dev/null; echo $?
  > done | uniq
  2

The caret stays on the user's own text, and a hint keeps to the direction and the engine.

  $ ease eval 'val e = CubicBezierEasing(1.4f, 0f, 0.2f, 1f) // soft' 0.3
  ease: a must be from 0 to 1
    val e = CubicBezierEasing(1.4f, 0f, 0.2f, 1f) // soft
                              ^~~
  hint: write android:CubicBezierEasing(a, b, c, d)
  [2]
  $ ease eval 'curve: Curves.easeOutCubc,' 0.3
  ease: no curve is named 'Curves.easeOutCubc'
    curve: Curves.easeOutCubc,
           ^~~~~~~~~~~~~~~~~~
  hint: did you mean flutter:easeOutCubic?
  [2]
  $ ease eval flutter:easeOutElastic 0.3
  ease: flutter has no curve named 'easeOutElastic'
    flutter:easeOutElastic
            ^~~~~~~~~~~~~~
  hint: did you mean flutter:elasticOut?
  [2]
  $ ease eval tailwind:easeOutBounce 0.3
  ease: tailwind has no curve named 'easeOutBounce'
    tailwind:easeOutBounce
             ^~~~~~~~~~~~~
  hint: 'ease list tailwind' shows the names
  [2]
  $ ease eval OutInSmoothStep 0.3
  ease: no curve is named 'OutInSmoothStep'
    OutInSmoothStep
    ^~~~~~~~~~~~~~~
  hint: 'ease list' shows the names
  [2]
  $ ease eval 'steps(12, true)' 0.3
  ease: expected term to be one of jump-start, jump-end, jump-none, jump-both, start, end, not 'true'
    steps(12, true)
              ^~~~
  hint: these arguments fit gsap:steps, rn:steps, anime:steps; otherwise, write css:steps(count, term=jump-end)
  [2]
  $ ease eval 'spring(tension=170)' 0.3
  ease: spring needs its friction
    spring(tension=170)
    ^~~~~~~~~~~~~~~~~~~
  hint: these arguments fit rn:spring; otherwise, write spring(stiffness=100, damping=10, mass=1, velocity=0, rest=0.001), or spring(duration=0.5, bounce=0, velocity=0, rest=0.001), or spring(stiffness, dampingRatio, mass=1, velocity=0, rest=0.001), or spring(tension, friction, mass=1, velocity=0, rest=0.001), or spring(response, dampingFraction, velocity=0, rest=0.001)
  [2]

A spring that would never rest is refused.

  $ ease eval 'flutter:SpringDescription(1, 100, 0.001)' 0.3
  ease: flutter:SpringDescription(mass=1, stiffness=100, damping=0.0...: this spring does not come to rest between the limits of 1 ms and 1000 s
    flutter:SpringDescription(1, 100, 0.001)
            ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  [2]
  $ ease eval 'motion:spring(damping=0.1)' 0.3
  ease: motion:spring(stiffness=100, damping=0.1, mass=1): Motion gives no length to a spring that still moves at 20 s
    motion:spring(damping=0.1)
           ^~~~~~~~~~~~~~~~~~~
  [2]

From one engine to another.

  $ for dialect in flutter android motion rn anime apple; do ease export 'spring(300, 20)' -f $dialect; done
  SpringDescription(mass: 1, stiffness: 300, damping: 20)
  spring(dampingRatio = 0.577f, stiffness = 300f)
  { type: "spring", stiffness: 300, damping: 20, mass: 1 }
  withSpring(1, { stiffness: 300, damping: 20, mass: 1 })
  spring({ stiffness: 300, damping: 20, mass: 1 })
  .spring(response: 0.363, dampingFraction: 0.577)
  $ for dialect in qt d3 gsap dotween android rn anime blender; do ease export 'd3:easeBackOut(3)' -f $dialect; done
  QEasingCurve curve(QEasingCurve::OutBack); curve.setOvershoot(3);
  d3.easeBackOut.overshoot(3)
  back.out(3)
  .SetEase(Ease.OutBack, 3f)
  OvershootInterpolator(3f)
  Easing.out(Easing.back(3))
  outBack(3)
  BACK_EASE_OUT(3)
  $ for dialect in godot bevy osu; do ease export easeInOutQuad -f $dialect; done
  Tween.TRANS_QUAD, Tween.EASE_IN_OUT
  EaseFunction::QuadraticInOut
  Easing.InOutQuad
  $ for dialect in flutter android motion rn apple; do ease export .1,.7,.2,1 -f $dialect; done
  Cubic(0.1, 0.7, 0.2, 1)
  CubicBezierEasing(0.1f, 0.7f, 0.2f, 1f)
  [0.1, 0.7, 0.2, 1]
  Easing.bezier(0.1, 0.7, 0.2, 1)
  .timingCurve(0.1, 0.7, 0.2, 1)
  $ ease export 'steps(4)' -f anime
  steps(4)
  $ ease export 'spring(100, 50)' -f rn
  ease: rn has no spring within 0.002 of this; the nearest is withSpring(1, { stiffness: 100, damping: 50, mass: 1 }), with an error of 0.367717
  hint: raise --max-error to accept that, or export the curve as code in the engine's language
  [1]
  $ ease export BounceOut -f tailwind
  ease-[linear(0,.007,.028,.062,.11,.174,.25,.34,.444,.562,.694,.84,1,.924,.86,.812,.778,.757,.75,.757,.778,.812,.86,.924,1,.965,.944,.937,.944,.965,1,.986,.986,1)]

Every line that is printed reads back within the bound. A refusal has status 1, and the curve that it
names as the nearest is indeed over the bound.

  $ for dialect in $(ease list | cut -d: -f1 | uniq | grep -vx css); do
  >   for curve in Linear ease-out easeInOutCubic easeOutBack easeOutElastic easeInBounce 'EaseOut(1.7)' .3,0,.1,1.2 'steps(3)'; do
  >     line=$(ease export "$curve" -f $dialect 2>said); status=$?
  >     [ $status = 0 ] || line=$(sed -n 's/.*the nearest is \(.*\), with an error.*/\1/p' said)
  >     ease diff "$curve" "$dialect:$line" --max-error 0.002 >/dev/null 2>&1
  >     [ $? = $status -a $status -le 1 ] && echo holds || echo "$dialect:$line"
  >   done
  > done | uniq
  holds
