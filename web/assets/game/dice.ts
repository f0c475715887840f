import { h } from "../lib/dom";
import { picture } from "./things";
import type { Choice } from "./types";
import { faceName } from "./words";

/** The faces that a roll's action names, after the words that all its outcomes share. */
function facesOf(choice: Choice): string[] {
  const shared = choice.dice ?? choice.verb;
  const rest = choice.action.startsWith(shared) ? choice.action.slice(shared.length + 1) : choice.action;
  return rest.split(" ");
}

/** A row of faces for each die. Once every row has one pressed, that outcome is chosen. */
export function facePicker(
  legend: string,
  outcomes: Choice[],
  pictures: Record<string, string>,
  choose: (choice: Choice) => void,
): HTMLElement {
  const all = outcomes.map(facesOf);
  const pressed: (string | undefined)[] = (all[0] ?? []).map(() => undefined);
  const rows = pressed.map((_, die) => {
    const row = h("div", { class: "row faces" });
    for (const face of new Set(all.map((faces) => faces[die] ?? ""))) {
      const onclick = () => {
        pressed[die] = face;
        for (const other of row.children) other.setAttribute("aria-pressed", String(other === button));
        const outcome = outcomes.find((_, index) => all[index]?.join(" ") === pressed.join(" "));
        if (outcome) choose(outcome);
      };
      const attributes = {
        type: "button",
        class: "button face",
        "data-face": face,
        "aria-label": faceName(face),
        "aria-pressed": false,
      };
      const button: HTMLElement = h("button", { ...attributes, onclick }, picture(pictures[face] ?? ""));
      row.append(button);
    }
    return row;
  });
  return h("fieldset", { class: "stack tight" }, h("legend", null, legend), rows);
}
