import { equal, ok, test } from "../../lib/testing";
import { asDict, dict, parse } from "./json";
import { type Form, learnPhrases, phraseOf, usualPhrase, valuesKept, valueTaking, writePhrase } from "./phrases";
import { definedKeys, newThingKey } from "./things";
import { kindsOf, takenIds } from "./tokens";
import { learnVocabularies, valueOrDefault } from "./vocabulary";

const count = { name: "count", takes: "number", low: 0, high: 9, usual: "1" };
const section = { name: "section", takes: "section", low: 0, high: 0, optional: true };
const hop: Form = { pattern: "hop {count}[ in {section}]", label: "hop", blanks: [count, section] };
const nap: Form = { pattern: "nap {turns}", label: "nap", blanks: [{ ...count, name: "turns", high: 5 }] };
const inner = (name: string) => ({ name, takes: "phrase", role: "effect", low: 0, high: 0 });
const either: Form = { pattern: "{one} or {other}", label: "or", blanks: [inner("one"), inner("other")] };
const never: Form = { pattern: "not {one}", label: "not", blanks: [inner("one")] };
const nut = { thing: "kind", key: "nut", title: "Nut", some: "a nut", one: "nut", many: "nuts" };

learnVocabularies({
  made: {
    forms: { effect: [hop, nap, either, never] },
    names: [nut],
    homes: { card: { path: ["decks", "*", "*"], on_key: true }, option: { path: ["choices", "*"], on_key: false } },
    prefixes: { portal: "gate-" },
    tokens: [{ key: "nut", class: "plain", picture: "acorn", hats: 0, star: false }],
    defaults: `{"turn_limit": 7}`,
  },
});
const view = dict({ game: "made" });

test("a form is written with or without its optional part", () => {
  equal(usualPhrase(view, "effect"), "hop 1");
  equal(usualPhrase(view, "effect", "nap"), "nap 1");
  equal(writePhrase("effect", { form: hop, values: { count: "2", section: "wood" } }), "hop 2 in wood");
});

test("a phrase is known once it was written here or read by the server", () => {
  equal(phraseOf(view, "effect", "HOP 3"), undefined);
  learnPhrases([{ role: "effect", text: "HOP 3", pattern: hop.pattern, values: { count: "3" } }]);
  const read = phraseOf(view, "effect", "HOP 3");
  ok(read, "the server's phrase is known");
  equal(valueTaking(read, "number"), "3");
  equal(phraseOf(view, "effect", writePhrase("effect", { form: nap, values: { turns: "4" } }))?.form, nap);
});

const reworded = (text: string, form: Form) =>
  writePhrase("effect", { form, values: valuesKept(view, "effect", text, form) });
const hops = (times: number) => writePhrase("effect", { form: hop, values: { count: String(times) } });

test("a form that was chosen stays, though the server reads its text as another", () => {
  const text = writePhrase("effect", { form: nap, values: { turns: "2" } });
  learnPhrases([{ role: "effect", text, pattern: hop.pattern, values: { count: "2" } }]);
  equal(phraseOf(view, "effect", text)?.form, nap);
});

test("another form keeps a number that it can take", () => {
  equal([reworded(hops(3), nap), reworded(hops(8), nap)], ["nap 3", "nap 1"]);
});

test("or and not take the phrase in, and give it back", () => {
  const negated = reworded(hops(4), never);
  const joined = reworded(negated, either);
  equal([negated, joined, reworded(joined, hop)], ["not hop 4", "not hop 4 or hop 1", "hop 4"]);
  equal(reworded(reworded(hops(2), either), never), "not hop 2");
});

test("a new thing's key is no keyword, and no other thing's in any variant", () => {
  const file = asDict(
    parse(`{"game": "made", "decks": {"sky": {"rain": 1}}, "variants": {"v": {"choices": {"c": ["rest"]}}}}`),
  );
  equal(definedKeys(file, "card"), ["rain"]);
  equal(
    ["Rain", "Rest", "Nap", "Sun"].map((name) => newThingKey(file, "card", name)),
    ["rain-2", "rest-2", "nap-2", "sun"],
  );
});

test("tokens and defaults come from the vocabulary", () => {
  const own = dict({ game: "made", portals: dict({ red: dict() }), tokens: dict({ wasp: dict({ hats: 2 }) }) });
  equal(
    kindsOf(own).map(({ id, sort }) => `${id} ${sort}`),
    ["nut plain", "gate-red portal", "wasp animal"],
  );
  equal(takenIds(own), ["nut", "wasp"]);
  equal(valueOrDefault(own, "turn_limit"), 7);
});
