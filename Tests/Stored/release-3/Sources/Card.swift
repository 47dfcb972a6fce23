import SwiftUI

struct Card: View {
  @State private var offset: CGFloat = 0

  var body: some View {
    Color.gray.frame(width: 200, height: 200).offset(x: offset)
      .gesture(
        DragGesture()
          .onChanged { offset = $0.translation.width }
          .onEnded { _ in withAnimation { offset = 0 } })
  }
}
