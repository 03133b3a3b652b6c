// The signatures of Android's interpolators.
package android.view.animation

open class Interpolator { fun getInterpolation(input: Float) = input }
class AccelerateInterpolator(val factor: Float = 1f) : Interpolator()
class DecelerateInterpolator(val factor: Float = 1f) : Interpolator()
class AnticipateInterpolator(val tension: Float = 2f) : Interpolator()
class OvershootInterpolator(val tension: Float = 2f) : Interpolator()
class AnticipateOvershootInterpolator(val tension: Float = 2f, val extraTension: Float = 1.5f) : Interpolator()
class CycleInterpolator(val cycles: Float) : Interpolator()
class PathInterpolator(val x1: Float, val y1: Float, val x2: Float = 1f, val y2: Float = 1f) : Interpolator()
class LinearInterpolator : Interpolator()
class AccelerateDecelerateInterpolator : Interpolator()
class BounceInterpolator : Interpolator()
class FastOutSlowInInterpolator : Interpolator()
class FastOutLinearInInterpolator : Interpolator()
class LinearOutSlowInInterpolator : Interpolator()
