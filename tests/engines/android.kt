// The signatures of Compose's easings and springs, and of Android's interpolators.
class CubicBezierEasing(val a: Float, val b: Float, val c: Float, val d: Float)
fun spring(dampingRatio: Float = 1f, stiffness: Float = 1500f) = dampingRatio + stiffness
class AccelerateInterpolator(val factor: Float = 1f)
class DecelerateInterpolator(val factor: Float = 1f)
class AnticipateInterpolator(val tension: Float = 2f)
class OvershootInterpolator(val tension: Float = 2f)
class AnticipateOvershootInterpolator(val tension: Float = 2f, val extraTension: Float = 1.5f)
class CycleInterpolator(val cycles: Float)
class PathInterpolator(val x1: Float, val y1: Float, val x2: Float = 1f, val y2: Float = 1f)
class LinearInterpolator
class AccelerateDecelerateInterpolator
class BounceInterpolator
class FastOutSlowInInterpolator
class FastOutLinearInInterpolator
class LinearOutSlowInInterpolator

val LinearEasing = 0; val FastOutSlowInEasing = 0; val FastOutLinearInEasing = 0
val LinearOutSlowInEasing = 0; val Ease = 0; val EaseIn = 0; val EaseOut = 0; val EaseInOut = 0
val EaseInSine = 0; val EaseOutSine = 0; val EaseInOutSine = 0; val EaseInQuad = 0; val EaseOutQuad = 0
val EaseInOutQuad = 0; val EaseInCubic = 0; val EaseOutCubic = 0; val EaseInOutCubic = 0; val EaseInQuart = 0
val EaseOutQuart = 0; val EaseInOutQuart = 0; val EaseInQuint = 0; val EaseOutQuint = 0
val EaseInOutQuint = 0; val EaseInExpo = 0; val EaseOutExpo = 0; val EaseInOutExpo = 0; val EaseInCirc = 0
val EaseOutCirc = 0; val EaseInOutCirc = 0; val EaseInElastic = 0; val EaseOutElastic = 0
val EaseInOutElastic = 0; val EaseInBack = 0; val EaseOutBack = 0; val EaseInOutBack = 0
val EaseInBounce = 0; val EaseOutBounce = 0; val EaseInOutBounce = 0

fun take(value: Any) = value

fun main() {
    /* LINES */
}
