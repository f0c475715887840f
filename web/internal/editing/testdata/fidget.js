// Works the editor's controls at random, then undoes it all. Resolves to the number of steps undone.
async (seed, steps) => {
  const random = (n) => {
    seed = (seed * 48271) % 2147483647;
    return seed % n;
  };
  const pick = (list) => list[random(list.length)];
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  const fill = (field, value) => {
    field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const work = (control) => {
    if (control.matches("select")) fill(control, pick([...control.options]).value);
    else if (control.matches("[type=number]")) fill(control, random(9));
    else if (control.matches("[type=text]")) fill(control, pick(["Mill", "constructor", "12", "Портал", "a: b", "the"]));
    else if (control.matches(".board")) {
      for (let i = 0; i < 12; i++) {
        const key = pick(["ArrowRight", "ArrowDown", "ArrowDown", "ArrowLeft", " "]);
        control.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      }
    } else control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  };
  for (let step = 0; step < steps; step++) {
    const dialog = document.querySelector("dialog[open]");
    const areas = [".panel-tabs", ".editor-body", ".editor-body", ".editor-body", ".editor-aside", ".editor-aside"];
    const area = dialog ?? document.querySelector(pick(areas));
    const sort = pick(["button:enabled", "button:enabled", "select", "input:not([type=file])", ".board, .target"]);
    const control = dialog && random(3) === 0 ? dialog.querySelector(".primary, .danger") : pick([...area.querySelectorAll(sort)]);
    if (control) work(control);
    if (step === steps >> 1) work(document.querySelector(".editor-bar select"));
    await pause();
  }
  document.querySelector("dialog")?.close();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  document.querySelector("dialog")?.close();
  const undo = document.querySelector("[aria-label^=Undo].square:not(.editor-body *)");
  let undone = 0;
  for (; !undo.disabled; undone++) {
    undo.click();
    await Promise.resolve();
  }
  return undone;
}
