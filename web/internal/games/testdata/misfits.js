// Lists what is out of view on the game page, cut off, or on a phone too small for a finger.
(isPhone) => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations < 10) animation.finish();
  }
  const shown = (css) => [...document.querySelectorAll(css)].filter((e) => e.checkVisibility());
  const name = (e) => e.id || e.getAttribute("aria-label") || e.textContent.trim().slice(0, 30);
  const within = (box, frame) =>
    box.left >= frame.left - 1 && box.top >= frame.top - 1 && box.right <= frame.right + 1 && box.bottom <= frame.bottom + 1;
  const boxOf = (e) => e.getBoundingClientRect();
  const screen = new DOMRect(-scrollX, -scrollY, innerWidth, innerHeight);
  const found = [];

  const needed = ["#board", ".prompt, #mistake", "#story, #mistake", ...(shown("#track svg").length ? ["#hand"] : [])];
  for (const css of needed) if (!shown(css).length) found.push(`${css} is missing`);
  const buttons = shown(".stage :is(button, a, input)");
  const parts = [...shown(isPhone ? needed.join() : `${needed.join()}, #table, .game-side > *, .step-tools`), ...buttons];
  for (const e of parts) if (!within(boxOf(e), screen)) found.push(`${name(e)} is out of view`);
  for (const e of shown(".game-turn, #story, #table, .stage button, [role=tabpanel]")) {
    if (e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1) found.push(`${name(e)} is cut off`);
  }
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || (!isPhone && page.scrollHeight > innerHeight)) found.push("the page scrolls");
  const board = boxOf(document.querySelector("#board"));
  if (board.height < innerHeight / 3) found.push(`the board is ${board.height} px high`);
  if (!isPhone) return found;

  const targets = shown(".target .reach").map((e) => [e.parentElement, boxOf(e)]);
  for (const [e, box] of [...targets, ...buttons.map((e) => [e, boxOf(e)])]) {
    if (Math.min(box.width, box.height) < 44) found.push(`${name(e)} is ${box.width} by ${box.height} px`);
  }
  for (const [e, box] of targets) {
    if (targets.some(([other, { x, y }]) => other !== e && Math.hypot(x - box.x, y - box.y) < 44)) found.push(`${name(e)} overlaps`);
    if (!within(box, board) && !shown(".arrow").length) found.push(`nothing points to ${name(e)}`);
  }
  if (targets.length > 0 && !targets.some(([, box]) => within(box, board))) found.push("no target is in view");
  return found;
}
