// The rule sheet beside the story: its real pages, its look, and which parts it has.

import "../styles/sheet.css";
import { api } from "../../lib/api";
import type { PrintingProofs, SheetPart } from "../../lib/api-types";
import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { type Dict, set, stringify, textAt, textsAt } from "../model/json";
import { moved } from "../model/lists";
import { draft } from "../session/draft";
import { Remote } from "../session/remote";
import { field, foldedCard, hint, iconButton, type Option, select, toggle } from "../ui/controls";
import { at } from "../ui/marks";

/** What the preview shows, which is no part of the scenario. */
const shown = { length: "chapter", paper: "a4" };

const pages = new Remote((question, signal) => {
  const split = question.indexOf("\n");
  const path = `/sheet/pages?${question.slice(0, split)}`;
  return api.upload<PrintingProofs>(path, question.slice(split + 1), "application/yaml", { signal });
}, 200);

/** A variant is shown as a scenario of its own, with the pictures of the whole file. */
function printed(): Dict {
  return draft.variant ? set(draft.view, ["images"], draft.document.get("images")) : draft.document;
}

export const currentPages = (): PrintingProofs | undefined =>
  pages.get(`${new URLSearchParams(shown)}\n${stringify(printed())}`);

export function pagesPreview(answer: PrintingProofs | undefined): View {
  const choice = (label: string, key: keyof typeof shown, options: Option[], translate = "yes") =>
    select(label, shown[key], options, (value) => Object.assign(shown, { [key]: value }), { translate });
  return h(
    "section.card.preview-page",
    { "aria-label": t("Preview"), tabindex: 0 },
    h(
      "div.row.preview-tools",
      {},
      choice(t("The rule sheet tells"), "length", [
        ["chapter", t("This chapter only")],
        ["full", t("This chapter and the basic rules")],
        ["card", t("One page of pictures, for children")],
      ]),
      choice(
        t("Paper"),
        "paper",
        [
          ["a4", "A4"],
          ["letter", "Letter"],
        ],
        "no",
      ),
      answer && h("span.muted.small", {}, t("{pages, plural, one {# page} other {# pages}}", answer.pages)),
    ),
    pages.failure && h("p.notice.warn.small", {}, pages.failure),
    shown.length === "card" && answer?.warnings.map((warning) => h("p.notice.warn.small", {}, warning)),
    h("div", { html: answer?.html ?? "" }),
  );
}

const asKey = (word: string): string => word.trim().toLowerCase().replace(/\s+/g, "-");
const listed = (key: string): string[] => textsAt(draft.view, "sheet", key).map(asKey);

/** The server's list lags behind a move, so the draft's own order goes before it. */
function inOrder(parts: readonly SheetPart[]): SheetPart[] {
  const order = listed("order");
  const first = order.includes("story") ? order : ["story", ...order];
  const rank = ({ name }: SheetPart) => (first.includes(name) ? first.indexOf(name) : first.length);
  return [...parts].sort((a, b) => rank(a) - rank(b));
}

function partRow(part: SheetPart, movable: readonly string[]): View {
  const leftOut = listed("leave_out");
  const print = (wanted: boolean) => {
    const others = leftOut.filter((name) => name !== part.name);
    draft.setOptional(
      t("choosing the sheet's parts"),
      ["sheet", "leave_out"],
      wanted ? others : [...others, part.name],
    );
  };
  const index = movable.indexOf(part.name);
  const shift = (icon: string, label: string, to: number) =>
    iconButton(icon, label, () => draft.set(t("changing the order"), ["sheet", "order"], moved(movable, index, to)), {
      disabled: movable[to] === undefined,
    });
  return h(
    "li.row",
    { key: part.name },
    toggle(part.label, !leftOut.includes(part.name), print, { class: "grow" }),
    part.in_story
      ? h("span.muted.small", {}, t("placed by your story"))
      : [
          shift("up", t("Print “{part}” sooner", part.label), index - 1),
          shift("down", t("Print “{part}” later", part.label), index + 1),
        ],
  );
}

const looks: Option[] = [
  ["storybook", t("Storybook")],
  ["plain", t("Plain##a look")],
  ["large-print", t("Large print")],
];

export function arrangementCard(parts: readonly SheetPart[]): View {
  const label = t("Look##of a sheet");
  const setLook = (look: string) =>
    draft.setOptional(t("changing “{field}”", label), ["sheet", "look"], look === "storybook" ? undefined : look);
  const ordered = inOrder(parts);
  const movable = ordered.filter((part) => !part.in_story).map(({ name }) => name);
  return foldedCard(
    t("Look and parts"),
    [["sheet"]],
    field(
      label,
      select(label, asKey(textAt(draft.view, "sheet", "look")) || "storybook", looks, setLook),
      at(["sheet", "look"]),
    ),
    parts.length === 0 && hint(t("The parts are listed once the scenario has no errors.")),
    h(
      "ul.sheet-parts",
      { "aria-label": t("Parts##of a rule sheet") },
      ordered.map((part) => partRow(part, movable)),
    ),
  );
}
