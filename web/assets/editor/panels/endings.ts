// The ways in which a won game can end.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { ownWords } from "../extras/own-words";
import { addThing, type Sort, thingPart } from "../extras/sort";
import { dict, keysAt } from "../model/json";
import { draft } from "../session/draft";
import { addButton, card, hint } from "../ui/controls";
import { orderButtons } from "../ui/ordering";
import { addSentence, conditionList, sentences } from "../ui/sentences";

const endingSort: Sort = {
  thing: "ending",
  title: t("Endings"),
  add: t("Add an ending"),
  purpose: t("When the game is won, the first ending that fits is yours. One without a condition always fits."),
  picture: "medal",
  entry: () => dict(),
  settings(key) {
    const only = { ...conditionList, lead: t("if##before a rule's conditions"), path: ["endings", key, "if"] };
    return [
      sentences(only),
      h("div.row.indented", {}, addSentence(only)),
      h("div.indented", {}, ownWords(["endings", key], true)),
    ];
  },
};

export const addEnding = (): View => addButton(endingSort.add, () => addThing(endingSort));

export function endingsCard(): View {
  const keys = keysAt(draft.view, "endings");
  const ending = (key: string) =>
    thingPart(endingSort, key, orderButtons("endings", key, t("Ask sooner"), t("Ask later")));
  return keys.length > 0 && card(endingSort.title, [["endings"]], hint(endingSort.purpose), keys.map(ending));
}
