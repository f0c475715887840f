import { promptDialog } from "./dialog";
import { find } from "./page";
import { equal, test, until } from "./testing";

function submit(text: string): void {
  const field = find<HTMLInputElement>("dialog input");
  field.value = text;
  field.dispatchEvent(new Event("input"));
  field.form?.requestSubmit();
}

const refusal = () => document.querySelector("dialog form:not([aria-busy]) [role=alert]")?.textContent;

test("a dialog keeps its typing through refusals, and acts once", async () => {
  const tried: string[] = [];
  const action = async (text: string) => {
    tried.push(text);
    if (text !== "grow N") throw new Error("No such action.");
  };
  const answered = promptDialog({ title: "Write an action", label: "Action", action });
  submit("  ");
  await until(() => refusal() === "Type something other than spaces.");
  submit("gorw N");
  await until(() => refusal() === "No such action.");
  equal(find<HTMLInputElement>("dialog[open] input").value, "gorw N");
  submit("grow N");
  submit("grow N");
  equal(await answered, "grow N");
  equal(tried, ["gorw N", "grow N"]);
});

test("an action that goes through after Cancel is still reported", async () => {
  let finish = () => {};
  const answered = promptDialog({
    title: "Rename",
    label: "Name",
    action: () => new Promise<void>((f) => (finish = f)),
  });
  submit("Mia");
  find("dialog .quiet").click();
  await until(() => !document.querySelector("dialog"));
  finish();
  equal(await answered, "Mia");
});
