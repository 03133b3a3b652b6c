// Before this come `start` and `end`, in seconds, and `curves`. All values are from each curve's at(t).

const SAMPLES = 480;
const PENS = 8;
const REST = 0.8; // seconds at the end, before it plays again
const CHANNEL_PENS = [1, 2, 0, 7];

const span = end - start || 1;
const find = (selector, within = document) => within.querySelector(selector);
const percent = share => `${100 * share}%`;
const short = number => String(Number(number.toPrecision(4)));
const duration = seconds => seconds && Math.abs(seconds) < 1 ? `${short(1000 * seconds)} ms` : `${short(seconds)} s`;
const valuesAt = (curve, t) => [curve.at(t)].flat();

function add(parent, tag, className, style = {}) {
  const isDrawn = tag === "svg" || tag === "path";
  const element = isDrawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  element.setAttribute("class", className);
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  return parent.appendChild(element);
}

// Gives the share of the way from the least of some numbers to the greatest.
function ruler(numbers) {
  const finite = numbers.filter(Number.isFinite);
  const low = finite.reduce((a, b) => Math.min(a, b), Infinity);
  const high = finite.reduce((a, b) => Math.max(a, b), -Infinity);
  return number => high > low ? (number - low) / (high - low) : 0.5;
}

// Even times, and those of the keys, so that quick motion is not lost.
function sample(curve) {
  const even = Array.from({ length: SAMPLES + 1 }, (_, i) => start + span * i / SAMPLES);
  const times = even.concat(curve.keys.flatMap(t => [t - span * 1e-7, t])).filter(t => t >= start && t <= start + span);
  return times.sort((a, b) => a - b).map(t => ({ t, values: valuesAt(curve, t) }));
}

function addPath(svg, className, points, style) {
  const text = points.filter(point => point.every(Number.isFinite)).map(point => point.map(share => share.toFixed(5)));
  add(svg, "path", className, style).setAttribute("d", `M${text.join("L")}`);
  return svg.lastChild;
}

function addSvg(parent) {
  const svg = add(parent, "svg", "");
  svg.setAttribute("viewBox", "0 0 1 1");
  svg.setAttribute("preserveAspectRatio", "none");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

// A line with a dot for each component of each curve, over guides at some values.
function addChart(parent, shown, guides) {
  const plot = add(parent, "div", "plot");
  const svg = addSvg(plot);
  const up = ruler(shown.flatMap(curve => curve.samples.flatMap(row => row.values)).concat(guides));
  for (const value of guides) addPath(svg, "guide", [[0, 1 - up(value)], [1, 1 - up(value)]]);
  for (const curve of shown) {
    curve.components.forEach((_, i) => {
      const index = curve.kind === "colour" ? CHANNEL_PENS[i] : (curve.pen + i) % PENS;
      const pen = { "--pen": `var(--pen-${index})` };
      const line = addPath(svg, "line", curve.samples.map(row => [(row.t - start) / span, 1 - up(row.values[i])]), pen);
      const dot = add(plot, "i", "dot", pen);
      if (shown.length > 1) curve.inOverview.push(line, dot);
      curve.updates.push((t, values) => {
        dot.style.left = percent((t - start) / span);
        dot.style.top = percent(1 - up(values[i]));
      });
    });
  }
  return { plot, up };
}

function addOverview(numbers) {
  const ends = numbers.flatMap(curve => curve.ends);
  const guides = [...new Set([Math.min(...ends), Math.max(...ends)])];
  const { plot, up } = addChart(find("#overview"), numbers, guides);
  for (const value of guides) add(plot, "span", "tick of-value", { top: percent(1 - up(value)) }).textContent = short(value);
  for (const share of [0, 0.5, 1])
    add(plot, "span", "tick of-time", { left: percent(share) }).textContent = duration(share * span);
  find("#overview").hidden = false;
  find("main").classList.add("has-overview");
}

const progress = (curve, value) => (value - curve.ends[0]) / (curve.ends[1] - curve.ends[0] || 1);

// All the lanes have one scale, with room for the farthest overshoot.
function playNumber(curve, row, along) {
  const [slides, scales, fades] = row.querySelectorAll(".box");
  row.querySelectorAll(".mark").forEach((mark, i) => mark.style.left = percent(along(i)));
  curve.updates.push((_, [value]) => {
    const gone = progress(curve, value);
    slides.style.left = percent(along(gone));
    scales.style.scale = Math.max(gone, 0);
    fades.style.opacity = gone;
  });
}

// By the first two components that move, with y downwards as on a screen.
function playVector(curve, row) {
  const columns = curve.components.map((_, i) => curve.samples.map(sampled => sampled.values[i]));
  const moves = i => columns[i].some(value => value !== columns[i][0]);
  const [x, y] = [...columns.keys()].sort((a, b) => moves(b) - moves(a)).slice(0, 2).sort((a, b) => a - b);
  const across = ruler(columns[x]), down = ruler(columns[y]), box = find(".slides", row);
  addPath(addSvg(find(".rail", row)), "guide", curve.samples.map(({ values }) => [across(values[x]), down(values[y])]));
  curve.updates.push((_, values) => {
    box.style.left = percent(across(values[x]));
    box.style.top = percent(down(values[y]));
  });
}

function playColour(curve, row) {
  curve.updates.push((_, [r, g, b, a]) => find(".rail", row).style.background = `rgb(${255 * r} ${255 * g} ${255 * b} / ${a})`);
}

function valueText(curve, values) {
  if (curve.kind === "colour") {
    const bytes = values.map(value => Math.round(255 * Math.min(Math.max(value, 0), 1)).toString(16).padStart(2, "0"));
    return `#${bytes.slice(0, bytes[3] === "ff" ? 3 : 4).join("")}`;
  }
  const places = Math.max(...curve.ends.map(Math.abs)) < 10 ? 3 : 1;
  return values.map((value, i) => `${curve.kind === "vector" ? curve.components[i] : ""} ${value.toFixed(places)}`).join("\u2002").trim();
}

function spotlight(chosen) {
  for (const curve of curves)
    for (const part of curve.inOverview) part.classList.toggle("dimmed", Boolean(chosen?.inOverview.length) && curve !== chosen);
}

function addRow(curve, along) {
  const row = find("#curves").appendChild(find("#row").content.firstElementChild.cloneNode(true));
  row.classList.add(curve.kind);
  row.style.setProperty("--pen", `var(--pen-${curve.pen})`);
  find("h2", row).textContent = curve.name;
  find(".length", row).textContent = duration(curve.length) + (curve.delay ? ` after ${duration(curve.delay)}` : "") + curve.ending;
  addChart(find(".chart", row), [curve], curve.kind === "vector" ? [] : curve.ends);
  ({ number: playNumber, vector: playVector, colour: playColour })[curve.kind](curve, row, along);
  curve.updates.push((_, values) => find(".value", row).textContent = valueText(curve, values));
  for (const event of ["pointerenter", "focus"]) row.addEventListener(event, () => spotlight(curve));
  for (const event of ["pointerleave", "blur"]) row.addEventListener(event, () => spotlight(null));
}

function build() {
  curves.forEach((curve, i) => Object.assign(curve, { pen: i % PENS, samples: sample(curve), updates: [], inOverview: [] }));
  const numbers = curves.filter(curve => curve.kind === "number");
  const along = ruler(numbers.flatMap(curve => curve.samples.map(row => progress(curve, row.values[0]))).concat(0, 1));
  // Curves in different units would say nothing on one axis.
  if (numbers.length === curves.length && numbers.every(curve => String(curve.ends) === String(numbers[0].ends))) addOverview(numbers);
  for (const curve of curves) addRow(curve, along);
}

function playback() {
  const slider = find("#time"), button = find("#play"), speed = find("#speed");
  const rest = curves.every(curve => curve.ending) ? 0 : REST;
  let elapsed = 0, request = null;

  function show() {
    const t = start + Math.min(elapsed, span);
    slider.value = t - start;
    find("#clock").value = `${(t - start).toFixed(3)} s`;
    slider.setAttribute("aria-valuetext", find("#clock").value);
    for (const curve of curves) {
      const values = valuesAt(curve, t);
      for (const update of curve.updates) update(t, values);
    }
  }

  // The rest takes as long at any speed.
  function advance(now, before = now) {
    elapsed = (elapsed + (now - before) / 1000 * (elapsed < span ? speed.value : 1)) % (span + rest);
    show();
    request = requestAnimationFrame(next => advance(next, now));
  }

  function play(wanted) {
    cancelAnimationFrame(request);
    if (wanted && elapsed >= span) elapsed = 0;
    request = wanted ? requestAnimationFrame(advance) : null;
    button.textContent = wanted ? "Pause" : "Play";
  }

  Object.assign(slider, { min: 0, max: span, step: "any" });
  slider.addEventListener("input", () => {
    play(false);
    elapsed = slider.valueAsNumber;
    show();
  });
  button.addEventListener("click", () => play(request === null));
  document.addEventListener("keydown", event => {
    if (event.key !== " " || event.target === button || event.target === speed) return;
    event.preventDefault();
    play(request === null);
  });
  show();
  play(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}

build();
playback();
