internal import CGSL

/// GSL's distributions over a 64-bit stream.
///
/// GSL's own generators keep 32 bits of a seed, and some correlate across nearby seeds, so the stream is
/// SplitMix64 presented to GSL as a generator type. Callers pass valid parameters: GSL may hang on others.
package final class RandomStream {
  // Untyped, so that code compiled against this module needs no GSL headers.
  private let storage: UnsafeMutableRawPointer
  private var rng: UnsafeMutablePointer<gsl_rng> { storage.assumingMemoryBound(to: gsl_rng.self) }

  /// The stream numbered `index` of those that `seed` sets.
  package init(seed: UInt64, index: Int = 0) {
    storage = UnsafeMutableRawPointer(gsl_rng_alloc(splitMixType))
    rng.pointee.state.storeBytes(
      of: scramble(scramble(seed) &+ UInt64(truncatingIfNeeded: index)), as: UInt64.self)
  }

  deinit { gsl_rng_free(rng) }

  package func flat(_ low: Double, _ high: Double) -> Double { gsl_ran_flat(rng, low, high) }
  package func gaussian(_ sigma: Double) -> Double { gsl_ran_gaussian_ziggurat(rng, sigma) }
  package func lognormal(zeta: Double, sigma: Double) -> Double { gsl_ran_lognormal(rng, zeta, sigma) }
  package func exponential(mean: Double) -> Double { gsl_ran_exponential(rng, mean) }
  package func gamma(shape: Double, scale: Double) -> Double { gsl_ran_gamma(rng, shape, scale) }
  package func beta(_ a: Double, _ b: Double) -> Double { gsl_ran_beta(rng, a, b) }
  package func poisson(mean: Double) -> Double { Double(gsl_ran_poisson(rng, mean)) }
  package func bernoulli(_ probability: Double) -> Bool { gsl_ran_bernoulli(rng, probability) == 1 }
}

private func scramble(_ value: UInt64) -> UInt64 {
  var bits = value
  bits = (bits ^ (bits >> 30)) &* 0xBF58_476D_1CE4_E5B9
  bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
  return bits ^ (bits >> 31)
}

private func nextBits(_ state: UnsafeMutableRawPointer?) -> UInt64 {
  let counter = state.unsafelyUnwrapped.assumingMemoryBound(to: UInt64.self)
  counter.pointee &+= 0x9E37_79B9_7F4A_7C15
  return scramble(counter.pointee)
}

nonisolated(unsafe) private let splitMixType: UnsafePointer<gsl_rng_type> = {
  // The default handler aborts, even on some valid calls.
  gsl_set_error_handler_off()
  let type = UnsafeMutablePointer<gsl_rng_type>.allocate(capacity: 1)
  let name: StaticString = "splitmix64"
  type.initialize(
    to: gsl_rng_type(
      name: UnsafeRawPointer(name.utf8Start).assumingMemoryBound(to: CChar.self), max: 0xFFFF_FFFF, min: 0,
      size: MemoryLayout<UInt64>.size,
      set: { $0?.storeBytes(of: UInt64($1), as: UInt64.self) },
      get: { UInt(nextBits($0) >> 32) },
      get_double: { Double(nextBits($0) >> 11) * 0x1p-53 }))
  return UnsafePointer(type)
}()
