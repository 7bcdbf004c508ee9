// Rewrites the page's style sheet for old browsers. What no sheet can say there goes into a plan, which src/old
// follows while the page runs. docs/reference/browsers.md lists what is covered.
import { transform } from "lightningcss";
import postcss from "postcss";
import { keepCascade } from "./cascade.js";
import { Containers } from "./containers.js";
import { lowerDeclarations } from "./declarations.js";
import { Selectors, subjectOf } from "./selectors.js";
import { Values } from "./values.js";

const version = (major) => major << 16;
const targets = { chrome: version(68), safari: version(15), ios_saf: version(15) };

function wrappersOf(rule) {
  const { parent } = rule;
  return parent.type === "root" ? [] : [...wrappersOf(parent), parent];
}

const isFrame = (rule) => rule.parent.name === "keyframes";

/** Gives each selector of a rule an entry of its own, since each has its own place in the cascade. */
function entriesOf(rule, selectors, containers) {
  const wrappers = wrappersOf(rule);
  const queries = wrappers.filter(({ name }) => name === "container");
  const conditions = wrappers.filter(({ name }) => name !== "container");
  return selectors.lower(rule.selector).map(({ selector, specificity }) => {
    for (const { params } of queries) containers.restrict(selector, params);
    return { selector, specificity, conditions, rule };
  });
}

function toNode({ selector, conditions, rule }) {
  const wrap = (inner, { name, params }) => postcss.atRule({ name, params }).append(inner);
  return conditions.reduceRight(wrap, rule.clone({ selector: String(selector) }));
}

/** Takes a sheet with no nesting. Returns the old browsers' `css`, and the `plan` of src/old/plan.ts. */
export function lowerSheet(source) {
  const sheet = postcss.parse(source);
  const selectors = new Selectors();
  const containers = new Containers();
  const values = new Values(sheet);
  const entries = [];
  const having = { gap: new Set(), margin: new Set(), ratio: new Set() };

  sheet.walkRules((rule) => {
    const own = isFrame(rule) ? [] : entriesOf(rule, selectors, containers);
    // No element is known for a frame, so its values are worked out against the whole page.
    const subjects = isFrame(rule) ? [":root"] : own.map(({ selector }) => subjectOf(selector));
    entries.push(...own);
    lowerDeclarations(rule);
    rule.walkDecls((declaration) => {
      const { prop, value } = declaration;
      const note = (set) => subjects.map((subject) => set.add(subject));
      if (prop.endsWith("gap")) note(having.gap);
      if (prop.startsWith("margin") && value !== "0") note(having.margin);
      if (prop === "--old-ratio") note(having.ratio);
      if (prop === "container-type") containers.declare(declaration, subjects);
      else values.lower(declaration, subjects);
    });
    if (!isFrame(rule)) rule.remove();
  });
  sheet.append(keepCascade(entries).map(toNode));
  sheet.walkAtRules("container", (query) => query.replaceWith(query.nodes));

  const { code } = transform({ filename: "old.css", code: Buffer.from(String(sheet)), minify: true, targets });
  const plan = {
    marks: selectors.marks,
    ...containers.plan(),
    values: values.plan(),
    withGap: [...having.gap].join(),
    withMargin: [...having.margin].join(),
    withRatio: [...having.ratio].join(),
  };
  return { css: String(code), plan };
}
