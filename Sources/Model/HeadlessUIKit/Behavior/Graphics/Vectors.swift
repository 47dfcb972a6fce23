// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

// simd's names for the standard library's vectors, and its geometry.

public typealias simd_float2 = SIMD2<Float>
public typealias vector_float2 = SIMD2<Float>
public typealias float2 = SIMD2<Float>
public typealias simd_float3 = SIMD3<Float>
public typealias vector_float3 = SIMD3<Float>
public typealias float3 = SIMD3<Float>
public typealias simd_float4 = SIMD4<Float>
public typealias vector_float4 = SIMD4<Float>
public typealias float4 = SIMD4<Float>
public typealias simd_double2 = SIMD2<Double>
public typealias vector_double2 = SIMD2<Double>
public typealias double2 = SIMD2<Double>
public typealias simd_double3 = SIMD3<Double>
public typealias vector_double3 = SIMD3<Double>
public typealias double3 = SIMD3<Double>
public typealias simd_double4 = SIMD4<Double>
public typealias vector_double4 = SIMD4<Double>
public typealias double4 = SIMD4<Double>
public typealias simd_int2 = SIMD2<Int32>
public typealias vector_int2 = SIMD2<Int32>
public typealias simd_int3 = SIMD3<Int32>
public typealias vector_int3 = SIMD3<Int32>
public typealias simd_int4 = SIMD4<Int32>
public typealias vector_int4 = SIMD4<Int32>
public typealias simd_uint2 = SIMD2<UInt32>
public typealias vector_uint2 = SIMD2<UInt32>
public typealias simd_uint3 = SIMD3<UInt32>
public typealias vector_uint3 = SIMD3<UInt32>
public typealias simd_uint4 = SIMD4<UInt32>
public typealias vector_uint4 = SIMD4<UInt32>
public typealias simd_float2x2 = _Matrix<SIMD2<Float>>
public typealias matrix_float2x2 = simd_float2x2
public typealias float2x2 = simd_float2x2
public typealias simd_float3x3 = _Matrix<SIMD3<Float>>
public typealias matrix_float3x3 = simd_float3x3
public typealias float3x3 = simd_float3x3
public typealias simd_float4x4 = _Matrix<SIMD4<Float>>
public typealias matrix_float4x4 = simd_float4x4
public typealias float4x4 = simd_float4x4
public typealias simd_double2x2 = _Matrix<SIMD2<Double>>
public typealias matrix_double2x2 = simd_double2x2
public typealias double2x2 = simd_double2x2
public typealias simd_double3x3 = _Matrix<SIMD3<Double>>
public typealias matrix_double3x3 = simd_double3x3
public typealias double3x3 = simd_double3x3
public typealias simd_double4x4 = _Matrix<SIMD4<Double>>
public typealias matrix_double4x4 = simd_double4x4
public typealias double4x4 = simd_double4x4

public func simd_dot<V: SIMD>(_ a: V, _ b: V) -> V.Scalar where V.Scalar: BinaryFloatingPoint {
  (a * b).sum()
}
public func dot<V: SIMD>(_ a: V, _ b: V) -> V.Scalar where V.Scalar: BinaryFloatingPoint { simd_dot(a, b) }

public func simd_length_squared<V: SIMD>(_ a: V) -> V.Scalar where V.Scalar: BinaryFloatingPoint {
  simd_dot(a, a)
}
public func length_squared<V: SIMD>(_ a: V) -> V.Scalar where V.Scalar: BinaryFloatingPoint {
  simd_length_squared(a)
}

public func simd_length<V: SIMD>(_ a: V) -> V.Scalar where V.Scalar: BinaryFloatingPoint {
  simd_dot(a, a).squareRoot()
}
public func length<V: SIMD>(_ a: V) -> V.Scalar where V.Scalar: BinaryFloatingPoint { simd_length(a) }

public func simd_distance_squared<V: SIMD>(_ a: V, _ b: V) -> V.Scalar where V.Scalar: BinaryFloatingPoint {
  simd_length_squared(a - b)
}
public func distance_squared<V: SIMD>(_ a: V, _ b: V) -> V.Scalar where V.Scalar: BinaryFloatingPoint {
  simd_distance_squared(a, b)
}

public func simd_distance<V: SIMD>(_ a: V, _ b: V) -> V.Scalar where V.Scalar: BinaryFloatingPoint {
  simd_length(a - b)
}
public func distance<V: SIMD>(_ a: V, _ b: V) -> V.Scalar where V.Scalar: BinaryFloatingPoint {
  simd_distance(a, b)
}

public func simd_normalize<V: SIMD>(_ a: V) -> V where V.Scalar: BinaryFloatingPoint { a / simd_length(a) }
public func normalize<V: SIMD>(_ a: V) -> V where V.Scalar: BinaryFloatingPoint { simd_normalize(a) }

public func simd_min<V: SIMD>(_ a: V, _ b: V) -> V where V.Scalar: BinaryFloatingPoint { pointwiseMin(a, b) }
public func simd_max<V: SIMD>(_ a: V, _ b: V) -> V where V.Scalar: BinaryFloatingPoint { pointwiseMax(a, b) }
public func simd_abs<V: SIMD>(_ a: V) -> V where V.Scalar: BinaryFloatingPoint { pointwiseMax(a, -a) }
public func simd_clamp<V: SIMD>(_ a: V, _ least: V, _ most: V) -> V where V.Scalar: BinaryFloatingPoint {
  simd_min(simd_max(a, least), most)
}
public func simd_mix<V: SIMD>(_ a: V, _ b: V, _ share: V) -> V where V.Scalar: BinaryFloatingPoint {
  a + (b - a) * share
}

public func simd_cross<S: BinaryFloatingPoint>(_ a: SIMD3<S>, _ b: SIMD3<S>) -> SIMD3<S> {
  let (left, right) = (
    SIMD3(a.y, a.z, a.x) * SIMD3(b.z, b.x, b.y), SIMD3(a.z, a.x, a.y) * SIMD3(b.y, b.z, b.x)
  )
  return left - right
}

public func cross<S: BinaryFloatingPoint>(_ a: SIMD3<S>, _ b: SIMD3<S>) -> SIMD3<S> { simd_cross(a, b) }

public var matrix_identity_float3x3: simd_float3x3 { simd_float3x3(1) }
public var matrix_identity_float4x4: simd_float4x4 { simd_float4x4(1) }
