// The signatures of Flutter's curves and springs.
class Curve {
  const Curve();
  double transform(double t) => t == 0 || t == 1 ? t : transformInternal(t);
  double transformInternal(double t) => t;
  Curve get flipped => FlippedCurve(this);
}
class AnimationStyle {
  const AnimationStyle({this.curve, this.duration});
  final Curve? curve;
  final Duration? duration;
}
class AnimatedOpacity { const AnimatedOpacity({required double opacity, Curve curve = Curves.linear, required Duration duration}); }
class Offset { const Offset(double dx, double dy); }
class Cubic extends Curve { const Cubic(double a, double b, double c, double d); }
class ThreePointCubic extends Curve { const ThreePointCubic(Offset a1, Offset b1, Offset midpoint, Offset a2, Offset b2); }
class ElasticInCurve extends Curve { const ElasticInCurve([double period = 0.4]); }
class ElasticOutCurve extends Curve { const ElasticOutCurve([double period = 0.4]); }
class ElasticInOutCurve extends Curve { const ElasticInOutCurve([double period = 0.4]); }
class FlippedCurve extends Curve { const FlippedCurve(Curve curve); }
class SawTooth extends Curve { const SawTooth(int count); }
class Threshold extends Curve { const Threshold(double threshold); }
class Interval extends Curve { const Interval(double begin, double end, {Curve curve = Curves.linear}); }
class Split extends Curve { const Split(double split, {Curve beginCurve = Curves.linear, Curve endCurve = Curves.linear}); }
class SpringDescription { const SpringDescription({required double mass, required double stiffness, required double damping}); }
class SpringSimulation { SpringSimulation(SpringDescription spring, double start, double end, double velocity); }

const any = Curve();

abstract class Curves {
  static const
    linear = any, decelerate = any, fastLinearToSlowEaseIn = any, fastEaseInToSlowEaseOut = any, ease = any,
    easeIn = any, easeOut = any, easeInOut = any, easeInToLinear = any, linearToEaseOut = any,
    easeInOutCubicEmphasized = any, fastOutSlowIn = any, slowMiddle = any, easeInSine = any, easeInQuad = any,
    easeInCubic = any, easeInQuart = any, easeInQuint = any, easeInExpo = any, easeInCirc = any, easeInBack =
    any, easeOutSine = any, easeOutQuad = any, easeOutCubic = any, easeOutQuart = any, easeOutQuint = any,
    easeOutExpo = any, easeOutCirc = any, easeOutBack = any, easeInOutSine = any, easeInOutQuad = any,
    easeInOutCubic = any, easeInOutQuart = any, easeInOutQuint = any, easeInOutExpo = any, easeInOutCirc =
    any, easeInOutBack = any, bounceIn = any, bounceOut = any, bounceInOut = any, elasticIn = any, elasticOut
    = any, elasticInOut = any;
}

abstract class Easing {
  static const
    emphasizedAccelerate = any, emphasizedDecelerate = any, linear = any, standard = any, standardAccelerate =
    any, standardDecelerate = any, legacyDecelerate = any, legacyAccelerate = any, legacy = any;
}

void main() => <Object>[/* LINES */];
