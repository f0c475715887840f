/** The editor's page: the story and its chapters, and beside them what is carried and what the check says. */

import type { CampaignCarry, CampaignSpec } from "../lib/api-types";
import { drawing } from "../lib/drawing";
import { t } from "../lib/messages";
import { once } from "../lib/once";
import { h, icon, type View } from "../lib/view";
import { ChapterCard } from "./chapter-card";
import { addChapter } from "./chapters";
import type { Draft } from "./draft";
import { checkbox, type Field, type Option, selectField, textField } from "./fields";
import { pickScenario } from "./pick-scenario";

function own(
  draft: Draft,
  name: "title" | "author" | "story" | "language" | "cover",
  label: string,
  hint?: string,
): Field {
  return { name, label, hint, value: draft.spec[name], set: (spec, value) => Object.assign(spec, { [name]: value }) };
}

function opening(draft: Draft): View {
  const hint = t("Stories are Markdown, and may show the pictures of their chapter.");
  return h(
    "section.card.stack",
    {},
    h(
      "div.pair",
      {},
      textField(draft, own(draft, "title", t("Title"))),
      textField(draft, own(draft, "author", t("Author"))),
    ),
    textField(draft, own(draft, "story", t("How the story begins"), hint), 5),
  );
}

function chapters(draft: Draft): View {
  const { chapters } = draft.spec;
  const add = async () => {
    const scenario = await pickScenario();
    if (scenario) draft.change((spec) => addChapter(spec, scenario.id, scenario.title));
  };
  return [
    h("h2", {}, t("The chapters")),
    h(
      "ol.plain-list.chapter-list",
      {},
      chapters.map((chapter, index) => new ChapterCard(draft, chapter, index).view()),
    ),
    chapters.length < draft.desk.max_chapters
      ? h(
          "button.button.primary",
          { id: "add-chapter", type: "button", onclick: once(add) },
          icon("plus"),
          t("Add a chapter"),
        )
      : h("p.muted", {}, t("A campaign has at most {most} chapters.", draft.desk.max_chapters)),
  ];
}

function carrying(draft: Draft): View {
  const { items = false, counters = [], lead = 0 } = draft.spec.carry ?? {};
  const carry = (spec: CampaignSpec, change: CampaignCarry) =>
    Object.assign(spec, { carry: { ...spec.carry, ...change } });
  const offered = Object.values(draft.desk.chapters).flatMap((offer) => offer.counters ?? []);
  const names = new Map([
    ...counters.map((key): Option => [key, key]),
    ...offered.map(({ key, name }): Option => [key, name]),
  ]);
  const toggle = (key: string) =>
    counters.includes(key) ? counters.filter((other) => other !== key) : [...counters, key];
  const leads = Array.from(
    { length: draft.desk.max_lead + 1 },
    (_, n): Option => [
      String(n),
      t("{spaces, plural, =0 {He keeps none} one {Up to # space} other {Up to # spaces}}", n),
    ],
  );
  const set = (spec: CampaignSpec, value: string) => carry(spec, { lead: Number(value) });
  return h(
    "section.card.stack.tight",
    { id: "carry" },
    h("h2", {}, t("What you carry along")),
    checkbox("carry.items", t("Items that were not used"), items, () =>
      draft.change((spec) => carry(spec, { items: !items })),
    ),
    [...names]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([key, name]) =>
        checkbox(`carry.counters.${key}`, t("The counter “{name}”", name), counters.includes(key), () =>
          draft.change((spec) => carry(spec, { counters: toggle(key) })),
        ),
      ),
    selectField(draft, { name: "carry.lead", label: t("The witch's lead"), value: String(lead), set }, leads),
    draft.desk.carrying?.map((rule) => h("p.muted.small", {}, rule)),
  );
}

function booklet(draft: Draft): View {
  const { chapters, languages, cover } = draft.desk;
  const images = [...new Set(Object.values(chapters).flatMap((offer) => offer.images ?? []))];
  const hint = t("Any picture that you have added to a chapter can be the cover.");
  const language = { ...own(draft, "language", t("Language##to print in")), value: draft.spec.language || "en" };
  return h(
    "section.card.stack.tight",
    {},
    h("h2", {}, t("The booklet")),
    selectField(draft, own(draft, "cover", t("Cover##of a booklet"), hint), [
      ["", t("From the chapters")],
      ...images.map((name): Option => [name, name]),
    ]),
    cover && h("div.cover", {}, drawing(cover)),
    selectField(
      draft,
      language,
      languages.map(({ key, name }): Option => [key, name]),
    ),
  );
}

function trouble(draft: Draft): View {
  if (draft.trouble?.kind !== "stale")
    return draft.trouble && h("p.notice.bad.small", { role: "alert" }, draft.trouble.says);
  const choice = (id: string, label: string, run: () => unknown) =>
    h("button.button.small", { id, type: "button", onclick: once(run) }, label);
  return h(
    "div.notice.warn.stack.tight",
    { role: "alert" },
    h("p", {}, t("This campaign was changed in another tab. Both versions are kept under History.")),
    choice("keep-mine", t("Go on with this one"), () => draft.keepMine()),
    choice("take-theirs", t("Go on with the other one"), () => draft.catchUp(true)),
  );
}

function status(draft: Draft): View {
  const { problems } = draft.desk;
  const travel = (way: "undo" | "redo", label: string, possible: unknown) =>
    h(
      "button.button.small",
      { id: way, type: "button", disabled: !possible, onclick: () => draft.travel(way) },
      icon(way),
      label,
    );
  const state = draft.trouble ? t("Not saved") : draft.isSaved ? t("Saved") : t("Saving…");
  return h(
    "section.card.stack.tight.editor-status",
    { "aria-label": t("The check##of a campaign") },
    h(
      "div.row",
      {},
      travel("undo", t("Undo"), draft.history.undoLabel),
      travel("redo", t("Redo"), draft.history.redoLabel),
      h("span.muted.small", { id: "saving", role: "status", "data-saved": draft.isSaved }, state),
    ),
    trouble(draft),
    h(
      "div.stack.tight",
      { id: "problems" },
      problems.length === 0 && h("p.notice.good.small", {}, t("No problems.")),
      problems.map(({ severity, message, path = [] }) =>
        h(
          "p.notice.small",
          { class: severity === "error" ? "bad" : "warn" },
          path[0] === "chapters" && path[1] ? h("a", { href: `#chapter-${path[1]}` }, message) : message,
        ),
      ),
    ),
  );
}

export function editorView(draft: Draft): View {
  return [
    h("div.stack", {}, opening(draft), chapters(draft)),
    h("div.stack.editor-side", {}, status(draft), carrying(draft), booklet(draft)),
  ];
}
