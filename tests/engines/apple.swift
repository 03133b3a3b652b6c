// The signatures of SwiftUI's Animation and UnitCurve, and of Core Animation's timing function.
struct UnitCurve {
    static let circularEaseIn = UnitCurve(), circularEaseOut = circularEaseIn, circularEaseInOut = circularEaseIn
}

struct Animation {
    static let linear = Animation(), easeIn = linear, easeOut = linear, easeInOut = linear
    static func linear(duration: Double) -> Animation { Animation() }
    static func easeIn(duration: Double) -> Animation { Animation() }
    static func easeOut(duration: Double) -> Animation { Animation() }
    static func easeInOut(duration: Double) -> Animation { Animation() }
    static func timingCurve(_ a: Double, _ b: Double, _ c: Double, _ d: Double, duration: Double = 0.35) -> Animation { Animation() }
    static func timingCurve(_ curve: UnitCurve, duration: Double) -> Animation { Animation() }
    static func spring(response: Double, dampingFraction: Double) -> Animation { Animation() }
    static func interpolatingSpring(mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0) -> Animation { Animation() }
    func delay(_ seconds: Double) -> Animation { self }
}

struct CAMediaTimingFunction {
    enum Name { case `default` }
    let name: Name
}

func take(_: Animation) {}
func take(_: UnitCurve) {}
func take(_: CAMediaTimingFunction) {}

/* LINES */
