// swift-format-ignore-file: AlwaysUseLowerCamelCase

public var CATransform3DIdentity: CATransform3D { CATransform3D(CGAffineTransform.identity) }

public func CATransform3DIsIdentity(_ t: CATransform3D) -> Bool { t == CATransform3DIdentity }
public func CATransform3DEqualToTransform(_ a: CATransform3D, _ b: CATransform3D) -> Bool { a == b }
public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D { a.then(b) }
public func CATransform3DInvert(_ t: CATransform3D) -> CATransform3D { t.inverse ?? t }
public func CATransform3DIsAffine(_ t: CATransform3D) -> Bool { t == CATransform3D(t.affine) }
public func CATransform3DMakeAffineTransform(_ m: CGAffineTransform) -> CATransform3D { CATransform3D(m) }
public func CATransform3DGetAffineTransform(_ t: CATransform3D) -> CGAffineTransform { t.affine }

public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
  var transform = CATransform3D(CGAffineTransform(translationX: tx, y: ty))
  transform.m43 = tz
  return transform
}

public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
  var transform = CATransform3D(CGAffineTransform(scaleX: sx, y: sy))
  transform.m33 = sz
  return transform
}

public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
  -> CATransform3D
{
  let length = (x * x + y * y + z * z).squareRoot()
  guard length != 0 else { return CATransform3DIdentity }
  if x == 0, y == 0 { return CATransform3D(CGAffineTransform(rotationAngle: z > 0 ? angle : -angle)) }
  let x = x / length
  let y = y / length
  let z = z / length
  let sine = sin(angle)
  let cosine = cos(angle)
  let rest = 1 - cosine
  var transform = CATransform3DIdentity
  transform.m11 = rest * x * x + cosine
  transform.m12 = rest * x * y + sine * z
  transform.m13 = rest * x * z - sine * y
  transform.m21 = rest * x * y - sine * z
  transform.m22 = rest * y * y + cosine
  transform.m23 = rest * y * z + sine * x
  transform.m31 = rest * x * z + sine * y
  transform.m32 = rest * y * z - sine * x
  transform.m33 = rest * z * z + cosine
  return transform
}

public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat)
  -> CATransform3D
{
  CATransform3DMakeTranslation(tx, ty, tz).then(t)
}

public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat)
  -> CATransform3D
{
  CATransform3DMakeScale(sx, sy, sz).then(t)
}

public func CATransform3DRotate(
  _ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
) -> CATransform3D {
  CATransform3DMakeRotation(angle, x, y, z).then(t)
}
