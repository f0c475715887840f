// Makes a function that works one of the editor's controls at random.
(seed) => {
  const random = (n) => {
    seed = (seed * 48271) % 2147483647;
    return seed % n;
  };
  const pick = (list) => list[random(list.length)];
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
  return (switchVariant) => {
    const dialog = document.querySelector("dialog[open]");
    const areas = [".panel-tabs", ".editor-body", ".editor-body", ".editor-body", ".editor-aside", ".editor-aside"];
    const area = dialog ?? document.querySelector(pick(areas));
    const sort = pick(["button:enabled", "button:enabled", "select", "input:not([type=file])", ".board, .target"]);
    const control = dialog && random(3) === 0 ? dialog.querySelector(".primary, .danger") : pick([...area.querySelectorAll(sort)]);
    if (control) work(control);
    if (switchVariant) work(document.querySelector(".editor-bar select"));
    return true;
  };
}
