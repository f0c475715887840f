import { equal, test } from "../../lib/testing";
import { asDict, parse } from "./json";
import { keyFor, keysEverywhere, pictureKey } from "./keys";
import { nameOf } from "./names";
import { newSectionId } from "./section-edits";

const scenario = asDict(
  parse(`{"sections": {"glade": {"name": " "}}, "images": {"map": ""}, "variants": {
    "big": {"name": "Für Große", "sections": {"section-2": {}, "glade": null}, "bags": {"pond": {}}}, "plain-sticks": null}}`),
);

test("a key keeps the letters of any script", () => {
  const names = ["The Old Mill", "Für Große", "Для малышей", "Mia’s", "4-year-olds", "🐍", "森の小道"];
  equal(
    names.map((name) => keyFor(name, [], "rule")),
    ["old-mill", "fur-grosse", "для-малышей", "mias", "rule-4-year-olds", "rule", "森の小道"],
  );
});

test("a key is short in bytes, and free in any letter case", () => {
  equal(keyFor("я".repeat(100), [], "rule"), "я".repeat(20));
  equal(keyFor("Mill", ["MILL", "mill-2"], "rule"), "mill-3");
});

test("a new section takes no key that a variant uses", () => {
  equal(keysEverywhere(scenario, "sections"), ["glade", "section-2"]);
  equal(newSectionId(scenario, "Section 2"), "section-2-2");
  equal(newSectionId(scenario, "Pond"), "pond-2");
});

test("a picture's key is ASCII", () => {
  equal([pictureKey("Mäp", scenario), pictureKey("Карта", scenario)], ["map-2", "picture"]);
});

test("a thing is called what was typed, or else by its key", () => {
  equal(nameOf(scenario, "variants", "big"), "Für Große");
  equal(nameOf(scenario, "variants", "plain-sticks"), "Plain sticks");
  equal(nameOf(scenario, "sections", "glade"), "Glade");
});
