import { and, decimal, format, percent, t, tView } from "./messages";
import { equal, test } from "./testing";
import { h } from "./view";

test("arguments go to the names in the order of their first appearance", () => {
  equal(
    t("{who} has {count, plural, =0 {no move} one {# move} other {# moves}}, {who}!", "Аня", 1),
    "Аня has 1 move, Аня!",
  );
  equal(t("{count, plural, =0 {no move} one {# move} other {# moves}}", 0), "no move");
  equal(t("{a, select, x y {either {b}} none {nothing} other {else}}", "y", "{b} #"), "either {b} #");
  equal(t("{a, select, x y {either} none {nothing} other {else}}", ""), "nothing");
  equal(t("Open##a game"), "Open");
});

test("a translation may reorder the arguments, and they may be elements", () => {
  globalThis.coilMessages = { "{link} to {place}": "nach {place}: {link}" };
  const link = h("a");
  const said = tView("{link} to {place}", link, "B3") as unknown[];
  globalThis.coilMessages = undefined;
  equal(said.indexOf(link), 3);
  equal(said.slice(0, 3), ["nach ", "B3", ": "]);
});

test("numbers and lists", () => {
  equal([decimal(2, 1), percent(0.759, 1), t("{n, number} {n}", 50000)], ["2.0", "75.9%", "50,000 50000"]);
  equal([and(["a"]), and(["a", "b", "c"])], ["a", "a, b and c"]);
  equal(format("{count, plural, one {Feld} other {Felder}}", { count: 2 }), "Felder");
});
