"use strict";
// Builds the page from the report's data. All text goes in through text nodes, so none of it can be markup.

const STATES = ["possible", "began", "changed", "ended", "cancelled", "failed"];
const VERBS = { began: "down", moved: "move", ended: "up", cancelled: "cancelled" };
const WIDTH = 400; // Of a chart, in its own units.
const STEP_MILLISECONDS = 250;
const MOST_NOTES = 6; // Of one step.
const LEAD_OF_SOURCE = 80; // Pixels above the line that a file opens at.
const FEWEST_RUNS = 5; // Behind one point of a curve.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const color = (name) => `var(--${name ?? "line"})`;
const round = (value) => Number(value.toPrecision(4));
const chart = (height, label, ...children) =>
  svg("svg", { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label }, children);
const extent = (values) => values.reduce(([low, high], v) => [Math.min(low, v), Math.max(high, v)], [Infinity, -Infinity]);

// Samples are the control points of quadratic curves that run from midpoint to midpoint.
function smoothPath(points) {
  const joins = points.map((p, i) => [(p.x + (points[i + 1] ?? p).x) / 2, (p.y + (points[i + 1] ?? p).y) / 2]);
  return `M${points[0].x},${points[0].y}` + points.map((p, i) => ` Q${p.x},${p.y} ${joins[i]}`).join("");
}

const stateOf = (row) => row?.states.map((states) => states.at(-1)).find(Boolean);

// The views as they are at a moment. A highlighted one leaves a dashed outline where it was at first.
function wireframes(scene, time, unit) {
  const boxes = scene.snapshots.findLast((snapshot) => (snapshot.time ?? -Infinity) <= time + 1e-9).boxes;
  const isPicked = (box) => scene.highlighted.includes(box.name);
  const outline = (box, attributes) =>
    svg("polygon", { points: box.corners.map((p) => [p.x, p.y]).join(" "), fill: "none", "stroke-width": unit / 3, ...attributes }, svg("title", {}, box.name));
  const [left, top] = scene.extent;
  const label = (box) => svg("text", { x: Math.max(left, box.corners[0].x) + 2 * unit, y: Math.max(top, box.corners[0].y) + 5.5 * unit, style: `font-size:${4.5 * unit}px` }, box.name);
  return [
    ...boxes.filter((box) => !isPicked(box)).map((box) => outline(box, { stroke: color("line") })),
    ...scene.restingPlaces.map((box) => outline(box, { class: "usual", stroke: color("began"), "stroke-width": unit, "stroke-dasharray": `${unit} ${unit}` })),
    ...scene.snapshots[0].boxes.filter(isPicked).map((box) => outline(box, { stroke: color("quiet"), "stroke-dasharray": `${2 * unit} ${1.5 * unit}` })),
    ...boxes.filter(isPicked).map((box) => outline(box, { class: "picked", stroke: color("error"), fill: color("error"), "fill-opacity": 0.2 })),
    ...boxes.filter(isPicked).slice(0, 1).map(label),
  ];
}

// A run with views shows the whole phone. Any other shows the part of it in `box`.
function screenView(run, box) {
  const extent = run.scene?.extent ?? [box.x, box.y, box.side, box.side];
  const unit = Math.max(extent[2], extent[3]) / (run.scene ? 150 : 110);
  const node = svg("svg", { class: run.scene ? "phone" : "screen", viewBox: extent.join(" "), role: "img", "aria-label": "The screen and the fingers' trails" });
  const rows = run.rows.filter((row) => !row.timer);
  const show = (time) => {
    const trails = [], open = new Map(), marks = [];
    run.events.forEach((event, index) => {
      if (event.t > time) return;
      const paint = color(stateOf(rows[index]) ?? (run.recognizers.length ? "line" : "changed"));
      for (const touch of event.touches) {
        if (touch.phase === "began") trails.push(open.set(touch.id, []).get(touch.id));
        open.get(touch.id).push(touch);
        const outline = { fill: "none", stroke: paint, "stroke-width": unit / 1.5 };
        if (touch.phase === "moved") marks.push(svg("circle", { cx: touch.x, cy: touch.y, r: unit * 1.2, fill: paint }));
        else if (touch.phase === "began") marks.push(svg("circle", { cx: touch.x, cy: touch.y, r: unit * 4, ...outline }));
        else {
          const [x, y, side] = [touch.x - 2 * unit, touch.y - 2 * unit, 4 * unit];
          marks.push(touch.phase === "ended"
            ? svg("rect", { x, y, width: side, height: side, ...outline })
            : svg("path", { d: `M${x},${y} l${side},${side} m0,${-side} l${-side},${side}`, ...outline }));
          open.delete(touch.id);
        }
      }
    });
    node.replaceChildren(
      svg("rect", { width: run.screen[0], height: run.screen[1], rx: run.scene ? 28 : 0, fill: color("panel"), stroke: color(run.scene ? "quiet" : "line"), "stroke-width": unit / 2 }),
      ...(run.scene ? wireframes(run.scene, time, unit) : []),
      ...trails.map((points) => svg("path", { d: smoothPath(points), fill: "none", stroke: color("possible"), "stroke-width": unit / 2 })),
      ...[...open.values()].map((points) => svg("circle", { class: "finger", cx: points.at(-1).x, cy: points.at(-1).y, r: unit * 7, fill: color("changed"), opacity: 0.2 })),
      ...marks);
  };
  return { node, show };
}

// Moments are spaced evenly, since a pause of ten seconds would otherwise hide a gesture.
function timelineView(run, times, fault) {
  const x = (time) => 8 + ((WIDTH - 16) * times.indexOf(time)) / times.length;
  const cell = (WIDTH - 16) / times.length;
  const parts = [];
  let y = 0;
  run.recognizers.forEach((name, index) => {
    parts.push(svg("text", { x: 8, y: y + 14, class: "quiet" }, name));
    for (const row of run.rows.filter((row) => row.states[index].length)) {
      const states = row.states[index];
      parts.push(states.map((state, i) => svg("rect", { x: x(row.time) + (i * cell) / states.length, y: y + 19, width: Math.max(0.5, cell / states.length - 1), height: 12, fill: color(state) }, svg("title", {}, state))));
    }
    y += 36;
  });
  run.plotted.forEach((index) => {
    const name = run.outputs[index];
    const rows = run.rows.filter((row) => row.values[index]);
    const values = rows.flatMap((row) => row.values[index]);
    if (new Set(rows.map((row) => String(row.values[index]))).size < 2 && values.every((v) => isFinite(v))) return;
    const [low, high] = extent(values.map(Number).filter(isFinite));
    const level = (value) => y + 58 - (36 * (value - low)) / (high - low || 1);
    parts.push(svg("text", { x: 8, y: y + 14, class: "quiet" }, low <= high ? `${name}, ${round(low)} to ${round(high)}` : name));
    rows[0].values[index].forEach((_, axis, axes) => {
      const paint = color(axis ? "ended" : "changed");
      if (axes.length > 1) parts.push(svg("text", { x: WIDTH - 70 + 34 * axis, y: y + 14, style: `fill:${paint}` }, `● ${"xy"[axis]}`));
      const points = rows.map((row) => [x(row.time) + cell / 2, row.values[index][axis]]);
      const finite = points.filter(([, value]) => isFinite(value)).map(([at, value]) => [at, level(Number(value))]);
      parts.push(svg("polyline", { points: finite.join(" "), fill: "none", stroke: paint }), finite.map(([cx, cy]) => svg("circle", { cx, cy, r: 2, fill: paint })));
      parts.push(points.filter(([, value]) => !isFinite(value)).map(([at, value]) => svg("text", { x: at, y: y + 44, "text-anchor": "middle" }, value)));
    });
    y += 66;
  });
  const cursor = svg("rect", { width: cell, height: y, fill: color("text"), opacity: 0.12 });
  const alarm = fault !== undefined && svg("rect", { x: x(fault), width: cell, height: y, fill: "none", stroke: color("error"), "stroke-dasharray": "4 3" });
  return { node: chart(y + 1, "States and outputs over time", parts, cursor, alarm), show: (time) => cursor.setAttribute("x", x(time)) };
}

// Every event and timer in words, with those of the present moment marked.
function stepsView(run) {
  const steps = run.rows.map((row) => {
    const touches = row.timer ? [row.appCall ? `app calls ${row.appCall}` : "timer"] : run.events[row.event].touches.map((t) => `finger ${t.id} ${VERBS[t.phase]} (${round(t.x)}, ${round(t.y)})`);
    const states = row.states.map((states, i) => states.length && (run.recognizers.length > 1 ? `${run.recognizers[i]}: ` : "") + states.join(" > "));
    const values = run.scene ? [] : Object.entries(row.values).map(([i, value]) => `${run.outputs[i]} = ${value.join(", ")}`);
    const notes = [...states, ...row.notes, ...values].filter(Boolean);
    const shown = notes.length > MOST_NOTES ? [...notes.slice(0, MOST_NOTES), `${notes.length - MOST_NOTES} more`] : notes;
    return html("li", {}, html("b", {}, touches.join(", ")), html("span", { class: "quiet" }, shown.join("; ")));
  });
  const node = html("ol", { class: "steps", tabindex: 0 }, steps);
  const show = (time) => steps.forEach((step, i) => {
    const isNow = run.rows[i].time === time;
    step.classList.toggle("status", isNow);
    if (isNow) node.scrollTop = step.offsetTop - node.clientHeight / 2;
  });
  return { node, show };
}

function player(finding) {
  const times = [...new Set(finding.runs.flatMap((run) => [...run.events.map((e) => e.t), ...run.rows.map((r) => r.time)]))].sort((a, b) => a - b);
  const fault = finding.time === undefined ? undefined : times.findLast((time) => time <= finding.time + 1e-9);
  const touches = finding.runs.flatMap((run) => run.events.flatMap((event) => event.touches));
  const [[left, right], [top, bottom]] = [extent(touches.map((t) => t.x)), extent(touches.map((t) => t.y))];
  const side = Math.max(60, 1.4 * Math.max(right - left, bottom - top));
  const box = { x: (left + right - side) / 2, y: (top + bottom - side) / 2, side };
  const views = finding.runs.map((run) => [screenView(run, box), stepsView(run), timelineView(run, times, fault)]);

  const slider = html("input", { type: "range", min: 0, max: times.length - 1, "aria-label": "Moment in the trace" });
  const [clock, play] = [html("output"), html("button", {}, "Play")];
  let timer;
  const go = (index) => {
    slider.value = index;
    const time = times[slider.value];
    clock.textContent = `${Math.round((time - times[0]) * 1000)} ms`;
    for (const view of views.flat()) view.show(time);
  };
  const pause = () => { timer = clearInterval(timer); play.textContent = "Play"; };
  const stepper = (label, by) => Object.assign(html("button", {}, label), { onclick: () => { pause(); go(Number(slider.value) + by); } });
  slider.oninput = () => { pause(); go(slider.value); };
  play.onclick = () => {
    if (timer) return pause();
    if (slider.value === slider.max) go(0);
    play.textContent = "Pause";
    timer = setInterval(() => (slider.value === slider.max ? pause() : go(Number(slider.value) + 1)), Math.min(STEP_MILLISECONDS, 5000 / times.length));
  };
  go(fault === undefined ? times.length - 1 : times.indexOf(fault));

  const source = finding.source.length > 0 && html("pre", { class: "source" }, finding.source.map(sourceLine));
  const panes = views.length === 1
    ? [html("div", {}, views[0][0].node, legend(finding)), html("div", { class: "wide" }, source, views[0][1].node, views[0][2].node)]
    : views.map(([screen, steps, timeline], i) => html("div", {}, html("h4", {}, finding.runs[i].title), screen.node, timeline.node, steps.node));
  return [
    html("div", { class: "controls" }, stepper("Back", -1), play, stepper("Next", 1), slider, clock),
    html("div", { class: views.length === 1 ? "columns stage" : "columns" }, panes),
    views.length > 1 && [legend(finding), source],
  ];
}

function legend(finding) {
  const item = (sign, paint, text) => [html("span", {}, html("b", { style: `color:${color(paint)}` }, `${sign} `), text), " "];
  return html("p", { class: "legend quiet" },
    [["○", "lands"], ["□", "lifts"], ["×", "is cancelled"]].map(([sign, text]) => item(sign, "changed", text)),
    finding.runs.some((run) => run.scene?.highlighted.length) && [item("■", "error", "now"), item("⬚", "quiet", "at first")],
    finding.runs.some((run) => run.scene?.restingPlaces.length) && item("⬚", "began", "where it normally rests"),
    finding.runs.some((run) => run.recognizers.length) && STATES.map((state) => item("●", state, state)));
}

function findingView(finding, subject) {
  const title = [html("span", { class: finding.severity }, `${finding.severity}: `), finding.headline];
  const body = [
    html("p", { class: "quiet" }, [subject.name, finding.location, finding.drawn].filter(Boolean).join(" · ")),
    finding.recipe && html("p", {}, html("b", {}, "To see it: "), finding.recipe),
    html("p", {}, finding.advice),
    finding.situation.length > 0 && html("pre", {}, finding.situation.map((line) => `with  ${line}`).join("\n")),
    finding.runs.length > 0 && player(finding),
    finding.output && html("pre", {}, finding.output),
    finding.replay && html("code", { class: "quiet" }, finding.replay),
  ];
  return html("article", {}, finding.isSlight ? html("details", {}, html("summary", {}, title), body) : [html("h3", {}, title), body]);
}

function stateChart(transitions) {
  const places = { possible: [55, 120], began: [150, 35], changed: [300, 35], ended: [345, 120], cancelled: [300, 205], failed: [150, 205] };
  const arrows = transitions.map(([from, to, ruling]) => {
    const isReset = to === "possible" && STATES.indexOf(from) > 2;
    const paint = color(isReset ? "line" : ruling === "warning" ? ruling : "quiet");
    const [[x1, y1], [x2, y2]] = [places[from], places[to]];
    const title = svg("title", {}, `${from} to ${to}: ${isReset ? "reset" : ruling}`);
    if (from === to) return svg("circle", { cx: x1, cy: y1 + (y1 > 120 ? 18 : -18), r: 12, fill: "none", stroke: paint, "stroke-width": 2 }, title);
    // Each arrow bows to its own left, so that two between the same states stay apart.
    const [dx, dy] = [x2 - x1, y2 - y1];
    const [mx, my] = [x1 + dx / 2 + dy / 12, y1 + dy / 2 - dx / 12];
    return svg("g", {}, title,
      svg("path", { d: `M${x1},${y1} Q${x1 + dx / 2 + dy / 6},${y1 + dy / 2 - dx / 6} ${x2},${y2}`, fill: "none", stroke: paint, "stroke-width": 2 }),
      svg("path", { d: "M6,0 L-5,5 L-5,-5Z", fill: paint, transform: `translate(${mx},${my}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})` }));
  });
  const nodes = STATES.map((state) => {
    const [x, y] = places[state];
    const isReached = transitions.some((transition) => transition.includes(state));
    return [svg("rect", { x: x - 38, y: y - 14, width: 76, height: 28, rx: 14, fill: color("panel"), stroke: color(isReached ? state : "line"), "stroke-width": 2, "stroke-dasharray": isReached ? "none" : "3 3" }),
      svg("text", { x, y: y + 4, "text-anchor": "middle" }, state)];
  });
  return html("figure", {}, html("figcaption", {}, "Transitions taken"), chart(240, "State chart", arrows, nodes),
    html("p", { class: "quiet" }, html("span", { class: "warning" }, "Off the chart"), ". Faint arrows are resets."));
}

// Each bar fills two thirds of its row, has a least length, and starts to grow 75 ms after the last.
function barChart(caption, bars) {
  const [row, start, longest] = [21, 100, 230];
  const most = Math.max(...bars.map((bar) => bar.value)) || 1;
  const rects = [];
  const node = chart(row * bars.length, caption, bars.map((bar, index) => {
    const length = Math.max(2, (longest * bar.value) / most);
    rects.push(svg("rect", { x: start, y: row * index + row / 6, width: length, height: (row * 2) / 3, fill: color(STATES[1 + (index % 4)]), style: `transform-origin:${start}px 0` }));
    return [svg("text", { x: start - 8, y: row * index + 15, "text-anchor": "end" }, bar.name), rects.at(-1), svg("text", { x: start + length + 6, y: row * index + 15, class: "quiet" }, bar.label)];
  }));
  node.onclick = () => matchMedia("(prefers-reduced-motion)").matches
    || rects.forEach((rect, index) => rect.animate({ transform: ["scaleX(0)", "none"] }, { duration: 200, delay: 75 * index, fill: "backwards" }));
  return html("figure", {}, html("figcaption", {}, caption), node);
}

// Thin bands are joined to their neighbours, and never dropped, so that every curve is of the same gestures.
function joinThinBands(bands) {
  const joined = [];
  const add = ([, runs, recognized]) => { joined.at(-1)[1] += runs; joined.at(-1)[2] += recognized; };
  for (const band of bands) {
    if (joined.at(-1)?.[1] < FEWEST_RUNS) add(band);
    else joined.push([...band]);
  }
  if (joined.length > 1 && joined.at(-1)[1] < FEWEST_RUNS) add(joined.pop());
  return joined.filter(([, runs]) => runs >= FEWEST_RUNS);
}

function rateCurve(bands, unit) {
  bands = joinThinBands(bands);
  if (!bands.length) return html("p", { class: "quiet" }, `Too few to plot by ${unit}.`);
  const x = (index) => 60 + ((WIDTH - 80) * index) / Math.max(1, bands.length - 1);
  const y = (share) => 90 - 80 * share;
  const total = bands.reduce((sum, [, runs]) => sum + runs, 0);
  const points = bands.map(([, runs, recognized], index) => [x(index), y(recognized / runs)]);
  return chart(130, `Recognition rate by ${unit}`,
    [0, 0.5, 1].map((share) => [svg("line", { x1: 45, x2: WIDTH, y1: y(share), y2: y(share), stroke: color("line") }), svg("text", { x: 40, y: y(share) + 4, "text-anchor": "end", class: "quiet" }, `${share * 100}%`)]),
    svg("polyline", { points: points.join(" "), fill: "none", stroke: color("changed"), "stroke-width": 2 }),
    points.map(([cx, cy], i) => svg("circle", { cx, cy, r: 2 + 6 * Math.sqrt(bands[i][1] / total), fill: color("changed") }, svg("title", {}, `${bands[i][2]} of ${bands[i][1]}`))),
    bands.map(([low], i) => i % Math.ceil(bands.length / 8) === 0 && svg("text", { x: x(i), y: 108, "text-anchor": "middle", class: "quiet" }, Math.round(low))),
    svg("text", { x: WIDTH / 2, y: 125, "text-anchor": "middle", class: "quiet" }, unit));
}

function rateFigure(gestures) {
  const select = html("select", { "aria-label": "Gesture" }, gestures.map((gesture) => html("option", {}, gesture.name)));
  const curves = html("div");
  select.onchange = () => {
    const gesture = gestures[select.selectedIndex];
    curves.replaceChildren(rateCurve(gesture.bySize, "size, pt"), rateCurve(gesture.bySpeed, "speed, pt/s"),
      html("p", { class: "quiet" }, `${gesture.recognized} of ${gesture.runs} were recognized. A point is the share of those from its value up to the next; a larger point has more of them.`));
  };
  // The gesture whose outcome varies most has the most to show.
  const variety = gestures.map((g) => (g.bySize.length > 3 ? Math.min(g.recognized, g.runs - g.recognized) : -1));
  select.selectedIndex = variety.indexOf(Math.max(...variety));
  select.onchange();
  return html("figure", {}, html("figcaption", {}, "Recognition rate of ", select), curves);
}

const sourceLine = ({ number, mark, text }) => html("div", { class: mark ?? "" },
  html("span", { class: "gutter" }, `${mark === "reached" ? "" : mark ?? ""} ${number}`), html("span", {}, text));

// It opens at the first line of touch code that never ran. Other code has no part in a gesture.
function sourceView(source) {
  const touchLines = source.lines.filter((line) => line.isTouchCode);
  const missed = touchLines.filter(({ mark }) => mark === "never" || mark === "partly");
  const code = html("pre", { class: "source whole", tabindex: 0 }, source.lines.map(sourceLine));
  const summary = missed.length ? `${missed.length} ${missed.length === 1 ? "line" : "lines"} of touch code never reached, in whole or in part`
    : touchLines.length ? "all its touch code reached" : "no touch code";
  const details = html("details", missed.length ? { open: "" } : {}, html("summary", {}, `${source.path}: `, summary), code);
  details.ontoggle = () => { code.scrollTop = (code.children[source.lines.indexOf(missed[0] ?? touchLines[0])]?.offsetTop ?? 0) - LEAD_OF_SOURCE; };
  return html("figure", {}, details);
}

function subjectView(subject) {
  const gestures = subject.gestures;
  return html("section", {},
    html("h2", {}, subject.name), html("p", {}, subject.summary),
    subject.lines.length > 0 && html("pre", { class: "quiet table", tabindex: 0 }, subject.lines.join("\n")),
    subject.sources.map(sourceView),
    subject.transitions.length > 0 && gestures.length > 0 && [
      html("div", { class: "columns" }, stateChart(subject.transitions), rateFigure(gestures)),
      html("div", { class: "columns" },
        barChart("Generated", gestures.map((g) => ({ name: g.name, value: g.runs, label: g.runs.toLocaleString("en") }))),
        barChart("Recognized", gestures.map((g) => ({ name: g.name, value: g.recognized / g.runs, label: `${Math.round((100 * g.recognized) / g.runs)}%` })))),
    ]);
}

const report = JSON.parse(document.getElementById("report").textContent);
fill(document.querySelector("main"), {}, [
  html("h1", {}, html("span", { class: "quiet" }, "TouchFuzz: "), html("span", { class: report.hasFailed ? "error" : "" }, report.verdict)),
  report.problems.map((problem) => html("p", { class: "error" }, problem)),
  report.shards.map(({ message, isLost }) => html("p", { class: isLost ? "error" : "quiet" }, message)),
  [false, true].map((isSlight) => report.subjects.map((subject) =>
    subject.findings.filter((finding) => finding.isSlight === isSlight).map((finding) => findingView(finding, subject)))),
  report.subjects.map(subjectView),
  report.skipped.map((skipped) => html("section", {}, html("h2", {}, skipped.name), html("pre", {}, `not tested: ${skipped.reason}`))),
]);
