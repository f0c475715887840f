import type { CampaignSpec } from "../lib/api-types";
import { equal, test } from "../lib/testing";
import { addChapter, changeEnding, moveChapter, removeChapter } from "./chapters";

test("chapters get keys of their own, and ways follow them", () => {
  const spec: CampaignSpec = { format: 2, title: "", chapters: [] };
  for (const title of ["The End?", "End", "森の道", "森の道", "…"]) addChapter(spec, "x", title);
  const keys = () => spec.chapters.map(({ key }) => key);
  equal(keys(), ["the-end", "end-2", "森の道", "森の道-2", "chapter"]);

  const [first] = spec.chapters;
  if (!first) throw new Error("no chapter");
  changeEnding(first, "gold", { next: "end-2" });
  changeEnding(first, "gold", { story: "Hooray" });
  changeEnding(first, "silver", { story: "" });
  moveChapter(spec, 1, 1);
  equal(first.endings, [{ ending: "gold", next: "end-2", story: "Hooray" }]);
  removeChapter(spec, 2);
  equal(keys(), ["the-end", "森の道", "森の道-2", "chapter"]);
  equal(first.endings?.[0]?.next, undefined);
});
