// Serpent's seats: each one's animal, team and powers.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { pictureName } from "../board/art-names";
import { pictureOr, small } from "../board/sprites";
import { changePicture } from "../dialogs/pick-picture";
import { range } from "../model/cells";
import { asDict, asList, asNumber, type Dict, equal, get, type Json, set, setOrDrop, textAt } from "../model/json";
import { teamsWith } from "../model/teams";
import { valueOrDefault } from "../model/vocabulary";
import { draft } from "../session/draft";
import { button, field, foldedCard, type Option, select, setting, stepper, textInput, toggle } from "../ui/controls";
import { grammar } from "../ui/grammar";
import { at } from "../ui/marks";
import { finish, hit, switchField } from "./serpent-ways";

const usualAnimals = ["goat", "rabbit", "fox", "owl", "frog", "mouse"];

const numbers = (list: Json | undefined): number[] => asList(list).map((n) => asNumber(n));

/** A seat with nothing of its own is left out of the file. */
function put(seat: number, key: string, value: Json | undefined, gesture?: unknown): void {
  const path = ["seats", String(seat)];
  const change = (view: Dict) => setOrDrop(view, path, set(asDict(get(view, path)), [key], value));
  draft.edit(t("changing player {seat}", seat), change, gesture);
}

function scores(seat: number, key: "special" | "throw_again", label: string): View {
  const common = numbers(valueOrDefault(draft.view, key));
  const own = numbers(get(draft.view, ["seats", String(seat), key]) ?? common);
  const choice = (score: number) => {
    const changed = own.includes(score)
      ? own.filter((other) => other !== score)
      : [...own, score].sort((a, b) => a - b);
    return button(score, () => put(seat, key, equal(changed, common) ? undefined : changed), {
      "aria-pressed": own.includes(score),
    });
  };
  const thrown = [...asDict(valueOrDefault(draft.view, "throw")).keys()].map(Number);
  return [h("span", {}, label), h("div.row.scores", { role: "group", "aria-label": label }, thrown.map(choice))];
}

function teamChoice(seat: number, players: number): View {
  const teams = asList(get(draft.view, ["teams"])).map(numbers);
  const partner = teams.find((team) => team.includes(seat))?.find((other) => other !== seat);
  const others = range(players, 1).filter((other) => other !== seat);
  const options: Option[] = [
    ["", t("Nobody")],
    ...others.map((other): Option => [String(other), t("Player {seat}", other)]),
  ];
  const label = t("In a team with");
  const join = (chosen: string) =>
    draft.setOptional(t("changing the teams"), ["teams"], teamsWith(teams, players, seat, Number(chosen)));
  return (players > 2 || partner) && setting(label, select(label, String(partner ?? ""), options, join));
}

function seatPart(seat: number, players: number): View {
  const path = ["seats", String(seat)];
  const picture = textAt(draft.view, ...path, "picture") || (usualAnimals[seat - 1] ?? "");
  const name = textAt(draft.view, ...path, "name");
  const title = t("Player {seat}", seat);
  const choosePicture = () => changePicture({ subject: name || title, path: [...path, "picture"], chosen: picture });
  const bonus = t("Extra squares with each step");
  const headStart = t("An animal begins on square (0: none)");
  const [ownAnimals, animals] = [t("Its own number of animals"), asNumber(valueOrDefault(draft.view, "animals"))];
  const setBonus = (n: number) => put(seat, "bonus", n || undefined);
  return h(
    "section.part.stack.tight",
    { "aria-label": title, ...at(path) },
    h(
      "div.row.bottom",
      {},
      button(small(pictureOr(picture, name, 96)), choosePicture, {
        class: "quiet square",
        "aria-label": t("Change the picture"),
      }),
      field(
        title,
        textInput(name, (typed) => put(seat, "name", typed || undefined, `name ${seat}`), {
          placeholder: pictureName(picture),
        }),
        { class: "grow" },
      ),
    ),
    name && grammar("seat", String(seat), name),
    teamChoice(seat, players),
    h(
      "details.fold.small",
      {
        class:
          ["animals", "bonus", "head_start", "safe", "special", "throw_again", "hit", "finish"].some(
            (key) => get(draft.view, [...path, key]) !== undefined,
          ) && "used",
      },
      h("summary", {}, t("Powers of its own")),
      h(
        "div.stack.tight",
        {},
        setting(
          ownAnimals,
          stepper({
            label: ownAnimals,
            value: asNumber(get(draft.view, [...path, "animals"]) ?? animals),
            min: 1,
            max: animals,
            change: (n) => put(seat, "animals", n === animals ? undefined : n),
          }),
        ),
        setting(
          bonus,
          stepper({
            label: bonus,
            value: asNumber(get(draft.view, [...path, "bonus"])),
            min: -99,
            max: 99,
            change: setBonus,
          }),
        ),
        setting(
          headStart,
          stepper({
            label: headStart,
            value: asNumber(get(draft.view, [...path, "head_start"])),
            min: 0,
            max: asNumber(valueOrDefault(draft.view, "squares")),
            change: (n) => put(seat, "head_start", n || undefined),
          }),
        ),
        scores(seat, "special", t("Enters and ascends with")),
        scores(seat, "throw_again", t("Throws again after")),
        toggle(t("No ordinary animal may land on it"), get(draft.view, [...path, "safe"]) === true, (wanted) =>
          put(seat, "safe", wanted || undefined),
        ),
        switchField(hit, path),
        switchField(finish, path),
      ),
    ),
  );
}

export const seatsCard = (players: number): View =>
  foldedCard(
    t("Animals and teams"),
    [["seats"], ["teams"]],
    range(players, 1).map((seat) => seatPart(seat, players)),
  );
