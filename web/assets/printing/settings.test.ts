import { equal, test } from "../lib/testing";
import { asQuery, sameSettings, settingsOf } from "./settings";

const fields = (more: Record<string, string>) => new Map(Object.entries({ length: "full", cell: "22.5", ...more }));

test("a setting that is off is still sent", () => {
  equal(
    asQuery(settingsOf(fields({ playtest: "old" })), { paper: "a4" }),
    "?length=full&look=&variant=&save_ink=false&difficulty=false&playtest=&cell=22.5&sheet_language=&paper=a4",
  );
});

test("settings differ by any field", () => {
  equal(sameSettings(settingsOf(fields({ cell: "22.50" })), settingsOf(fields({}))), true);
  equal(sameSettings(settingsOf(fields({ save_ink: "true" })), settingsOf(fields({}))), false);
});
