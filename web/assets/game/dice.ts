import { h, type View } from "../lib/view";
import { picture } from "./things";
import type { Choice } from "./types";
import { faceName } from "./words";

/** The faces that a roll's action names, after the words that all its outcomes share. */
export function facesOf(choice: Choice): string[] {
  const shared = choice.dice ?? choice.verb;
  const rest = choice.action.startsWith(shared) ? choice.action.slice(shared.length + 1) : choice.action;
  return rest.split(" ");
}

interface Picker {
  legend: string;
  outcomes: Choice[];
  pictures: Record<string, string>;
  /** Those of the scenario's own faces. */
  names?: Record<string, string>;
  /** The face that is pressed for each die. The picker writes to it. */
  pressed: string[];
  choose: (choice: Choice) => unknown;
}

/** A row of faces for each die. Once every row has one pressed, that outcome is chosen. */
export function facePicker({ legend, outcomes, pictures, names, pressed, choose }: Picker): View {
  const all = outcomes.map(facesOf);
  const button = (die: number, face: string) => {
    const onclick = () => {
      pressed[die] = face;
      const outcome = outcomes.find((_, index) => all[index]?.join(" ") === pressed.join(" "));
      return outcome && choose(outcome);
    };
    const props = {
      key: face,
      type: "button",
      "data-face": face,
      "aria-label": names?.[face] ?? faceName(face),
      "aria-pressed": pressed[die] === face,
    };
    return h("button.button.face", { ...props, onclick }, picture(pictures[face] ?? ""));
  };
  const rows = (all[0] ?? []).map((_, die) =>
    h(
      "div.row.faces",
      {},
      [...new Set(all.map((faces) => faces[die] ?? ""))].map((face) => button(die, face)),
    ),
  );
  return h("fieldset.stack.tight", {}, h("legend", {}, legend), rows);
}
