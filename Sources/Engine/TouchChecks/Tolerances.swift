import TouchTraces
import TouchTranscripts

/// Every number by which a check decides, with its unit. All are our own judgement.
enum Tolerances {
  enum Control {
    /// Seconds between gestures that are to find the subject at rest.
    static let pause: Double = Transcript.idleTime + 1
    /// Points a second of an unhurried drag, and the seconds from its last move to its lift.
    static let speed: Double = 400
    static let timeToLift: Double = 0.05
  }

  enum Leap {
    /// The parts that a move is cut into. What is continuous then changes by little in each.
    static let parts: Int = 64
    /// A leap is so many times the change in the parts either side of it.
    static let timesItsNeighbours: Double = 7
  }

  enum FingerJump {
    /// What a user would see: a point, a hundredth of the size, and about a degree in radians.
    static let visibleDistance: Double = 1
    static let visibleShareOfScale: Double = 0.01
    static let visibleAngle: Double = 0.02
    /// Points that a recognizer may wait for before it begins, and which its first step then takes in.
    static let slop: Double = 20
    /// Points. No two fingers are closer, so one step cannot scale or turn them by more than it does at this.
    static let smallestSpan: Double = 40
  }

  enum OutputJump {
    /// The share by which a step may miss half a turn or a whole one, with the fingers' own movement in it.
    static let roughShare: Double = 0.3
    /// The same once the move is cut so fine that it has next to no movement in it.
    static let exactShare: Double = 0.03
    /// Points. Fingers that come this close to each other or to a pivot may really flip their bearing.
    static let pivotDistance: Double = 60
    /// Points by which a path is shifted to pass beside a pivot.
    static let pivotDetour: Double = 15
  }

  enum Gain {
    /// Points. A shorter move is mostly rounding.
    static let shortestMove: Double = 0.5
    /// The moves of one plain run that have to change an output, and the plain runs in which that has to happen, for
    /// it to count as following a finger.
    static let fewestMoves: Int = 8
    static let fewestPlainRuns: Int = 5
  }

  enum Follower {
    /// Points of a finger's travel that a leap is worth, at the least.
    static let smallestLeap: Double = 15
    /// Points that a finger is moved, to see how an output follows.
    static let nudge: Point = Point(x: 1.5, y: 1.5)
    /// With no change of fingers, so many nudges go further than the four around one.
    static let steadyNudges: Int = 8
    /// By so many nudges the whole hand is put elsewhere.
    static let nudgesInAShift: Double = 4
  }

  enum MidDrag {
    /// Points of a finger's travel that a leap is worth, at the least. A magnetic snap or a lock's slop is less.
    static let smallestLeap: Double = 30
    /// Points that the fingers travel before a drag is under way.
    static let leadIn: Double = 20
    /// Points. A screen takes two fingers that are closer for one.
    static let oneSpot: Double = 15
    /// Points by which the whole hand is put elsewhere.
    static let shift: Double = 8
    /// How far the other fingers are nudged, against the first. A difference also pinches and turns.
    static let paceOfOtherFingers: Double = 2
    /// Seconds after which an animation is surely over.
    static let longestAnimation: Double = 2
    /// The share by which an output's pace may differ either side of a wrap.
    static let shareOfSamePace: Double = 0.2
    /// Points. No screen has larger pixels.
    static let largestPixel: Double = 0.5
  }

  enum Creep {
    /// So many moves of zero length are sent in so many seconds.
    static let stillMoves: Int = 12
    static let stillTime: Double = 0.1
    /// Points of a finger's travel that they have to be worth.
    static let visibleTravel: Double = 2
    /// Points of the screen that are enough, whatever the gain.
    static let plainToSee: Double = 6
    /// Each step has to be this share of the one before. A filter's steps shrink faster.
    static let slowestDecay: Double = 0.995
    /// Twice the events have to take the output so many times as far.
    static let growth: Double = 1.5
    /// The same for a view that slides back, which slows as it goes.
    static let growthOfSlide: Double = 1.02
    /// Points. A shorter step back is tremor.
    static let leastSlip: Double = 2
    /// The largest step of something that counts events or touches.
    static let largestCount: Double = 5
    /// Points, and frames at 60 Hz, that a drag takes for its rates to be compared.
    static let shortestDrag: Double = 40
    static let fewestFrames: Double = 12
    /// The moves of zero length after which a filter has settled.
    static let movesToSettle: Int = 60
    /// Two rates differ by this share of the output's travel, and by so many points of a finger's.
    static let shareOfTravel: Double = 0.25
    static let visibleGap: Double = 15
    /// The share of that gap that is added again from 120 to 240 Hz.
    static let shareAtFinestRate: Double = 0.1
    /// A total is worth so many of its largest step.
    static let fewestSteps: Double = 5
    /// Of a drag's six neighbours, so many have to show the gap as well.
    static let fewestNeighbours: Int = 4
  }

  enum Following {
    /// Points that a finger has to go for a view's gain to mean anything.
    static let shortestWay: Double = 15
    /// The gains of a view that follows, and of one that does so point for point.
    static let gains: ClosedRange<Double> = 0.35...1.5
    static let pointForPoint: ClosedRange<Double> = 0.8...1.25
    /// The shares of plain drags in which it has to follow, and in which it may go the other way.
    static let shareThatFollow: Double = 0.6
    static let shareThatGoAgainst: Double = 0.1
  }

  enum Backstep {
    /// Points that a view has to go back in a run to be suspect, in one move to count, and in a row of so many moves to be reversed.
    static let leastSuspect: Double = 8
    static let leastStep: Double = 1.5
    static let leastReversal: Double = 20
    static let fewestMoves: Int = 3
    /// A snap takes it back once.
    static let fewestJerks: Int = 2
    /// Points of the drag that decides, at the least, and its moves against each other.
    static let shortestRetrial: Double = 90
    static let unevenSteps: [Double] = Array(repeatElement([3, 1, 1], count: 6).joined())
    /// A view that goes across by more than this share of its way is not on a straight track.
    static let shareAcross: Double = 0.15
  }

  enum Veer {
    /// Radians that are plain to see, and within which two angles are one.
    static let leastAngle: Double = 0.25
    static let sameAngle: Double = 0.05
    /// So many drags of four have to show it. Each goes so many points in so many moves.
    static let fewestHeadings: Int = 3
    static let length: Double = 48
    static let moves: Int = 6
  }

  enum Lag {
    /// Points that the finger goes alone, on top of those that it usually does.
    static let leastLag: Double = 30
    /// Points of each move of the drag that decides, and that it goes on for.
    static let step: Double = 5
    static let lengthAfter: Double = 50
  }

  enum ShortEnd {
    /// Points of a drag that is looked into, and by which two rests differ.
    static let shortestDrag: Double = 80
    static let leastGap: Double = 20
    /// Points that a view goes on by after a slow lift, if it has stops.
    static let leastSnap: Double = 2
    /// Points a second, in so many moves.
    static let fast: Double = 1500
    static let slow: Double = 50
    static let moves: Int = 4
  }

  enum Recoil {
    /// Points a second of the drag that decides, in so many moves.
    static let speed: Double = 120
    static let moves: Int = 6
  }

  enum Unreachable {
    /// Points. A hit area is too small if it is less than a square of this side.
    static let leastSide: Double = 20
  }

  enum Swallowed {
    /// The share of a drag's way that has to lie along the scroll view's axis.
    static let shareAlongAxis: Double = 0.85
    /// A drag that decides goes so many points in so many moves.
    static let length: Double = 100
    static let moves: Int = 4
    /// The share of the screen's length beyond which a view is no part of a page.
    static let shareOfScreen: Double = 0.4
  }

  enum DeadEnd {
    /// Points that a finger goes on for after the last change, if it has run into a limit.
    static let overshoot: Double = 15
    /// Points of the drag back, and of those that try everything, in so many moves.
    static let length: Double = 60
    static let longLength: Double = 240
    static let moves: Int = 3
    /// Seconds that outlast a long press.
    static let hold: Double = 1
    /// How many places are tried. Two within so many points are one.
    static let mostTargets: Int = 12
    static let aimsOfAnOpening: Int = 3
    static let samePlace: Double = 8
    /// Points between the landings of a sweep, which is spread wider if it would have more than so many.
    static let sweepSpacing: Double = 16
    static let mostPointsOfSweep: Double = 100
    static let mostSweeps: Int = 2
    /// Points from the middle of a pinch to each finger, and of each move.
    static let halfSpan: Double = 50
    static let pinchStep: Point = Point(x: 10, y: 10)
  }

  enum ReusedRows {
    /// Shares of the screen: where a scroll lands, and how far it goes.
    static let shareToStartAt: Double = 0.8
    static let shareToScroll: Double = 0.65
    /// Points with which it begins, points a second at which it flings nothing, and seconds to the next.
    static let firstStep: Double = 20
    static let speed: Double = 100
    static let pause: Double = 2
    /// Points by which a part is out of place.
    static let leastShift: Double = 4
  }

  enum Normal {
    /// Two resting values are one within so many points, so much of a scale, an angle or an opacity, or so much of
    /// a number with no known unit.
    static let sameDistance: Double = 1
    static let sameRatio: Double = 0.01
    static let sameNumber: Double = 0.001
    /// Points. A shorter gesture is a press.
    static let shortestDrag: Double = 12
    /// Short drags commit in less than this share of the cases that long ones do.
    static let shareOfShortDrags: Double = 0.25
  }

  enum Stranded {
    /// Points. Several lengths that lie closer to their neighbours are no stops.
    static let closestStops: Double = 4
    /// The gestures that have to move an output before its stops are trusted.
    static let fewestRests: Int = 15
    static let mostStops: Int = 8
    /// The share of those gestures that may have found a stop that no other did.
    static let shareSeenOnce: Double = 0.02
    /// Points from a stop at which a picture of the fault needs no explaining.
    static let plainToSee: Double = 40
  }

  enum Unbalanced {
    /// The gestures that have to make a call before its answer is trusted.
    static let fewestGestures: Int = 10
  }

  enum Restless {
    /// Seconds. A timer that fired longer ago than this is taken to have stopped.
    static let longestInterval: Double = 4
    /// Seconds that a deceleration gets on top of the usual ten.
    static let extraRest: Double = 20
  }

  enum HiddenState {
    /// Seconds. What still changes so long after the last finger moves by itself.
    static let settling: Double = 4
    /// Points of a finger's travel by which the next gesture has to go differently.
    static let visibleTravel: Double = 20
    /// A value is as it was within this share of what tells two stops apart.
    static let shareOfRestTolerance: Double = 0.01
    /// A drag that shows whether any gesture blocks an app call has so many moves, and goes so many points.
    static let movesOfOtherDrag: Int = 30
    static let lengthOfOtherDrag: Double = 240
  }

  enum Rotation {
    /// Plain gestures that have to change an output before anything is concluded of it.
    static let fewestGestures: Int = 5
    /// The share of those in which a rotation starts near zero. A heading starts anywhere.
    static let shareNearZero: Double = 0.85
    /// The share of half a turn that counts as near zero.
    static let nearZero: Double = 0.25
  }

  enum StaleVelocity {
    /// Seconds with no event after which a finger has surely stopped.
    static let rest: Double = 0.5
    /// Seconds by which the rest is lengthened, to tell a stale velocity from one that is fading.
    static let longerRest: Double = 3
    /// The share of a velocity that is still there after the longer rest, if it is stale.
    static let shareLeft: Double = 0.9
    /// Points a second that would be felt as a fling.
    static let largeSpeed: Double = 50
    /// The same in radians, or in scale, a second.
    static let largeRate: Double = 1
  }

  enum Relation {
    /// For runs that should compute the very same numbers, but for the order of a sum.
    static let exact: Tolerance = Tolerance(absolute: 1e-6, share: 1e-6)
    /// For runs that may read the clock a few times more or less, which takes microseconds.
    static let withinAClockReading: Tolerance = Tolerance(absolute: 1e-3, share: 1e-3)
    /// What a user would see: a point, or two hundredths of a plain number.
    static let visible: Tolerance = Tolerance(distance: 1, number: 0.02, ratio: 0.02, share: 0.02)
    /// For a value that goes on from where an earlier gesture left it.
    static let carried: Tolerance = Tolerance(absolute: 1e-3, share: 1e-4)
    /// Radians or degrees by which a carried angle may miss a whole number of turns.
    static let carriedAngle: Double = 1e-3
    /// How many jittered copies of a trace have to show a difference, before it counts as more than a tie.
    static let jitteredCopies: Int = 3
    /// Points: the standard deviation of an ordinary screen's noise.
    static let jitter: Double = 0.3
    /// The share of moves that a change of force follows with a move of no length.
    static let shareOfStillMoves: Double = 0.2
    /// A gesture's neighbours take so many times as long, are so many times as large, or are turned by so
    /// many radians.
    static let neighbourDurations: [Double] = [1.25, 1 / 1.2]
    static let neighbourSizes: [Double] = [0.8, 1.2]
    static let neighbourAngles: [Double] = [0.1, -0.1]
  }

  enum Noise {
    /// Noisy runs of each clean one.
    static let triesOfEach: Int = 3
    /// The share of all those that may be recognized, for noise to count as the cause.
    static let mostRecognized: Double = 0.25
  }

  enum Frame {
    /// Points. Nobody who drags this far means a tap.
    static let plainDrag: Double = 50
  }
}
