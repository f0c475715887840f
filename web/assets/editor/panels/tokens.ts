// Which tokens lie in which section.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { backOf } from "../board/drawing";
import { back, small, token } from "../board/sprites";
import { get, keysAt } from "../model/json";
import { distinct, sum } from "../model/lists";
import { share } from "../model/names";
import { laidOut, type Section } from "../model/sections";
import { bagSize, findKind, inBag, type Kind, kindsOf, sortNames } from "../model/tokens";
import { findings } from "../session/check";
import { draft } from "../session/draft";
import { card, hint, stepper, toggle } from "../ui/controls";
import { at } from "../ui/marks";
import type { Panel } from "../ui/panel";
import { kindsCard } from "./kinds";

const maxTokens = 256;

function kindRow(kind: Kind, sections: readonly Section[]): View {
  const { view } = draft;
  const cell = ({ id, name }: Section) => {
    const value = inBag(view, id, kind.id);
    const path = ["bags", id, kind.id];
    const change = (n: number) => draft.set(t("changing the bag"), path, n || undefined);
    return h(
      "td",
      { class: value === 0 && "none" },
      stepper(
        {
          label: t("{token} in {section}##a field's label; the names are not declined", kind.name, name),
          value,
          min: 0,
          max: maxTokens,
          change,
        },
        at(path),
      ),
      h("small.odds", {}, value > 0 && share(value, bagSize(view, id))),
    );
  };
  const total = sum(sections.map(({ id }) => inBag(view, id, kind.id)));
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, h("span.kind", {}, small(token(kind)), kind.name)),
    sections.map(cell),
    h("td.total", {}, total || "–"),
  );
}

function totals(sections: readonly Section[]): View {
  const sizes = sections.map(({ id }) => bagSize(draft.view, id));
  const free = sections.map(({ spaces }, i) => spaces.length - (sizes[i] ?? 0));
  const freeWords = (n: number) => (n < 0 ? h("span.badge.bad", {}, t("{count} too few", -n)) : n);
  const row = (name: string, cells: View[]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td.total", {}, cell)),
    );
  return [row(t("Tokens"), [...sizes, sum(sizes)]), row(t("Free spaces"), [...free, sum(free)].map(freeWords))];
}

function grid(): View {
  const { view } = draft;
  const sections = laidOut(view);
  // A bag may name a kind that does not exist, and needs a row to be rid of it.
  const ids = distinct([
    ...kindsOf(view).map(({ id }) => id),
    ...sections.flatMap(({ id }) => keysAt(view, "bags", id)),
  ]);
  const heading = (section: Section) =>
    h(
      "th",
      { scope: "col", ...at(["bags", section.id]) },
      small(back(backOf(view, section))),
      h("div", {}, section.name),
    );
  const group = ([sort, name]: [string, string]) => {
    const kinds = ids.map((id) => findKind(view, id)).filter((kind) => kind.sort === sort);
    const title = h("tr.group", {}, h("th", { colspan: sections.length + 2, scope: "rowgroup" }, h("span", {}, name)));
    return (
      kinds.length > 0 &&
      h(
        "tbody",
        {},
        title,
        kinds.map((kind) => kindRow(kind, sections)),
      )
    );
  };
  return h(
    "table.table.bags",
    {},
    h(
      "thead",
      {},
      h("tr.headings", {}, h("td"), sections.map(heading), h("th", { scope: "col" }, t("In all"))),
      totals(sections),
    ),
    Object.entries(sortNames).map(group),
  );
}

/** What the design needs beyond the published game. */
export function boxHints(): View {
  const hints = findings.hints.filter(({ variant = "" }) => variant === draft.variant);
  return (
    hints.length > 0 &&
    card(
      t("More than the box holds"),
      [],
      h(
        "ul.small",
        {},
        hints.map(({ text }) => h("li", {}, text)),
      ),
      hint(t("The print-and-play kit, on the Print tab, has every part to cut out.")),
    )
  );
}

const dealFaceUp = (wanted: boolean) => draft.set(t("changing the bag"), ["face_up"], wanted || undefined);

export const tokensPanel: Panel = {
  id: "tokens",
  name: t("Tokens"),
  keys: ["bags", "tokens", "face_up"],
  main: () =>
    card(
      t("What lies face down"),
      [],
      hint(
        t(
          "Each section's tokens are shuffled onto its spaces. The percentage is the chance that one of them is of that kind.",
        ),
      ),
      h("div.bags-window", { tabindex: 0, role: "group", "aria-label": t("Tokens in each section") }, grid()),
      toggle(t("Deal them face up"), get(draft.view, ["face_up"]) === true, dealFaceUp, at(["face_up"])),
    ),
  aside: () => [kindsCard(), boxHints()],
};
