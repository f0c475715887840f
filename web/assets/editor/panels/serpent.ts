// The Game of Serpent: its spiral and marks.

import { ClickablePicture } from "../board/clickable";
import { small, symbol } from "../board/sprites";
import { clamp } from "../model/cells";
import { asNumber, asText, dict, dictAt, get, textAt } from "../model/json";
import { draft } from "../session/draft";
import { button, card, removeButton, setting, stepper } from "../ui/controls";
import { at, spotlight } from "../ui/marks";
import type { Panel } from "../ui/panel";
import { h, type View } from "../ui/view";
import { rulingsCard } from "./rulings";
import { throwCard } from "./throw";

const numbers = {
  squares: { label: "Squares", usual: 88, min: 2, max: 1000 },
  players: { label: "Players", usual: 2, min: 2, max: 6 },
  animals: { label: "Animals each", usual: 3, min: 1, max: 64 },
};

type NumberKey = keyof typeof numbers;

function amount(key: NumberKey): number {
  const { usual, min, max } = numbers[key];
  return clamp(asNumber(get(draft.view, [key]), usual), min, max);
}

const marks = [
  { word: "safe", name: "Safe", help: "Click a square. No opponent may land on a piece that stands there." },
  { word: "again", name: "Throw again", help: "Click a square. Whoever ends a move there throws again." },
  { word: "to", name: "Slide", help: "Click the square where the slide begins." },
] as const;

const picture = new ClickablePicture("board");
const chosen: { mark: (typeof marks)[number]; slideFrom?: number | undefined } = { mark: marks[0] };

const markOn = (square: number | string): string => textAt(draft.view, "marks", String(square));

function setMark(square: number | string, mark: string | undefined): void {
  draft.setOptional("setting the mark", ["marks", String(square)], mark);
}

function press(square: number): void {
  const { mark, slideFrom } = chosen;
  chosen.slideFrom = undefined;
  if (slideFrom !== undefined) slideFrom === square || setMark(slideFrom, `to ${square}`);
  else if (markOn(square).startsWith(mark.word)) setMark(square, undefined);
  else if (mark.word === "to") chosen.slideFrom = square;
  else setMark(square, mark.word);
}

function spiral(): View {
  const onBoard = (square: string) => Number(square) >= 1 && Number(square) <= amount("squares");
  const drawable = [...dictAt(draft.view, "marks")].filter(([square, mark]) => {
    const found = /^(?:safe|again|to (\d+))$/i.exec(asText(mark));
    return found && onBoard(square) && onBoard(found[1] ?? square);
  });
  const sizes = { squares: amount("squares"), players: amount("players"), animals: amount("animals") };
  return picture.view(dict({ format: 1, game: "serpent", ...sizes, marks: new Map(drawable) }), {
    label: (square) => `Square ${square} ${markOn(square)}`.trim(),
    className: (square) =>
      square === chosen.slideFrom || spotlight.cells?.includes(String(square)) ? "chosen" : undefined,
    press,
  });
}

function markTools(): View {
  const tool = (mark: (typeof marks)[number]) =>
    button(
      [small(symbol(`mark-${mark.word}`)), mark.name],
      () => Object.assign(chosen, { mark, slideFrom: undefined }),
      {
        "aria-pressed": mark === chosen.mark,
      },
    );
  const help = chosen.slideFrom ? `Now click where the slide from ${chosen.slideFrom} ends.` : chosen.mark.help;
  return h("div.row.guidance", {}, marks.map(tool), h("span.small", { role: "status" }, help));
}

function gameCard(): View {
  const row = (key: NumberKey) => {
    const change = (n: number) => draft.set(`changing the ${key}`, [key], n);
    return setting(numbers[key].label, stepper({ ...numbers[key], value: amount(key), change }), at([key]));
  };
  return card("The game", [["squares"], ["players"], ["animals"]], row("squares"), row("players"), row("animals"));
}

function marksCard(): View {
  const squares = [...dictAt(draft.view, "marks").keys()].sort((a, b) => Number(a) - Number(b));
  const chip = (square: string) =>
    h(
      "li.chip",
      at(["marks", square]),
      h("b", {}, square),
      markOn(square),
      removeButton(`Remove the mark on ${square}`, () => setMark(square, undefined)),
    );
  return squares.length > 0 && card("Marks", [["marks"]], h("ul.chips", {}, squares.map(chip)));
}

const rulings = [
  {
    key: "swap_divine",
    name: "Swap with divine creatures",
    on: "An animal that lands on an opposing divine creature swaps places with it.",
    off: "An animal may not land on an opposing divine creature.",
  },
  {
    key: "swap_on_head",
    name: "Swap on the head",
    on: "An opposing piece on the head is swapped away, as on any square.",
    off: "An animal may not land on the head while an opposing piece stands there.",
  },
];

export const serpentPanel: Panel = {
  id: "serpent",
  name: "Board and rules",
  keys: ["squares", "players", "animals", "marks", "throw", "special", "throw_again", "rulings", "turn_limit"],
  main: () => [markTools(), spiral()],
  aside: () => [gameCard(), throwCard(), marksCard(), rulingsCard(rulings, 5000, "Drawn")],
};
