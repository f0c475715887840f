import { equal, test } from "../lib/testing";
import { destination } from "./destination";

const after = (next: string, fragment = "") =>
  destination(`http://coil.test/login?next=${encodeURIComponent(next)}${fragment}`);

test("signing in leads on to the page that was asked for", () => {
  equal(after("/games/a?at=3", "#text"), "http://coil.test/games/a?at=3#text");
  equal(destination("http://coil.test/login"), "http://coil.test/");
});

test("signing in never leads to another site", () => {
  for (const next of ["//other.test", "/\\other.test", "https://coil.test", "javascript:0", "http://["]) {
    equal(after(next), "/");
  }
});
