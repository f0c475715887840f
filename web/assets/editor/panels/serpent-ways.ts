// Serpent's switches: how it is won, and what a hit and an overshoot do.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { goalWords } from "../extras/own-words";
import { asNumber, get, type Json, keysAt, type Path, textAt, textsAt } from "../model/json";
import { draft } from "../session/draft";
import { field, foldedCard, type Option, select, setting, stepper, toggle } from "../ui/controls";
import { at } from "../ui/marks";

export const wayKeys = [
  "win",
  "hit",
  "catch",
  "must_hit",
  "ascend_at_once",
  "most_throws",
  "tries",
  "finish",
  "blockades",
  "way_home",
  "lion",
  "goal_text",
  "goal_written_for",
];

interface Switch {
  readonly key: string;
  readonly label: string;
  /** The first is the usual one. */
  readonly options: readonly Option[];
}

export const hit: Switch = {
  key: "hit",
  label: t("Landing on an opponent"),
  options: [
    ["swap", t("Swaps the two")],
    ["home", t("Sends it back to wait")],
    ["never", t("Is not allowed")],
    ["back", t("Sends it some squares back")],
  ],
};

const caught: Switch = {
  key: "catch",
  label: t("A piece that is caught"),
  options: [
    ["destroy", t("Is destroyed")],
    ["home", t("Waits to enter again")],
  ],
};

export const finish: Switch = {
  key: "finish",
  label: t("Throwing past the head"),
  options: [
    ["exact", t("Is no move")],
    ["bounce", t("Bounces back")],
    ["any", t("Ends on the head")],
  ],
};

const put = (label: string, path: Path, value: Json | undefined) =>
  draft.setOptional(t("changing “{field}”", label), path, value);

const wordsAt = (path: Path): string[] =>
  textAt(draft.view, ...path)
    .toLowerCase()
    .match(/[a-z]+|\d+/g) ?? [];

/** A switch of the whole game, or of the seat at a path, which otherwise follows the game. */
export function switchField({ key, label, options }: Switch, seat: Path = []): View {
  const path = [...seat, key];
  const offered: readonly Option[] = seat.length > 0 ? [["", t("As for everybody")], ...options] : options;
  const usual = offered[0]?.[0] ?? "";
  const [word = usual, squares = "3"] = wordsAt(path);
  const write = (chosen: string, n: number | string) =>
    put(label, path, chosen === usual ? undefined : chosen === "back" ? `back ${n}` : chosen);
  const howFar = t("Squares back");
  return [
    field(
      label,
      select(label, word, offered, (chosen) => write(chosen, squares)),
      at(path),
    ),
    word === "back" &&
      setting(
        howFar,
        stepper({ label: howFar, value: Number(squares), min: 1, max: 999, change: (n) => write(word, n) }),
      ),
  ];
}

const aims: Option[] = [
  ["last", t("Is the last one in")],
  ["divine", t("First has so many divine creatures")],
  ["catches", t("First makes so many catches")],
  ["home", t("First has so many animals home")],
  ["prizes", t("First has so many prizes")],
];

function winField(): View {
  const [aim = "last", needed = "1"] = wordsAt(["win"]);
  const [label, howMany] = [t("The winner is whoever"), t("How many")];
  const squares = keysAt(draft.view, "marks");
  const hasPrizes = squares.some((square) => textsAt(draft.view, "marks", square).includes("prize"));
  const write = (to: string, n: number | string) => put(label, ["win"], to === "last" ? undefined : `${to} ${n}`);
  return [
    field(
      label,
      select(label, aim, aims, (to) => write(to, needed)),
      at(["win"]),
    ),
    aim !== "last" &&
      setting(
        howMany,
        stepper({ label: howMany, value: Number(needed), min: 1, max: 999, change: (n) => write(aim, n) }),
      ),
    aim !== "last" &&
      hasPrizes &&
      h("p.muted.small", {}, t("With prizes on the board, that only ends the game. Then the most prizes win.")),
  ];
}

const isOn = (key: string): boolean => get(draft.view, [key]) === true;

function onOff(key: string, name: string, meaning: string): View {
  return toggle(
    [name, h("small", {}, meaning)],
    isOn(key),
    (wanted) => put(name, [key], wanted || undefined),
    at([key]),
  );
}

/** A number that is switched off at its lowest. */
function count(key: string, label: string, max: number, min = 0): View {
  const change = (n: number) => put(label, [key], n === min ? undefined : n);
  const value = Math.max(min, asNumber(get(draft.view, [key])));
  return setting(label, stepper({ label, value, min, max, change }), at([key]));
}

const lion = (animals: number): View =>
  (isOn("way_home") || asNumber(get(draft.view, ["lion"])) > 0) &&
  count("lion", t("Animals home that wake the lion (0: no lion)"), animals);

export const waysCard = (animals: number): View =>
  foldedCard(
    t("Other ways to play"),
    wayKeys.map((key) => [key]),
    winField(),
    goalWords(),
    switchField(hit),
    onOff("must_hit", t("Hitting is a must"), t("Whoever can land on an opponent has to.")),
    switchField(caught),
    switchField(finish),
    onOff("ascend_at_once", t("Ascending at once"), t("An animal that gets to the head needs no special score.")),
    count("most_throws", t("Most turns in a row (0: any number)"), 99),
    count("tries", t("Tries at entering, with no piece on the board"), 99, 1),
    onOff("blockades", t("Blockades"), t("Nobody may pass or land on two opposing neighbours.")),
    onOff("way_home", t("The way home"), t("An animal that ascends runs back, and leaves past the tail.")),
    lion(animals),
  );
