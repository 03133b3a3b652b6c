// Plays lines of an engine's words in that engine. tests/bin/run-words puts this beside node_modules.
import fs from "node:fs";

const { lines, times } = JSON.parse(fs.readFileSync(0, "utf8"));
const run = (line, names) => new Function(...Object.keys(names), `return ${line};`)(...Object.values(names));
const named = module => Object.fromEntries(Object.entries(module).filter(([name]) => !["default", "delete"].includes(name)));

// Its files are modules that do not say so, and so are loaded as one.
function reanimated() {
  const source = name => fs.readFileSync(new URL(`node_modules/react-native-reanimated/lib/module/${name}.js`, import.meta.url), "utf8");
  return import(`data:text/javascript,${encodeURIComponent(source("Bezier") + "\n" + source("Easing").replace(/^import .*/gm, ""))}`);
}

const engines = {
  async gsap() {
    const { gsap } = await import("gsap/dist/gsap.js"), { CustomEase } = await import("gsap/dist/CustomEase.js");
    gsap.registerPlugin(CustomEase);
    return line => line.startsWith("CustomEase") ? run(line, { CustomEase }) : gsap.parseEase(line);
  },
  async d3() {
    const d3 = await import("d3-ease");
    return line => run(line, { d3 });
  },
  async motion() {
    const motion = named(await import("motion"));
    return line => {
      const value = /^\w+$/.test(line) ? line : run(line, motion);
      if (value.type !== "spring") return motion.easingDefinitionToFunction(value);
      const spring = motion.spring({ ...value, keyframes: [0, 1] });
      return t => spring.next(1000 * t).value;
    };
  },
  async anime() {
    const anime = named(await import("animejs"));
    return line => {
      const ease = /^(steps|cubicBezier|spring)\(/.test(line) ? run(line, anime) : line, box = { x: 0 };
      const animation = anime.animate(box, { x: 1, ease, duration: 1000, autoplay: false, modifier: x => x });
      return t => (animation.seek(1000 * t), box.x);
    };
  },
  // A spring needs a running app, so its line is only parsed.
  async rn() {
    const { Easing } = await reanimated();
    return line => {
      const value = run(line, { Easing, withSpring: () => null, Animated: { spring: () => null }, value: null });
      return value?.factory?.() ?? value;
    };
  },
  // Tailwind makes each class a rule, and Chromium plays that.
  async tailwind() {
    const { compile } = await import("tailwindcss");
    const theme = fs.readFileSync(new URL("node_modules/tailwindcss/theme.css", import.meta.url), "utf8");
    const { execFileSync } = await import("node:child_process");
    const css = (await compile(`${theme}\n@tailwind utilities;`)).build(lines);
    const rules = [...css.matchAll(/^\.(\S+) \{[^}]*transition-timing-function: ([^;]+);/gm)];
    const easings = new Map(rules.map(([, name, easing]) => [name.replaceAll("\\", ""), easing]));
    const script = `document.head.append(Object.assign(document.createElement("style"), { textContent: ${JSON.stringify(css)} }));
      for (const name of ${JSON.stringify(lines)}) {
        box.className = name;
        const animation = box.animate({}, { duration: 1000, easing: getComputedStyle(box).transitionTimingFunction });
        say(JSON.stringify(${JSON.stringify(times)}.map(t => (animation.currentTime = 1000 * t, animation.effect.getComputedTiming().progress))));
      }`;
    const rows = execFileSync("in-chromium", { input: script, encoding: "utf8" }).trim().split("\n").map(row => JSON.parse(row));
    return line => t => easings.has(line) ? rows[lines.indexOf(line)][times.indexOf(t)] : 1e9;
  },
};

const easeOf = await engines[process.argv[2]]();
process.stdout.write(JSON.stringify(lines.map(easeOf).map(ease => ease ? times.map(t => ease(t)) : [])), () => process.exit());
