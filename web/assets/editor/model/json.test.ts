import { equal, test } from "../../lib/testing";
import { asDict, dict, keysAt, parse, set, setOrDrop, stringify } from "./json";

test("keys keep their order, whatever they look like", () => {
  const text = String.raw`{"b":1,"2":{"constructor":"a\": b"},"1":[{"__proto__":null}]}`;
  equal(keysAt(asDict(parse(text))), ["b", "2", "1"]);
  equal(stringify(parse(text)), text);
});

test("setting a value leaves the original alone", () => {
  const original = dict({ track: dict({ last: 9 }) });
  equal(stringify(set(original, ["track", "stars"], [0])), `{"track":{"last":9,"stars":[0]}}`);
  equal(stringify(original), `{"track":{"last":9}}`);
});

test("an optional map goes with its last entry", () => {
  equal(stringify(setOrDrop(dict({ marks: dict({ 7: "safe" }) }), ["marks", "7"], "")), "{}");
});
