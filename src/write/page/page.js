// Draws and plays the tracks. Before this, preview.c declares:
// - `start` and `end`, the window in seconds, and `hasEnd` if the user chose that end;
// - `missing`, the name and the reason of each track that could not be read;
// - `curves`. All of a curve's values come from its at(t), which applies its clock. Its `keys` are
//   fractions of a pass, and its `passes` is 0 in an endless loop. A file's track has a `path`, and
//   the members of its `struct role`.

const SAMPLES = 480, MOST_KEY_SAMPLES = 4000, POSES = 160;
const PENS = 8, COMPONENT_PENS = [1, 2, 0, 7, 3, 4, 5, 6];
const REST = 0.8; // seconds at the end, before it plays again
const STAGE_MARGIN = 20; // pixels

// The CSS properties whose effect can be seen on a box.
const SEEN_ON_A_BOX = /^(transform(-origin)?|translate|rotate|scale|opacity|filter|visibility|left|right|top|bottom|width|height|margin-(left|top)|border-radius|(background-|border-)?color)$/;

// This gives the CSS for each of Godot's 2D properties, by its name and its number of components.
const GODOT_ROLES = {
  "position 2": ["translate", "{1}px {2}px"], "rect_position 2": ["translate", "{1}px {2}px"],
  "rotation 1": ["rotate", "{1}rad"], "rotation_degrees 1": ["rotate", "{1}deg"], "rect_rotation 1": ["rotate", "{1}deg"],
  "scale 2": ["scale", "{1} {2}"], "rect_scale 2": ["scale", "{1} {2}"],
  "modulate 4": ["opacity", "{4}"], "modulate.a 1": ["opacity", "{1}"],
  "self_modulate 4": ["filter", "opacity({4})"], "color 4": ["background-color", "{}"], "visible 1": ["visibility"],
};

// Godot multiplies the artwork by these colours. Grey stands in for it, so that a channel above 1 shows.
const GODOT_TINTS = /(^|\/)(self_)?modulate$/, ARTWORK_GREY = 0.6;

// These things move the real artwork, but are in none of its tracks.
const NEVER_ON_A_BOX = { Lottie: "layer's parents, anchor point and unanimated transform", Godot: "node's parents and unanimated properties" };

const span = end - start || 1;
const find = (selector, parent = document) => parent.querySelector(selector);
const within = (parent, path) => path.startsWith(`${parent}/`) ? path.slice(parent.length + 1) : path;
const percent = fraction => `${100 * fraction}%`;
const short = number => String(Number(number.toPrecision(4)));
const duration = seconds => seconds && Math.abs(seconds) < 1 ? `${short(1000 * seconds)} ms` : `${short(seconds)} s`;
const valuesAt = (curve, t) => [curve.at(t)].flat();
const changes = ({ samples }) => samples.some(row => String(row.values) !== String(samples[0].values));
const colourText = ([r, g, b, a]) => `rgb(${255 * r} ${255 * g} ${255 * b} / ${a})`;
const penOf = (curve, i) => ({ "--pen": `var(--pen-${curve.kind === "number" ? curve.pen : COMPONENT_PENS[i % PENS]})` });

function add(parent, tag, className, style = {}, text = "") {
  const isDrawn = tag === "svg" || tag === "path";
  const element = isDrawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  element.setAttribute("class", className);
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

// Each part of the page has functions that update it for a time. While playing, only the parts in view are updated.
const parts = new Map();
const watcher = new IntersectionObserver(entries => {
  for (const entry of entries) parts.get(entry.target).isInView = entry.isIntersecting;
}, { rootMargin: "100px" });

function addPart(element) {
  watcher.observe(element);
  return parts.set(element, { updates: [], isInView: true }).get(element);
}

// Returns a function that gives the fraction of the way from the least of some numbers to the
// greatest. The function also has the least as `low`, and the distance between the two as `size`.
function ruler(numbers) {
  const finite = numbers.filter(Number.isFinite);
  const low = finite.reduce((a, b) => Math.min(a, b), Infinity);
  const size = finite.reduce((a, b) => Math.max(a, b), -Infinity) - low;
  return Object.assign(number => size > 0 ? (number - low) / size : 0.5, { low, size });
}

// Samples at even times, and on both sides of each key in each pass, so that quick motion is not lost.
function sample(curve) {
  const times = Array.from({ length: SAMPLES + 1 }, (_, i) => start + span * i / SAMPLES);
  const first = curve.loop === "once" ? 0 : Math.floor((start - curve.delay) / curve.length);
  const count = curve.loop === "once" ? 1 : Math.min(span / curve.length + 1, MOST_KEY_SAMPLES / (curve.keys.length + 1));
  for (let pass = first; pass < first + count; pass++)
    for (const key of curve.keys) {
      const t = curve.delay + curve.length * (pass + (curve.loop === "pingpong" && pass % 2 ? 1 - key : key));
      times.push(t - span * 1e-7, t + span * 1e-7);
    }
  return times.filter(t => t >= start && t <= start + span).sort((a, b) => a - b).map(t => ({ t, values: valuesAt(curve, t) }));
}

// Charts

function addPath(svg, className, points, style) {
  const text = points.filter(point => point.every(Number.isFinite)).map(point => point.map(number => number.toFixed(5)));
  add(svg, "path", className, style).setAttribute("d", `M${text.join("L")}`);
  return svg.lastChild;
}

// Adds an SVG whose coordinates run from 0 to 1 across the parent.
function addSvg(parent) {
  const svg = add(parent, "svg", "");
  svg.setAttribute("viewBox", "0 0 1 1");
  svg.setAttribute("preserveAspectRatio", "none");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

// Past the end of the window, the dot of an endless loop goes round the whole cycles that are drawn.
function timeOnChart(curve, t) {
  if (t <= end || curve.passes) return Math.min(t, start + span);
  const cycle = curve.length * (curve.loop === "pingpong" ? 2 : 1), from = Math.max(start, curve.delay);
  return from + (t - from) % (cycle * Math.max(Math.floor((end - from) / cycle + 1e-9), 1));
}

// Draws a line with a dot for each component of each curve, over guides at some values.
function addChart(parent, part, shown, guides) {
  const plot = add(parent, "div", "plot");
  const svg = addSvg(plot);
  const up = ruler(shown.flatMap(curve => curve.samples.flatMap(row => row.values)).concat(guides));
  for (const value of guides) addPath(svg, "guide", [[0, 1 - up(value)], [1, 1 - up(value)]]);
  for (const curve of shown) {
    curve.components.forEach((_, i) => {
      const line = addPath(svg, "line", curve.samples.map(row => [(row.t - start) / span, 1 - up(row.values[i])]), penOf(curve, i));
      const dot = add(plot, "i", "dot", penOf(curve, i));
      if (shown.length > 1) curve.inOverview.push(line, dot);
      part.updates.push(t => {
        const across = (timeOnChart(curve, t) - start) / span;
        dot.style.translate = `${100 * across}cqw ${100 - 100 * up(valuesAt(curve, t)[i])}cqh`;
        dot.hidden = across > 1.000001;
      });
    });
  }
  return { plot, up };
}

// The ticks are round times in one unit, or percentages if no curve states its length.
function addTimeAxis(plot) {
  const isProgress = start === 0 && end === 1 && curves.every(curve => !curve.isTimed && !curve.delay);
  const [factor, unit] = isProgress ? [100, "%"] : Math.max(-start, start + span) < 1 ? [1000, " ms"] : [1, " s"];
  const power = 10 ** Math.floor(Math.log10(span / 4));
  const step = power * [1, 2, 2.5, 5, 10].find(multiple => span / (power * multiple) < 4.5);
  const first = Math.ceil(start / step - 1e-9);
  for (let i = 0, t = first * step; i < 6 && t - start <= span * 1.000001; t = (first + ++i) * step)
    add(plot, "span", "tick of-time", { left: percent((t - start) / span) }, Number((t * factor).toPrecision(12)) + unit);
}

function addOverview(figure, numbers) {
  const guides = [...new Set(numbers[0].ends)];
  const { plot, up } = addChart(figure, addPart(figure), numbers, guides);
  for (const value of guides) add(plot, "span", "tick of-value", { top: percent(1 - up(value)) }, short(value));
  addTimeAxis(plot);
}

// Stages, on each of which one box plays the tracks of an animation or a layer

// Returns a function that gives a box the styles of a time. Tracks that share a property, such as
// the functions of a transform, stand in the order of their positions. The element's own
// declarations, such as its transform-origin, hold throughout.
function poser(box, tracks) {
  const properties = {};
  box.style.cssText = tracks.flatMap(track => track.declarations).join(";");
  for (const track of tracks) (properties[track.property] ??= [])[track.position] = track;
  const fill = (track, values) => track.property === "visibility" ? (values[0] > 0 ? "visible" : "hidden") :
    track.template.replace(/\{(\d*)\}/g, (_, n) => n ? values[n - 1] : colourText(values));
  const tints = tracks.filter(track => track.format === "Godot" && GODOT_TINTS.test(track.path));
  const tint = (t, paint = [ARTWORK_GREY, ARTWORK_GREY, ARTWORK_GREY, 1]) =>
    tints.reduce((colour, track) => colour.map((value, i) => i < 3 ? value * track.at(t)[i] : value), paint);
  return t => {
    for (const [property, sparse] of Object.entries(properties)) {
      const list = Object.values(sparse);
      box.style.setProperty(property, list[0].before + list.map(track => fill(track, valuesAt(track, t))).join(" "));
    }
    if (tints.length) box.style.backgroundColor = colourText(tint(t, properties["background-color"]?.[0].at(t)));
  };
}

// Poses the box at each time, and returns its centres in the world, and rulers for all that it covers.
function survey(box, pose, times) {
  const origin = box.parentNode.getBoundingClientRect();
  const places = times.map(t => (pose(t), box.getBoundingClientRect()));
  return {
    centres: places.map(place => [place.x + place.width / 2 - origin.x, place.y + place.height / 2 - origin.y]),
    across: ruler(places.flatMap(place => [place.left - origin.x, place.right - origin.x])),
    down: ruler(places.flatMap(place => [place.top - origin.y, place.bottom - origin.y])),
  };
}

// The box moves in a world of true pixels, which shrinks as a whole if the stage is too small for it.
function addStage(figure, tracks) {
  const world = add(figure, "div", "world"), trail = addSvg(world), box = add(world, "div", "box actor");
  const caption = add(figure, "figcaption", ""), pose = poser(box, tracks);
  const all = [...new Set(tracks.flatMap(track => track.samples.map(row => row.t)))].sort((a, b) => a - b);
  const times = all.filter((_, i) => i % Math.ceil(all.length / POSES) === 0).concat(start + span);

  // A box that travels far is made larger, so that it can still be seen.
  const first = survey(box, pose, times);
  const size = Math.round(Math.max(...[0, 1].map(axis => ruler(first.centres.map(centre => centre[axis])).size)) / 6);
  if (size > box.offsetWidth) world.style.setProperty("--box", `${size}px`);
  const { centres, across, down } = world.style.length ? survey(box, pose, times) : first;
  addPath(trail, "trail", centres);
  addPart(figure).updates.push(pose);
  const fit = () => {
    const zoom = Math.min(1, (figure.clientWidth - 2 * STAGE_MARGIN) / across.size, (figure.clientHeight - 2 * STAGE_MARGIN) / down.size);
    world.style.setProperty("--zoom", zoom);
    world.style.translate = [across, down].map(axis => `${-zoom * (axis.low + axis.size / 2)}px`).join(" ");
    caption.textContent = zoom < 1 ? `Shown at ${Number((100 * zoom).toPrecision(2))}%` : "Actual size";
  };
  fit();
  new ResizeObserver(fit).observe(figure);
}

// Says what the box lacks, so that it is not taken for the whole motion.
function addOmissions(section, [{ operand, parent, format }]) {
  const names = curves.filter(curve => !curve.isStaged && curve.operand === operand && `${curve.parent}/`.startsWith(`${parent}/`) && changes(curve))
    .map(curve => within(parent, curve.path));
  const sentences = [
    names.length && `The box does not play ${names.slice(0, 3).join(", ")}${names.length > 3 ? ` or ${names.length - 3} more` : ""}; see Other tracks.`,
    NEVER_ON_A_BOX[format] && `The real motion may differ, as the box lacks the ${NEVER_ON_A_BOX[format]}.`,
  ].filter(Boolean);
  if (sentences.length) add(section, "p", "omissions", {}, sentences.join(" "));
}

// Rows. Each kind of lane returns a function that shows some values.

const progress = (curve, value) => (value - curve.ends[0]) / (curve.ends[1] - curve.ends[0] || 1);

// All the rails have one scale, with room for the farthest overshoot. A number also scales and fades
// a box, if its keys are values that a scale or an opacity would have.
function numberLane(curve, row, along) {
  const slides = find(".slides", row), isWithin = most => curve.ends.every(value => value >= 0 && value <= most);
  const addCell = (label, className) => add(add(find(".cells", row), "div", "cell", {}, label), "div", `box ${className}`);
  const scales = isWithin(2) && addCell("Scale", "scales"), fades = isWithin(1) && addCell("Opacity", "fades");
  new Set(curve.ends).forEach(value => add(slides.parentNode, "i", "mark", { left: percent(along(progress(curve, value))) }, short(value)));
  return ([value]) => {
    slides.style.left = percent(along(progress(curve, value)));
    if (scales) scales.style.scale = Math.max(value, 0);
    if (fades) fades.style.opacity = value;
  };
}

// The path of the first two components that move has one scale for both. Its y runs downwards as on
// a screen, but upwards in a 3D scene.
function vectorLane(curve, row) {
  const rulers = curve.components.map((_, i) => ruler(curve.samples.map(sampled => sampled.values[i])));
  const moves = i => rulers[i].size > 0;
  const [x, y] = [...rulers.keys()].sort((a, b) => moves(b) - moves(a)).slice(0, 2).sort((a, b) => a - b);
  const isUp = /^(glTF|Unity|Godot)/.test(curve.format) && rulers.length > 2 && curve.components[y] === "y";
  const across = rulers[x], down = value => isUp ? 1 - rulers[y](value) : rulers[y](value);
  const box = find(".slides", row), longest = Math.max(across.size, rulers[y].size) || 1;
  box.parentNode.style.cssText = `--across: ${across.size / longest || 1e-9}; --down: ${rulers[y].size / longest || 1e-9}`;
  addPath(addSvg(box.parentNode), "trail", curve.samples.map(({ values }) => [across(values[x]), down(values[y])]));
  add(find(".lane", row), "span", "axes", {}, `${curve.components[x]} →\n${curve.components[y]} ${isUp ? "↑" : "↓"}`);
  return values => Object.assign(box.style, { left: percent(across(values[x])), top: percent(down(values[y])) });
}

function colourLane(curve, row) {
  const rail = find(".rail", row);
  return values => rail.style.background = colourText(values);
}

// Shows the current values. They are also the chart's legend, as each has the colour of its line.
function addValues(curve, parent) {
  const greatest = ruler(curve.samples.flatMap(row => row.values.map(Math.abs)).concat(0)).size;
  const byte = value => Math.round(255 * Math.min(Math.max(value, 0), 1)).toString(16).padStart(2, "0");
  const hex = curve.kind === "colour" && add(parent, "span", "", { width: "9ch" });
  const places = hex ? 2 : greatest < 10 ? 3 : 1;
  const texts = values => values.map((value, i) => {
    const unit = curve.template.match(`\\{${i + 1}\\}([a-z%]*)`)?.[1] ?? "";
    return `${values.length > 1 ? curve.components[i] : ""} ${value.toFixed(places).replace(/^-(?=[0.]*$)/, "")}${unit}`;
  });
  // Each value has room for its longest text, so that the layout does not shift.
  const keys = texts(curve.components.map(() => -greatest)).map((text, i) =>
    add(parent, "span", curve.kind === "number" ? "" : "key", { ...penOf(curve, i), width: `${text.length}ch` }));
  return values => {
    if (hex) hex.textContent = `#${values.map(byte).join("").replace(/ff$/, "")}`;
    texts(values).forEach((text, i) => keys[i].textContent = text);
  };
}

function clockText({ isTimed, length, delay, loop, passes }) {
  return [
    isTimed && duration(length),
    delay && (delay > 0 ? `after ${duration(delay)}` : `starts ${duration(-delay)} in`),
    loop === "pingpong" && "to and fro",
    loop !== "once" && (passes ? `${short(passes)} ${passes === 1 ? "pass" : "passes"}` : "looping"),
  ].filter(Boolean).join(", ");
}

function spotlight(chosen) {
  for (const curve of curves)
    for (const part of curve.inOverview) part.classList.toggle("dimmed", Boolean(chosen?.inOverview.length) && curve !== chosen);
}

// A track that plays on a stage has no lane, and is named from that stage's `parent` unless it has a
// label. A 3D rotation or scale has no lane either, since a box on its path would seem to travel.
function addRow(list, curve, parent, along) {
  const row = list.appendChild(find("#row").content.firstElementChild.cloneNode(true)), part = addPart(row);
  const isNoPath = curve.kind === "vector" && /(rotation|euler|scale)[^/]*$/i.test(curve.path);
  const lane = !curve.isStaged && !isNoPath && { number: numberLane, vector: vectorLane, colour: colourLane }[curve.kind];
  row.classList.add(lane ? curve.kind : "bare");
  row.style.setProperty("--pen", `var(--pen-${curve.pen})`);
  const hasLabel = curve.name.split("/").some(segment => !curve.path.split("/").includes(segment));
  find("h3", row).textContent = curve.isStaged && !hasLabel ? within(parent, curve.path) : curve.name;
  find(".length", row).textContent = clockText(curve);
  addChart(find(".chart", row), part, [curve], curve.kind === "vector" ? [] : curve.ends);
  for (const show of [addValues(curve, find(".value", row)), lane ? lane(curve, row, along) : () => {}])
    part.updates.push(t => show(valuesAt(curve, t)));
  for (const event of ["pointerenter", "focus"]) row.addEventListener(event, () => spotlight(curve));
  for (const event of ["pointerleave", "blur"]) row.addEventListener(event, () => spotlight(null));
}

// The whole page

// Returns the tracks of each animation or layer that a box can play, and the others as one more group.
// A Lottie colour belongs to a shape, and goes to the nearest box around that which has none yet.
// A box that would only stand or blink is left out, since the motion is then in other tracks.
function findGroups() {
  for (const curve of curves) {
    const [, parent = "", leaf] = curve.path.match(/^(?:(.*)\/)?(.*)$/s);
    const [property, template = ""] = curve.format === "Godot" && GODOT_ROLES[`${leaf} ${curve.components.length}`] || [];
    Object.assign(curve, { parent }, property && { property, template });
    // A colour with a channel above 1 is read as a vector.
    if (curve.components.join("") === "rgba") curve.kind = "colour";
  }
  const groups = [], isPaint = curve => curve.format === "Lottie" && curve.kind === "colour";
  for (const curve of curves.filter(curve => SEEN_ON_A_BOX.test(curve.property)).sort((a, b) => isPaint(a) - isPaint(b))) {
    const [group] = groups.filter(([{ operand, parent }]) => operand === curve.operand && (isPaint(curve) ? curve.path.startsWith(`${parent}/`) : parent === curve.parent))
      .sort((a, b) => b[0].parent.length - a[0].parent.length);
    curve.isStaged = !isPaint(curve) || group?.every(other => other.property !== curve.property);
    if (curve.isStaged) group ? group.push(curve) : groups.push([curve]);
  }
  for (const group of groups)
    if (!group.some(curve => curve.property !== "visibility" && changes(curve))) group.splice(0).forEach(curve => curve.isStaged = false);
  return [...groups, curves.filter(curve => !curve.isStaged)].filter(group => group.length);
}

function build() {
  for (const curve of curves) curve.samples = sample(curve);
  const groups = findGroups(), numbers = curves.filter(curve => curve.kind === "number" && !curve.isStaged);
  curves.forEach((curve, i) => Object.assign(curve, { pen: curve.isStaged ? 0 : i % PENS, inOverview: [] }));
  const along = ruler(numbers.flatMap(curve => curve.samples.map(row => progress(curve, row.values[0]))).concat(0, 1));
  const lists = groups.map(group => {
    const section = add(find("main"), "section", ""), [{ isStaged, parent }] = group;
    if (groups.length > 1) add(section, "h2", "", {}, isStaged ? within(document.title, parent) : "Other tracks");
    if (isStaged) addOmissions(section, group);
    if (isStaged) addStage(add(section, "figure", "stage"), group);
    // Curves in different units would say nothing on one axis.
    else if (group.every(curve => curve.kind === "number" && String(curve.ends) === String(group[0].ends)))
      addOverview(add(section, "figure", "overview"), group);
    return add(section, "ol", "");
  });
  // The rows come last, since a stage is measured sooner on a page that is still small.
  groups.forEach((group, i) => group.forEach(curve => addRow(lists[i], curve, group[0].parent, along)));
  document.querySelectorAll(".bare:last-child .plot").forEach(addTimeAxis);
  for (const [name, reason] of missing) {
    add(find("dl"), "dt", "", {}, name);
    add(find("dl"), "dd", "", {}, reason);
  }
  for (const line of document.querySelectorAll("#notice, #missing h2"))
    Object.assign(line, { textContent: `${missing.length} track${missing.length > 1 ? "s" : ""} could not be read`, hidden: !missing.length });
}

// All the tracks have one time. If any loops for ever, that time never goes back, so that each loop
// keeps its own period and a delay happens once. Otherwise the window plays again after a rest.
function playback() {
  const slider = find("#time"), button = find("#play"), speed = find("#speed");
  const isEndless = !hasEnd && curves.some(curve => !curve.passes);
  let elapsed = 0, request = null;

  function show() {
    const t = start + (isEndless ? elapsed : Math.min(elapsed, span));
    slider.value = isEndless && elapsed > span ? start + elapsed % span : t;
    find("#clock").value = `${t.toFixed(3)} s`;
    slider.setAttribute("aria-valuetext", find("#clock").value);
    for (const part of parts.values())
      if (part.isInView || request === null) part.updates.forEach(update => update(t));
  }

  // Shows the next frame. The rest at the end lasts equally long at any speed.
  function advance(now, before = now) {
    elapsed += (now - before) / 1000 * (isEndless || elapsed < span ? speed.value : 1);
    if (!isEndless) elapsed %= span + REST;
    request = requestAnimationFrame(next => advance(next, now));
    show();
  }

  function play(wanted, from = wanted && !isEndless && elapsed >= span ? 0 : elapsed) {
    cancelAnimationFrame(request);
    elapsed = from;
    request = wanted ? requestAnimationFrame(advance) : null;
    button.textContent = wanted ? "Pause" : "Play";
    show();
  }

  Object.assign(slider, { min: start, max: start + span, step: "any" });
  slider.addEventListener("input", () => play(false, slider.valueAsNumber - start));
  button.addEventListener("click", () => play(request === null));
  find("#restart").addEventListener("click", () => play(true, 0));
  document.addEventListener("keydown", event => {
    if (event.key !== " " || event.target.matches("button, select")) return;
    event.preventDefault();
    play(request === null);
  });
  play(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}

build();
playback();
