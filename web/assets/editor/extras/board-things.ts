// The extras that lie on the board: figures, areas and terrain of one's own.

import { promptDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { h } from "../../lib/view";
import { paintArea } from "../dialogs/paint-area";
import { pickCell, spotWords } from "../dialogs/pick-cell";
import { cellsOfPlace } from "../model/areas";
import { dict, get, textAt, textsAt } from "../model/json";
import { freeSign } from "../model/terrain";
import { thingName } from "../model/things";
import { BASE, viewsReached } from "../model/variants";
import { draft } from "../session/draft";
import { applyEdit } from "../session/edits";
import { button, hint, type Option, removeButton, select, setting, toggle } from "../ui/controls";
import { at } from "../ui/marks";
import { ruleLinks } from "./rule-links";
import { changeOf, type Sort } from "./sort";

export const figureSort: Sort = {
  thing: "figure",
  title: t("Figures"),
  add: t("A figure"),
  purpose: t("Somebody on the board: a wolf who prowls, a hare who flees, a guard in the way."),
  picture: "wolf",
  entry: async (name) => dict({ at: await pickCell(t("Where does “{name}” begin?", name)) }),
  settings(key) {
    const path = (part: string) => ["figures", key, part];
    const cell = textAt(draft.view, ...path("at"));
    const put = (to: string | undefined) => draft.set(changeOf("figure", key), path("at"), to);
    const pick = async () => put((await pickCell(t("Choose another cell"), cell)) ?? (cell || undefined));
    const block = (wanted: boolean) => draft.set(changeOf("figure", key), path("blocks"), wanted || undefined);
    return [
      setting(
        t("Begins##a figure, on a cell"),
        h(
          "span.row",
          {},
          button(cell ? spotWords(cell) : t("Off the board"), pick, { icon: "pin" }),
          cell && removeButton(t("Begin off the board"), () => put(undefined)),
        ),
      ),
      toggle(t("The snake may not be laid on it"), get(draft.view, path("blocks")) === true, block),
      ruleLinks("figure", key, "meet"),
    ];
  },
};

const askForCells = (name: string, key: string) => paintArea(t("Paint “{name}”", name), key);

export const areaSort: Sort = {
  thing: "area",
  title: t("Areas"),
  add: t("An area"),
  purpose: t("Cells that rules can speak of: home, the well, a pressure plate."),
  picture: "house",
  entry: askForCells,
  settings(key) {
    const cells = textsAt(draft.view, "areas", key).flatMap(cellsOfPlace).length;
    const repaint = async () => {
      const painted = await askForCells(thingName(draft.view, "area", key), key);
      if (painted) draft.set(changeOf("area", key), ["areas", key], painted);
    };
    return [
      setting(
        t("{cells, plural, one {# cell} other {# cells}}", cells),
        button(t("Paint it"), repaint, { icon: "brush" }),
      ),
      ruleLinks("area", key, "enter"),
    ];
  },
};

const likenesses: Option[] = [
  ["ground", t("Ground")],
  ["obstacle", t("An obstacle")],
  ["wall", t("A wall")],
];

export const terrainSort: Sort = {
  thing: "terrain",
  title: t("Terrain of your own"),
  add: t("A terrain"),
  purpose: t("Something new to paint with: mud that slows, ice to slide on."),
  picture: "mud",
  entry(name) {
    const sign = freeSign(viewsReached(draft.document, BASE), name);
    if (!sign) throw new Error(t("Every letter already stands for a terrain."));
    return dict({ sign, like: "ground" });
  },
  settings(key) {
    const path = ["terrains", key, "like"];
    const like = textAt(draft.view, ...path).toLowerCase() || "ground";
    const label = t("Counts as");
    const sign = textAt(draft.view, "terrains", key, "sign");
    const action = (name: string) =>
      applyEdit(changeOf("terrain", key), { op: "sign", thing: "terrain", key, name }, () => true);
    const changeSign = () =>
      promptDialog({
        title: thingName(draft.view, "terrain", key),
        label: t("Its letter in the file's maps"),
        value: sign,
        action,
      });
    return [
      setting(
        label,
        select(label, like, likenesses, (other) => draft.set(changeOf("terrain", key), path, other)),
      ),
      hint(t("Paint with it under Sections.")),
      setting(
        t("Its letter in the file's maps"),
        button(h("code", {}, sign), changeSign),
        at(["terrains", key, "sign"]),
      ),
      ruleLinks("terrain", key, "cross"),
    ];
  },
};
