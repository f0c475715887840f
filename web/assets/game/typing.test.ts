import { storage } from "../lib/storage";
import { equal, test } from "../lib/testing";
import { placeOf, Typing, wordAt } from "./typing";

function typedOver(key: string): Typing {
  storage.remove(key);
  const typing = new Typing(key);
  typing.load({ version: 3, text: "1. 6 enter" });
  typing.type("1. 6 enter ");
  return typing;
}

test("kept typing knows the version that it began from", () => {
  typedOver("typing/a");
  const again = new Typing("typing/a");
  again.load({ version: 4, text: "1. 6 enter\n2. 2 pass" });
  again.type(`${again.text}!`);
  equal([again.text, again.isBehind(3), again.isBehind(4)], ["1. 6 enter !", false, true]);
  again.discard();
  equal([again.text, new Typing("typing/a").isUnsaved], ["1. 6 enter\n2. 2 pass", false]);
});

test("a change that was undone leaves typing current", () => {
  const typing = typedOver("typing/b");
  typing.load({ version: 5, text: "1. 6 enter" });
  equal(typing.isBehind(5), false);
});

test("typing kept without a version is behind", () => {
  storage.set("typing/c", "1. 2 pass");
  const typing = new Typing("typing/c");
  equal([typing.text, typing.isBehind(1)], ["1. 2 pass", true]);
});

test("columns count characters", () => {
  const text = "[Title]\n1. {🐍} grow; shrink";
  const [from, to] = wordAt(text, { line: 2, column: 8 });
  equal([text.slice(from, to), placeOf(text, from)], ["grow", { line: 2, column: 8 }]);
});
