// The Game of Serpent: its spiral and marks.

import { t } from "../../lib/messages";
import { once } from "../../lib/once";
import { h, type View } from "../../lib/view";
import { ClickablePicture } from "../board/clickable";
import { imagesNamed } from "../board/own-pictures";
import { small, symbol } from "../board/sprites";
import { showRuleFiring } from "../dialogs/show-me";
import { ideaButton } from "../ideas/gallery";
import { clamp, range } from "../model/cells";
import { asNumber, type Dict, dict, dictAt, textAt, textsAt } from "../model/json";
import { type Form, formsOf, phraseOf, type Values, valueTaking, writePhrase } from "../model/phrases";
import { valueOrDefault } from "../model/vocabulary";
import { draft } from "../session/draft";
import { button, card, iconButton, removeButton, setting, stepper } from "../ui/controls";
import { at, spotlight } from "../ui/marks";
import type { Panel } from "../ui/panel";
import { rulingsCard } from "./rulings";
import { seatsCard } from "./serpent-seats";
import { wayKeys, waysCard } from "./serpent-ways";
import { throwCard } from "./throw";

const numbers = {
  squares: { label: t("Squares"), min: 2, max: 1000 },
  players: { label: t("Players##how many"), min: 2, max: 6 },
  animals: { label: t("Animals each"), min: 1, max: 64 },
};

type NumberKey = keyof typeof numbers;

function amount(key: NumberKey): number {
  const { min, max } = numbers[key];
  return clamp(asNumber(valueOrDefault(draft.view, key)), min, max);
}

/** More to say of the marks than the vocabulary does, by their first word. */
const markTexts = new Map([
  ["safe", { name: t("Safe##a mark"), help: t("Click a square. No opponent may land on a piece that stands there.") }],
  ["again", { name: t("Throw again"), help: t("Click a square. Whoever ends a move there throws again.") }],
  ["miss", { name: t("Miss a turn"), help: t("Click a square. Whoever ends a move there misses a turn.") }],
  ["trap", { name: t("Trap##a mark"), help: t("Click a square. An animal there moves on only with a special score.") }],
  ["prize", { name: t("Prize##a mark"), help: t("Click a square. Whoever first ends a move there takes the prize.") }],
  ["to", { name: t("Slide"), help: t("Click the square where the slide begins.") }],
]);

const wordOf = ({ pattern }: Form): string => pattern.split(" ")[0] ?? "";
const textsOf = (form: Form) => markTexts.get(wordOf(form)) ?? { name: form.label, help: t("Click a square.") };

const picture = new ClickablePicture("board");
const chosen: { mark?: Form; slideFrom?: number | undefined } = {};

const chosenMark = (): Form | undefined => chosen.mark ?? formsOf(draft.view, "mark")[0];
const markTextsOn = (square: number | string): string[] => textsAt(draft.view, "marks", String(square));
const markOf = (text: string) => phraseOf(draft.view, "mark", text);

function markWords(square: number | string): string {
  const words = (text: string) => {
    const mark = markOf(text);
    return mark ? [mark.form.label, ...Object.values(mark.values)].join(" ") : text;
  };
  return markTextsOn(square).map(words).join(", ");
}

function setMarks(square: number | string, marks: readonly string[]): void {
  draft.setOptional(t("setting the mark"), ["marks", String(square)], marks.length === 1 ? marks[0] : marks);
}

/** A click adds the chosen mark to a square's others, or takes it away. One that names another square takes two. */
function press(square: number): void {
  const [form, { slideFrom }] = [chosenMark(), chosen];
  const [target] = form?.blanks ?? [];
  chosen.slideFrom = undefined;
  if (!form || slideFrom === square) return;
  const marked = slideFrom ?? square;
  const others = markTextsOn(marked).filter((text) => markOf(text)?.form !== form);
  const add = (values: Values) => setMarks(marked, [...others, writePhrase("mark", { form, values })]);
  if (target && slideFrom !== undefined) add({ [target.name]: String(square) });
  else if (others.length < markTextsOn(square).length) setMarks(square, others);
  else if (target) chosen.slideFrom = square;
  else add({});
}

/** What the picture shows of each seat. A number that is out of range is left out, so that there is always a picture. */
function drawableSeats(): Dict {
  const taken = new Set<number>();
  const seats = range(amount("players"), 1).map((seat) => {
    const own = dictAt(draft.view, "seats", String(seat));
    const [picture, animals, square] = [
      textAt(own, "picture"),
      asNumber(own.get("animals")),
      asNumber(own.get("head_start")),
    ];
    const starts = square >= 1 && square <= amount("squares") && !taken.has(square);
    taken.add(square);
    const shown = dict({
      ...(picture && { picture }),
      ...(animals >= 1 && animals <= amount("animals") && { animals }),
      ...(starts && { head_start: square }),
    });
    return [String(seat), shown] as const;
  });
  return new Map(seats.filter(([, shown]) => shown.size > 0));
}

function spiral(): View {
  const onBoard = (square: string) => Number(square) >= 1 && Number(square) <= amount("squares");
  const isDrawable = (text: string) => {
    const mark = markOf(text);
    return mark && onBoard(valueTaking(mark, "square") ?? "1");
  };
  const drawable = [...dictAt(draft.view, "marks")].filter(
    ([square]) => onBoard(square) && markTextsOn(square).every(isDrawable),
  );
  const sizes = { squares: amount("squares"), players: amount("players"), animals: amount("animals") };
  const seats = drawableSeats();
  const images = imagesNamed([...seats.keys()].map((seat) => textAt(seats, seat, "picture")));
  return picture.view(dict({ format: 1, game: "serpent", ...sizes, marks: new Map(drawable), seats, images }), {
    label: (square) => t("Square {square} {mark}", square, markWords(square)).trim(),
    className: (square) =>
      square === chosen.slideFrom || spotlight.cells?.includes(String(square)) ? "chosen" : undefined,
    press,
  });
}

function markTools(): View {
  const present = chosenMark();
  const tool = (mark: Form) =>
    button(
      [small(symbol(`mark-${wordOf(mark)}`)), textsOf(mark).name],
      () => Object.assign(chosen, { mark, slideFrom: undefined }),
      {
        "aria-pressed": mark === present,
      },
    );
  const help = chosen.slideFrom
    ? t("Now click where the slide from {square} ends.", chosen.slideFrom)
    : present && textsOf(present).help;
  return h(
    "div.row.guidance",
    {},
    formsOf(draft.view, "mark").map(tool),
    ideaButton(),
    h("span.small", { role: "status" }, help),
  );
}

function gameCard(): View {
  const row = (key: NumberKey) => {
    const change = (n: number) => draft.set(t("changing “{field}”", numbers[key].label), [key], n);
    return setting(numbers[key].label, stepper({ ...numbers[key], value: amount(key), change }), at([key]));
  };
  return card(t("The game"), [["squares"], ["players"], ["animals"]], row("squares"), row("players"), row("animals"));
}

function marksCard(): View {
  const squares = [...dictAt(draft.view, "marks").keys()].sort((a, b) => Number(a) - Number(b));
  const chip = (square: string) =>
    h(
      "li.chip",
      at(["marks", square]),
      h("b", {}, square),
      markWords(square),
      iconButton(
        "eye",
        t("Show me"),
        once(() => showRuleFiring(square, `${square}: ${markWords(square)}`)),
      ),
      removeButton(t("Remove the mark on {square}", square), () => setMarks(square, [])),
    );
  return squares.length > 0 && card(t("Marks"), [["marks"]], h("ul.chips", {}, squares.map(chip)));
}

const rulings = [
  {
    key: "swap_divine",
    name: t("Swap with divine creatures"),
    on: t("An animal that lands on an opposing divine creature swaps places with it."),
    off: t("An animal may not land on an opposing divine creature."),
  },
  {
    key: "swap_on_head",
    name: t("Swap on the head"),
    on: t("An opposing piece on the head is swapped away, as on any square."),
    off: t("An animal may not land on the head while an opposing piece stands there."),
  },
];

export const serpentPanel: Panel = {
  id: "serpent",
  name: t("Board and rules"),
  keys: [
    "squares",
    "players",
    "animals",
    "marks",
    "throw",
    "special",
    "throw_again",
    "rulings",
    "turn_limit",
    ...wayKeys,
    "teams",
    "seats",
  ],
  main: () => [markTools(), spiral()],
  aside: () => [
    gameCard(),
    throwCard(),
    marksCard(),
    waysCard(amount("animals")),
    seatsCard(amount("players")),
    rulingsCard(rulings, t("Drawn after turn")),
  ],
};
