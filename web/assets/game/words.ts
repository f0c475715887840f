import { t } from "../lib/messages";
import { capital } from "./things";
import type { Choice } from "./types";

/** What a choice is called on its button. */
export function labelOf(choice: Choice): string {
  const [, first = "", second = "", third = ""] = choice.action.split(" ");
  const end = choice.cells?.at(-1) ?? "";
  if (choice.thing) return capital(choice.thing.name);
  if (choice.leaves) return t("Leave by the exit ({path})", first);
  switch (choice.verb) {
    case "grow":
      return t("Grow {path} to {cell}", first, end);
    case "balloon":
      return t("Balloon {path} to {cell}", first, end);
    case "jug":
      return t("Jug {path} to {cell}", first, end);
    case "shrink":
      return t("Shrink");
    case "reverse":
      return t("Reverse");
    case "peek":
      return t("Peek at {cell}", first);
    case "reveal":
    case "glasses":
      return t("Turn over {cell}", first);
    case "pick":
      return t("Let the witch pick {cell}", first);
    case "portal":
      return t("The {side, select, N {north} E {east} S {south} other {west}} side of {cell}", third, second);
    case "shovel":
      return t("Dig {side, select, N {north} E {east} S {south} other {west}} to {cell}", first, end);
    case "keep":
      return t("Let the dice act");
    case "star":
      return t("Star: witch back 1");
    case "use":
      return t("Use it");
    case "move": {
      const [from = "", to = ""] = first.split("-");
      return t("Move {from} to {to}", from, to);
    }
    case "enter":
      return t("Enter an animal");
    case "lion":
      return t("Let the lion out");
    case "home":
      return t("Go home from {square}", first.split("-")[0] ?? "");
    case "show":
      return t("Lay the tokens face up");
    case "ascend":
      return t("Ascend");
    case "pass":
      return t("Pass");
    default:
      return capital(choice.action);
  }
}

/** What a roll is called, by the action without its outcome. */
export function rollLabel(dice: string): string {
  const labels: Record<string, string> = {
    roll: t("Roll##the button"),
    throw: t("Throw##the button"),
    start: t("Roll for the start"),
    reroll: t("Roll again"),
    draw: t("Draw a card"),
    "book magic": t("Re-roll the magic die"),
    "book snake": t("Re-roll the snake die"),
  };
  return labels[dice] ?? t("Roll for the {name} portal", dice.split(" ")[1] ?? "");
}

export function faceName(face: string): string {
  const hats = face.match(/^hat(\d+)$/)?.[1];
  if (hats) return t("{count, plural, one {# hat} other {# hats}}", Number(hats));
  const names: Record<string, string> = { eye: t("Eye"), arc: t("Arc") };
  return names[face] ?? capital(face);
}

/** Says what the marks on a Salamamba board are for. */
export function whereToTap(choices: Choice[]): string | undefined {
  const rings: Record<string, string> = {
    peek: t("On the board, tap a ringed token to peek at it."),
    reveal: t("On the board, tap a ringed token to turn it over."),
    glasses: t("On the board, tap a ringed token to turn it over."),
    pick: t("On the board, tap the ringed mushroom that he gets."),
    portal: t("On the board, tap a ringed cell for the portal."),
    shovel: t("On the board, tap a ringed cell to dig to it."),
  };
  const ring = choices.map(({ verb }) => rings[verb]).find(Boolean);
  const ways = choices.filter(({ piece, leaves }) => piece !== undefined && !leaves);
  if (ways.length === 0) return ring;
  if (ring) return `${ring} ${t("Or tap a dot to grow there.")}`;
  const endsOnToken = ways.some(({ cells = [], hidden = [] }) => hidden.includes(cells.at(-1) ?? ""));
  return endsOnToken
    ? t("On the board, tap a dot or a ring to grow there.")
    : t("On the board, tap a dot to grow there.");
}
