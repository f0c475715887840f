import { h, type View } from "../lib/view";
import { picture } from "./things";
import type { Choice, Position, Thing } from "./types";
import { faceName } from "./words";

/** The faces that a roll's action names, after the words that all its outcomes share. */
export function facesOf(choice: Choice): string[] {
  const shared = choice.dice ?? choice.verb;
  const rest = choice.action.startsWith(shared) ? choice.action.slice(shared.length + 1) : choice.action;
  return rest.split(" ");
}

/** The dice that are still to be played. A Serpent throw is spent with its move, though its turn has not been ended. */
export function diceInPlay({ dice, sides, can_end }: Position): Thing[] | undefined {
  return sides && can_end ? undefined : dice;
}

/** Dice as they lie. Those of another turn are new elements, and so tumble in. */
export function dice(thrown: Thing[] | undefined, turn: number): View {
  const die = ({ key, name, picture: face }: Thing, index: number) =>
    h("span.die", { key: `${turn} ${index} ${key}`, role: "img", "aria-label": name, title: name }, picture(face));
  return thrown && h("span.dice", {}, thrown.map(die));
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
