import { capital } from "./things";
import type { Choice } from "./types";

const sides: Record<string, string> = { N: "north", E: "east", S: "south", W: "west" };

/** What a choice is called on its button. */
export function labelOf(choice: Choice): string {
  const [, first = "", second = "", third = ""] = choice.action.split(" ");
  const end = choice.cells?.at(-1);
  switch (choice.verb) {
    case "grow":
    case "balloon":
    case "jug":
      return choice.leaves ? `Leave by the exit (${first})` : `${capital(choice.verb)} ${first} to ${end}`;
    case "peek":
      return `Peek at ${first}`;
    case "reveal":
    case "glasses":
      return `Turn over ${first}`;
    case "pick":
      return `Let the witch pick ${first}`;
    case "portal":
      return `The ${sides[third]} side of ${second}`;
    case "shovel":
      return `Dig ${sides[first]} to ${end}`;
    case "keep":
      return "Let the dice act";
    case "star":
      return "Star: witch back 1";
    case "use":
      return "Use it";
    case "move":
      return `Move ${first.replace("-", " to ")}`;
    case "enter":
      return "Enter an animal";
    default:
      return capital(choice.verb);
  }
}

/** What a roll is called, by the action without its outcome. */
export function rollLabel(dice: string): string {
  const labels: Record<string, string> = {
    roll: "Roll",
    throw: "Throw",
    start: "Roll for the start",
    "book magic": "Re-roll the magic die",
    "book snake": "Re-roll the snake die",
  };
  return labels[dice] ?? `Roll for the ${dice.split(" ")[1]} portal`;
}

export function faceName(face: string): string {
  const hats = face.match(/^hat(\d+)$/)?.[1];
  return hats ? `${hats} ${hats === "1" ? "hat" : "hats"}` : capital(face);
}

const rings: Record<string, string> = {
  peek: "a ringed token to peek at it",
  reveal: "a ringed token to turn it over",
  glasses: "a ringed token to turn it over",
  pick: "the ringed mushroom that he gets",
  portal: "a ringed cell for the portal",
  shovel: "a ringed cell to dig to it",
};

/** Says what the marks on a Salamamba board are for. */
export function whereToTap(choices: Choice[]): string | undefined {
  const ring = choices.map(({ verb }) => rings[verb]).find(Boolean);
  const ways = choices.filter(({ piece, leaves }) => piece !== undefined && !leaves);
  const endsOnToken = ways.some(({ cells = [], hidden = [] }) => hidden.includes(cells.at(-1) ?? ""));
  const dot = ways.length > 0 && `a dot ${endsOnToken && !ring ? "or a ring " : ""}to grow there`;
  return ring || dot ? `On the board, tap ${[ring, dot].filter(Boolean).join(", or ")}.` : undefined;
}
