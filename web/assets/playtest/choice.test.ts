import { equal, test } from "../lib/testing";
import { hasPresentRules, playedAlike, resultFor } from "./choice";

const variants = [
  { key: "", name: "", fingerprint: "aa" },
  { key: "tiny", name: "Tiny", fingerprint: "bb" },
  { key: "hard", name: "Hard", fingerprint: "changed" },
  { key: "new", name: "New", fingerprint: "dd" },
];
const standard = { variant: "", stars: 1, fingerprint: "aa" };
const renamed = { variant: "small", stars: 1, fingerprint: "bb" };
const hard = [1, 2].map((stars) => ({ variant: "hard", stars, fingerprint: "cc" }));
const results = [standard, renamed, ...hard];

test("a variant's result is found by its key, or by its rules after a rename", () => {
  equal(resultFor(results, variants, "hard", 2), hard[1]);
  equal(resultFor(results, variants, "tiny", 3), renamed);
  equal(resultFor(results, variants, "new", 1), undefined);
});

test("only a result whose variant still has its rules is current", () => {
  equal(
    results.map((result) => hasPresentRules(result, variants)),
    [true, true, false, false],
  );
});

test("a comparison reuses only a finished playtest with the same settings", () => {
  const like = { revision: 3, games: 200, seed: 1, bots: ["casual"] };
  const same = { ...like, revision: 1 };
  const others = [like, { ...same, bots: ["expert"] }, { ...same, seed: 2 }, { ...same, unfinished: true }];
  equal(playedAlike(others, like, 1), undefined);
  equal(playedAlike([...others, same], like, 1), same);
});
