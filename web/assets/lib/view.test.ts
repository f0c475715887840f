import { drawing } from "./drawing";
import { once } from "./once";
import { find } from "./page";
import { equal, ok, test } from "./testing";
import { afterRedraw, bound, cached, h, mount, type View } from "./view";

const redrawn = () => new Promise<void>(afterRedraw);

function shown(view: () => View): HTMLElement {
  const root = document.body.appendChild(document.createElement("div"));
  mount(root, view);
  return root;
}

test("a string is text, never markup", () => {
  equal(shown(() => h("p.a", { class: "b", hidden: false }, "<b>", 0)).innerHTML, '<p class="a b">&lt;b&gt;0</p>');
});

test("an element stays with its key, and keeps the focus", async () => {
  let names = ["a", "b", "c"];
  const root = shown(() => names.map((key) => h("button", { key, name: key }, key)));
  const c = find("[name=c]", root);
  c.focus();
  names = ["c", "d", "a"];
  await redrawn();
  equal(root.textContent, "cda");
  ok(root.firstChild === c && document.activeElement === c, "c moved with its focus");
});

test("siblings with one key are all shown", () => {
  equal(shown(() => ["a", "b"].map((text) => h("i", { key: 1 }, text))).textContent, "ab");
});

test("a field outlives a list that grows before it", async () => {
  const lines: string[] = [];
  const root = shown(() => [lines.map((line) => h("p", {}, line)), h("input")]);
  const field = find("input", root);
  lines.push("one", "two");
  await redrawn();
  ok(root.lastChild === field, "it is the same field");
});

test("a bound field changes the state and follows it", async () => {
  const state = { title: "old" };
  const field = find<HTMLInputElement>(
    "input",
    shown(() => h("input", bound(state, "title"))),
  );
  field.value = "typed";
  field.dispatchEvent(new Event("input"));
  equal(state.title, "typed");
  state.title = "set";
  await redrawn();
  equal(field.value, "set");
});

test("a cached part is built again only for other inputs", async () => {
  let [input, builds] = [1, 0];
  const root = shown(() => cached([input], () => h("p", {}, ++builds)));
  await redrawn();
  equal(root.textContent, "1");
  input = 2;
  await redrawn();
  equal(root.textContent, "2");
});

test("a drawing keeps the parts that are the same, and its layers", async () => {
  const trees = '<circle r="1"/>'.repeat(9);
  const board = (x: number) =>
    `<svg xmlns="http://www.w3.org/2000/svg" class="board"><g>${trees}<rect x="${x}"/></g><path id="p"/></svg>`;
  let markup = board(1);
  const root = shown(() => drawing(markup, { class: "big" }, h("g.layer")));
  const before = new Set(root.querySelectorAll("*"));
  markup = board(2);
  await redrawn();
  const fresh = [...root.querySelectorAll("*")].filter((part) => !before.has(part));
  equal(
    fresh.map((part) => part.outerHTML),
    ['<rect x="2"></rect>'],
  );
  equal(root.querySelectorAll("*").length, before.size);
  ok(find("svg.board.big > g.layer:last-child", root) instanceof SVGGElement, "the layer is SVG, and on top");
});

test("once ignores a press while the first is under way, and a double click's second half", async () => {
  let [presses, finish] = [0, () => {}];
  const work = () => new Promise<void>((done) => ([presses, finish] = [presses + 1, done]));
  const button = find(
    "button",
    shown(() => h("button", { onclick: once(work) })),
  );
  button.click();
  await redrawn();
  button.click();
  equal(presses, 1);
  finish();
  await redrawn();
  button.dispatchEvent(new MouseEvent("click", { detail: 2 }));
  equal(presses, 1);
  button.click();
  equal(presses, 2);
});
