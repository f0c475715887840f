import { equal, test } from "../../lib/testing";
import { asDict, get, type Json, keysAt, type Path, parse, set, stringify } from "./json";
import { BASE, viewOf, withView } from "./variants";
import { fromWire, nextVersion, toWire, type Version } from "./version";

const scenario = asDict(
  parse(`{"turn_limit": 9, "track": {"last": 20, "stars": [0]}, "rules": {"a": {}},
    "variants": {"v": {"name": "V!", "turn_limit": 9, "track": {"last": 30}}}}`),
);

function patchAfter(path: Path, value: Json | undefined): string {
  const changed = withView(scenario, "v", set(viewOf(scenario, "v"), path, value));
  return stringify(get(changed, ["variants", "v"]) ?? null);
}

test("a variant's name is no part of the game", () => {
  equal(keysAt(viewOf(scenario, "v")), ["turn_limit", "track", "rules"]);
});

test("a change touches only its own entry of the patch", () => {
  equal(patchAfter(["track", "stars"], [1]), `{"name":"V!","turn_limit":9,"track":{"last":30,"stars":[1]}}`);
  equal(patchAfter(["rules", "a"], undefined), `{"name":"V!","turn_limit":9,"track":{"last":30},"rules":{"a":null}}`);
});

test("what is changed back follows the standard game again", () => {
  equal(patchAfter(["track", "last"], 20), `{"name":"V!","turn_limit":9}`);
});

test("a version remembers where each run of changes began, from the first in the standard game on", () => {
  let version: Version = { source: "", edited: false, document: scenario };
  for (const [limit, variant] of ["v", BASE, BASE, "v", BASE].entries()) {
    version = nextVersion(version, set(scenario, ["turn_limit"], limit), variant === BASE);
  }
  equal(
    fromWire(toWire(version)).before?.map((earlier) => earlier.get("turn_limit")),
    [0, 2, 3],
  );
});
