import SwiftUI

struct PosterViewer<Poster: View>: View {
  @ViewBuilder let poster: Poster

  @State private var place: CGSize = .zero
  @State private var zoom: CGFloat = 1
  @GestureState private var placeAtGrab: CGSize?
  @GestureState private var zoomAtGrab: CGFloat?

  var body: some View {
    poster
      .frame(width: 280, height: 400)
      .scaleEffect(zoom)
      .offset(place)
      .frame(maxWidth: .infinity, maxHeight: .infinity)
      .background(Color.black)
      .gesture(move.simultaneously(with: pinch))
  }

  private var move: some Gesture {
    DragGesture(minimumDistance: 1)
      .updating($placeAtGrab) { _, atGrab, _ in
        if atGrab == nil { atGrab = place }
      }
      .onChanged { value in
        place = limited(placeAtGrab ?? place, movedBy: value.translation)
      }
  }

  private var pinch: some Gesture {
    MagnifyGesture()
      .updating($zoomAtGrab) { _, atGrab, _ in
        if atGrab == nil { atGrab = zoom }
      }
      .onChanged { value in
        guard value.magnification.isFinite else { return }
        zoom = min(max((zoomAtGrab ?? zoom) * value.magnification, 0.5), 4)
      }
  }

  private func limited(_ start: CGSize, movedBy move: CGSize) -> CGSize {
    CGSize(
      width: min(max(start.width + move.width, -300), 300),
      height: min(max(start.height + move.height, -400), 400))
  }
}
