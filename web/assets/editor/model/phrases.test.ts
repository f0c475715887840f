import { equal, ok, test } from "../../lib/testing";
import { dict } from "./json";
import { type Form, learnPhrases, phraseOf, usualPhrase, valuesKept, valueTaking, writePhrase } from "./phrases";
import { kindsOf, takenIds } from "./tokens";
import { learnVocabularies, valueOrDefault } from "./vocabulary";

const count = { name: "count", takes: "number", low: 0, high: 9, usual: "1" };
const section = { name: "section", takes: "section", low: 0, high: 0, optional: true };
const hop: Form = { pattern: "hop {count}[ in {section}]", label: "hop", blanks: [count, section] };
const nap: Form = { pattern: "nap {turns}", label: "nap", blanks: [{ ...count, name: "turns", high: 5 }] };
const nut = { thing: "kind", key: "nut", title: "Nut", some: "a nut", one: "nut", many: "nuts" };

learnVocabularies({
  made: {
    forms: { effect: [hop, nap] },
    names: [nut],
    homes: { kind: "tokens" },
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

test("another form keeps a number that it can take", () => {
  equal(valuesKept({ form: hop, values: { count: "3" } }, nap), { turns: "3" });
  equal(valuesKept({ form: hop, values: { count: "8" } }, nap), { turns: "1" });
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
