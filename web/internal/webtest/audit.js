// Runs axe-core, and lists its serious and critical findings.
async () => {
  // Most nodes of a page are the strokes of its drawings. No rule applies to one that has no role, label, text or focus,
  // so axe is spared them: they would take most of its time. The page itself is not changed.
  const telling = /^(role|aria-|tabindex|lang|xml:lang|accesskey)/;
  const shapes = /^(g|defs|symbol|clipPath|mask|pattern|use|path|circle|ellipse|rect|line|polyline|polygon|\w+Gradient|stop)$/;
  const strokes = new Set();
  const parents = [];
  const sort = (element) => {
    const kept = [...element.childNodes].filter((child) => (child instanceof Element ? !sort(child) : child.data.trim()));
    const isStroke = !kept.length && shapes.test(element.localName) && !element.getAttributeNames().some((name) => telling.test(name));
    if (isStroke) strokes.add(element);
    else if (element instanceof SVGElement) parents.push(Object.defineProperty(element, "childNodes", { value: kept, configurable: true }));
    return isStroke;
  };
  document.querySelectorAll("svg:not(svg svg)").forEach(sort);
  document.createTreeWalker = (root, show) =>
    Document.prototype.createTreeWalker.call(document, root, show, (node) => (strokes.has(node) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT));

  const counts = (impact) => impact !== "minor" && impact !== "moderate";
  const rules = Object.fromEntries(axe._audit.rules.filter((rule) => !counts(rule.impact)).map((rule) => [rule.id, { enabled: false }]));
  // axe reads the tree before it first waits.
  const running = axe.run({ rules, preload: false, iframes: false, selectors: false, resultTypes: ["violations"] });
  for (const parent of parents) delete parent.childNodes;
  const { violations } = await running.finally(() => delete document.createTreeWalker);
  return violations
    .filter((found) => counts(found.impact))
    .map((found) => `${found.help}: ${found.nodes.slice(0, 3).map((node) => `${node.html.slice(0, 200)} ${node.any[0]?.message ?? ""}`).join("; ")}`);
}
