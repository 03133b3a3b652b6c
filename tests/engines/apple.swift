// The signatures of SwiftUI's Animation and UnitCurve, and of Core Animation's timing function.
import Foundation

public protocol VectorArithmetic { func scaled(by rhs: Double) -> Self }
extension Double: VectorArithmetic { public func scaled(by rhs: Double) -> Double { self * rhs } }
public struct AnimationContext<Value: VectorArithmetic> {}

public protocol CustomAnimation: Hashable, Sendable {
    func animate<V>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? where V: VectorArithmetic
}

public struct UnitCurve: Sendable {
    static let circularEaseIn = UnitCurve(), circularEaseOut = circularEaseIn, circularEaseInOut = circularEaseIn
}

public struct Animation: Sendable {
    var custom: (any CustomAnimation)?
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

extension Animation {
    init<A>(_ base: A) where A: CustomAnimation { custom = base }
    func animate<V>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? where V: VectorArithmetic {
        custom?.animate(value: value, time: time, context: &context)
    }
}

func withAnimation<Result>(_ animation: Animation?, _ body: () throws -> Result) rethrows -> Result { try body() }

struct CAMediaTimingFunction {
    enum Name { case `default` }
    let name: Name
}

func take(_: Animation) {}
func take(_: UnitCurve) {}
func take(_: CAMediaTimingFunction) {}

/* LINES */
