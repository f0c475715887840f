// The extras that lie beside the board: counters, die faces, decks and choices.

import { promptDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { asNumber, type Dict, dict, get, keysAt, set, textsAt } from "../model/json";
import { labelPath, newThingKey, thingName } from "../model/things";
import { draft } from "../session/draft";
import { addButton, hint, setting, stepper, toggle } from "../ui/controls";
import { at } from "../ui/marks";
import { wording } from "./own-words";
import { ruleLinks } from "./rule-links";
import { changeOf, heading, type Sort, withLabel } from "./sort";

const counterRange = 9999;

export const counterSort: Sort = {
  thing: "counter",
  title: t("Counters"),
  add: t("A counter"),
  purpose: t("A number to keep track of: hearts, rescued gnomes, turns of sleep."),
  picture: "heart",
  entry: () => dict(),
  settings(key) {
    const path = (part: string) => ["counters", key, part];
    const amount = (label: string, part: string, usual: number) => {
      const change = (n: number) => draft.set(changeOf("counter", key), path(part), n === usual ? undefined : n);
      const value = asNumber(get(draft.view, path(part)), usual);
      return setting(label, stepper({ label, value, min: -counterRange, max: counterRange, change }), at(path(part)));
    };
    const tick = (wanted: boolean) => draft.set(changeOf("counter", key), path("ticks"), wanted || undefined);
    return [
      amount(t("Begins at"), "start", 0),
      amount(t("At least##a counter"), "min", 0),
      amount(t("At most##a counter"), "max", 99),
      toggle(t("Goes down by 1 after each turn"), get(draft.view, path("ticks")) === true, tick),
    ];
  },
};

export const faceSort: Sort = {
  thing: "face",
  title: t("Die faces"),
  add: t("A die face"),
  purpose: t("A new side of the magic die, such as a storm."),
  picture: "storm",
  entry: () => dict(),
  introduce: (view, key) => set(view, ["dice", "magic"], [...textsAt(view, "dice", "magic"), key]),
  settings: (key) => [hint(t("The magic die is under Track and box.")), ruleLinks("face", key, "roll {face")],
};

/** A card of a deck, or an option of a choice. */
function member(thing: "card" | "option", key: string, trigger: string, ...controls: View[]): View {
  return h(
    "li.member.stack.tight",
    { key, "aria-label": thingName(draft.view, thing, key) },
    heading(thing, key, "b", controls),
    ruleLinks(thing, key, trigger),
    h(
      "details.fold.small",
      {},
      h("summary", {}, t("In your own words")),
      wording(t("What it says"), [...labelPath(thing, key), "text"]),
    ),
  );
}

function addMember(thing: "card" | "option", title: string, join: (view: Dict, key: string) => Dict): View {
  const action = (name: string) => {
    const key = newThingKey(draft.document, thing, name);
    draft.edit(t("adding “{name}”", name), (view) => withLabel(join(view, key), thing, key, name));
  };
  return h(
    "div.row",
    {},
    addButton(title, () => promptDialog({ title, label: t("Name"), confirm: t("Add it"), action })),
  );
}

export const deckSort: Sort = {
  thing: "deck",
  title: t("Decks"),
  add: t("A deck of cards"),
  purpose: t("Event cards, of which a rule draws one."),
  picture: "card",
  entry: () => dict(),
  settings(deck) {
    const card = (key: string) => {
      const path = ["decks", deck, key];
      const change = (n: number) => draft.set(changeOf("deck", deck), path, n);
      const label = t("Copies of “{card}”", thingName(draft.view, "card", key));
      return member(
        "card",
        key,
        "card",
        stepper({ label, value: asNumber(get(draft.view, path)), min: 1, max: 99, change }, at(path)),
      );
    };
    return [
      h("ul.plain-list.stack.tight", {}, keysAt(draft.view, "decks", deck).map(card)),
      addMember("card", t("Add a card"), (view, key) => set(view, ["decks", deck, key], 1)),
    ];
  },
};

export const choiceSort: Sort = {
  thing: "choice",
  title: t("Choices"),
  add: t("A choice"),
  purpose: t("A moment when the players decide, such as between a fairy's gifts."),
  picture: "fairy",
  entry: () => [],
  settings(choice) {
    const path = ["choices", choice];
    return [
      h(
        "ul.plain-list.stack.tight",
        {},
        textsAt(draft.view, ...path).map((key) => member("option", key, "chosen")),
      ),
      addMember("option", t("Add an option"), (view, key) => set(view, path, [...textsAt(view, ...path), key])),
    ];
  },
};
