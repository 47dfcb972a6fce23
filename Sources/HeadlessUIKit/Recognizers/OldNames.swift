// Names from before Swift 4.2, which linger in real code.
public typealias UIGestureRecognizerState = UIGestureRecognizer.State
public typealias UITouchPhase = UITouch.Phase
public typealias UITouchType = UITouch.TouchType
public typealias UITouchProperties = UITouch.Properties
public typealias UIViewAnimationOptions = UIView.AnimationOptions
public typealias UIControlEvents = UIControl.Event
public typealias RunLoopMode = RunLoop.Mode
public typealias UISwipeGestureRecognizerDirection = UISwipeGestureRecognizer.Direction
