// Serpent's switches: how it is won, and what a hit and an overshoot do.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { goalWords } from "../extras/own-words";
import { asNumber, get, type Json, type Path, textAt } from "../model/json";
import { draft } from "../session/draft";
import { field, foldedCard, type Option, select, setting, stepper, toggle } from "../ui/controls";
import { at } from "../ui/marks";

export const wayKeys = ["win", "hit", "finish", "blockades", "way_home", "lion", "goal_text", "goal_written_for"];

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

/** A switch of the whole game, or of the seat at a path, which otherwise follows the game. */
export function switchField({ key, label, options }: Switch, seat: Path = []): View {
  const path = [...seat, key];
  const offered: readonly Option[] = seat.length > 0 ? [["", t("As for everybody")], ...options] : options;
  const usual = offered[0]?.[0] ?? "";
  const change = (chosen: string) => put(label, path, chosen === usual ? undefined : chosen);
  return field(
    label,
    select(
      label,
      textAt(draft.view, ...path)
        .trim()
        .toLowerCase() || usual,
      offered,
      change,
    ),
    at(path),
  );
}

const aims: Option[] = [
  ["last", t("Is the last one in")],
  ["divine", t("First has so many divine creatures")],
  ["catches", t("First makes so many catches")],
  ["home", t("First has so many animals home")],
];

function winField(): View {
  const [aim = "last", needed = "1"] =
    textAt(draft.view, "win")
      .toLowerCase()
      .match(/[a-z]+|\d+/g) ?? [];
  const [label, howMany] = [t("The winner is whoever"), t("How many")];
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

function lion(animals: number): View {
  const label = t("Animals home that wake the lion (0: no lion)");
  const value = asNumber(get(draft.view, ["lion"]));
  const change = (n: number) => put(label, ["lion"], n || undefined);
  return (
    (isOn("way_home") || value > 0) &&
    setting(label, stepper({ label, value, min: 0, max: animals, change }), at(["lion"]))
  );
}

export const waysCard = (animals: number): View =>
  foldedCard(
    t("Other ways to play"),
    wayKeys.map((key) => [key]),
    winField(),
    goalWords(),
    switchField(hit),
    switchField(finish),
    onOff("blockades", t("Blockades"), t("Nobody may pass or land on two opposing neighbours.")),
    onOff("way_home", t("The way home"), t("An animal that ascends runs back, and leaves past the tail.")),
    lion(animals),
  );
