/// Which columns of a file are read, and how. The header and the first rows settle it.
struct CSVLayout {
  struct NumberColumn {
    let index: Int
    let style: NumberStyle
  }

  let header: CSVHeader
  let time: NumberColumn
  let x: NumberColumn
  let y: NumberColumn
  let finger: Int?
  let phase: PhaseColumn?
  /// A trace lasts for as long as all of these stay the same.
  let trace: [Int]
  let clock: CSVClock
  /// Nil if times are numbers.
  let dates: DateText?

  /// Every column that is read.
  var columns: [Int] { [time.index, x.index, y.index] + [finger, phase?.index].compactMap { $0 } + trace }

  init(header: CSVHeader, sample: CSVSample, lines: LineReader) throws(TraceError) {
    self.header = header
    var indices: [Int] = []
    for role: ColumnName.Role in [.time, .x, .y] {
      if let index = try header.likeliest(of: header.columns(for: role), lines: lines) {
        indices.append(index)
      }
    }
    let numbers = Self.numberColumns(indices, header: header, sample: sample)
    time = numbers[0]
    x = numbers[1]
    y = numbers[2]

    let traces = Self.traceColumns(header: header, sample: sample)
    trace = traces
    // A vague name such as `id` may be that of the row instead.
    let fingers = header.columns(for: .finger).filter {
      header.names[$0].isCertain || sample.groupsRows(by: $0)
    }
    let phase = try PhaseColumn.find(header: header, sample: sample, lines: lines) { column in
      sample.records.compactMap { record in
        PhaseCodes.code(in: record[column]).map { code in
          PhaseCodes.Step(
            code: code, finger: (traces + fingers.prefix(1)).map { record[$0] },
            position: indices.dropFirst().map { record[$0] })
        }
      }
    }
    self.phase = phase
    finger = try header.likeliest(of: fingers.filter { $0 != phase?.index }, lines: lines)

    var dates = DateText()
    if let first = sample.values(in: time.index).first, dates.seconds(in: first) != nil {
      self.dates = dates
      clock = CSVClock(unitsPerSecond: 1, basis: .calendar)
    } else {
      self.dates = nil
      clock = Self.clock(time: time, x: x, phase: phase, header: header, sample: sample)
    }
  }

  /// `indices` are those of the time, x and y.
  private static func numberColumns(_ indices: [Int], header: CSVHeader, sample: CSVSample) -> [NumberColumn]
  {
    let evidence = indices.map {
      NumberStyle.Evidence(cells: sample.values(in: $0), arePositions: $0 != indices[0])
    }
    return zip(indices, evidence).map { index, own in
      var usualMarks: Set<Character> = ["."]
      // Semicolons come with decimal commas, but a position or a count of milliseconds may well be in thousands.
      if header.separator == UInt8(ascii: ";") {
        let isSeconds = index == indices[0] && [nil, .time(perSecond: 1)].contains(header.names[index].unit)
        usualMarks = isSeconds ? [".", ","] : []
      }
      let style = NumberStyle(
        column: own, file: NumberStyle.Evidence(joining: evidence), usualMarks: usualMarks)
      return NumberColumn(index: index, style: style)
    }
  }

  /// A column called `trace` decides alone. Otherwise a new user, session, trial or stroke starts a trace.
  private static func traceColumns(header: CSVHeader, sample: CSVSample) -> [Int] {
    let columns = header.columns(for: .trace)
    if let first = columns.first, header.names[first].rank == 0 { return [first] }
    return columns.filter { header.names[$0].isCertain || sample.groupsRows(by: $0) }
  }

  private static func clock(
    time: NumberColumn, x: NumberColumn, phase: PhaseColumn?, header: CSVHeader, sample: CSVSample
  ) -> CSVClock {
    var times: [Double] = []
    var steps: [Double] = []
    for record in sample.records {
      guard case .number(let value) = time.style.read(record[time.index]) else { continue }
      let isLanding = phase.flatMap { $0.word(for: record[$0.index]) }?.meaning == .began
      if let last = times.last, value > last, !isLanding { steps.append(value - last) }
      times.append(value)
    }
    let isWeb = phase?.webFamily != nil || ColumnVocabulary.webPositions.contains(header.names[x.index].stem)
    return CSVClock(
      name: header.names[time.index], firstTime: times.first ?? 0, step: steps.median,
      platformCountsMilliseconds: isWeb || phase?.isAndroid == true)
  }
}
