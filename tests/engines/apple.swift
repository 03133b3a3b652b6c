// The signatures of SwiftUI's Animation.
struct Animation {
    static let linear = Animation(), easeIn = linear, easeOut = linear, easeInOut = linear, `default` = linear
    static let smooth = linear, snappy = linear, bouncy = linear, spring = linear, interactiveSpring = linear
    static func timingCurve(_ a: Double, _ b: Double, _ c: Double, _ d: Double, duration: Double = 0.35) -> Animation { linear }
    static func spring(response: Double, dampingFraction: Double) -> Animation { linear }
    static func interpolatingSpring(mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0) -> Animation { linear }
}

let all: [Animation] = [/* LINES */]
