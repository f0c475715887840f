// What house rules can bring into the game besides tokens.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { still, table } from "../board/drawing";
import { pictureOr, small } from "../board/sprites";
import { areaSort, figureSort, terrainSort } from "../extras/board-things";
import { addThing, type Sort, thingPart } from "../extras/sort";
import { choiceSort, counterSort, deckSort, faceSort } from "../extras/table-things";
import { keysAt } from "../model/json";
import { bounds, frameOf, laidOut } from "../model/sections";
import { draft } from "../session/draft";
import { card } from "../ui/controls";
import { shine } from "../ui/marks";
import type { Panel } from "../ui/panel";

const sorts = [counterSort, figureSort, areaSort, terrainSort, faceSort, deckSort, choiceSort];

const homeOf = ({ thing }: Sort): string => `${thing}s`;

function offer(sort: Sort): View {
  const onclick = async () => {
    const key = await addThing(sort);
    if (key) shine({ path: [homeOf(sort), key] });
  };
  return h(
    "button.offer",
    { type: "button", onclick },
    small(pictureOr(sort.picture, "", 96)),
    h("span", {}, h("b", {}, sort.add), h("small", {}, sort.purpose)),
  );
}

function sortCard(sort: Sort): View {
  const keys = keysAt(draft.view, homeOf(sort));
  return (
    keys.length > 0 &&
    card(
      sort.title,
      [[homeOf(sort)]],
      keys.map((key) => thingPart(sort, key)),
    )
  );
}

function board(): View {
  const { view } = draft;
  const isUsed = ["figures", "areas"].some((home) => keysAt(view, home).length > 0);
  return isUsed && h("div.mat", {}, still(bounds(laidOut(view).map(frameOf)), t("The table"), table(view)));
}

export const extrasPanel: Panel = {
  id: "extras",
  name: t("Extras"),
  keys: [...sorts.map(homeOf), "names"],
  main: () => [
    h("div.sort-cards", {}, sorts.map(sortCard)),
    card(t("Add something for house rules to play with"), [], h("div.offers", {}, sorts.map(offer))),
  ],
  aside: board,
};
