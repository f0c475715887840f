// The designer's own words for a goal, rule or ending, beside Coil's sentence.

import { api } from "../../lib/api";
import type { EditorWording, PrintingWordings } from "../../lib/api-types";
import { t } from "../../lib/messages";
import { afterRedraw, h, type View } from "../../lib/view";
import { type Dict, equal, get, type Path, set, stringify, textAt, textsAt } from "../model/json";
import { draft } from "../session/draft";
import { Remote } from "../session/remote";
import { button, field, hint, type Option, select, typed } from "../ui/controls";
import { at, shownProblems } from "../ui/marks";

/** Where a text stands, where the phrases that it was written for are noted, and where those phrases are. */
interface Worded {
  readonly text: Path;
  readonly stamp: Path;
  readonly phrases: readonly Path[];
}

const remote = new Remote((question, signal) => {
  const [variant = "", source = ""]: string[] = JSON.parse(question);
  const path = `/sheet/wordings?${new URLSearchParams({ variant })}`;
  return api.upload<PrintingWordings>(path, source, "application/yaml", { signal });
}, 200);

/** The server is asked only once somebody has opened one of the folds. */
let wanted = false;
let asked = { document: undefined as Dict | undefined, variant: "", question: "" };

function wordings(): PrintingWordings | undefined {
  const { document, variant } = draft;
  if (!wanted) return undefined;
  if (asked.document !== document || asked.variant !== variant) {
    const question = JSON.stringify([variant, stringify(set(document, ["images"], undefined))]);
    asked = { document, variant, question };
  }
  return remote.get(asked.question);
}

/** The phrases in one line, as the server's check compares them. A switch that is on stands as its key. */
const basis = (view: Dict, { phrases }: Worded): string =>
  phrases
    .flatMap((path) => (get(view, path) === true ? path.slice(-1) : textsAt(view, ...path)))
    .filter((phrase) => phrase !== "")
    .join("; ");

function write(place: Worded, text: string, isTyping = false): void {
  const change = (view: Dict) =>
    set(set(view, place.text, text || undefined), place.stamp, text ? basis(view, place) : undefined);
  draft.edit(t("changing your own words"), change, isTyping ? JSON.stringify(place.text) : undefined);
}

/** A field for words that are printed or read aloud as they are. */
export function wording(label: string, path: Path): View {
  const oninput = (event: Event) => draft.set(t("changing “{field}”", label), path, typed(event) || undefined);
  return field(label, h("textarea", { rows: 2, value: textAt(draft.view, ...path), oninput }), at(path));
}

function valueMenu(place: Worded, said: EditorWording | undefined): View {
  const group = t("Numbers of this rule");
  const numbers = (said?.numbers ?? []).map(
    (value, i): Option => [`{{number ${i + 1}}}`, t("Number {place}, which is now {value}", i + 1, value), group],
  );
  const others = (wordings()?.menu ?? []).map(({ insert, label, group }): Option => [insert, label, group]);
  const insert = (placeholder: string) => {
    const area = document.querySelector<HTMLTextAreaElement>(
      `[data-path="${CSS.escape(JSON.stringify(place.text))}"] textarea`,
    );
    const { value = "", selectionStart: start = 0, selectionEnd: end = 0 } = area ?? {};
    write(place, value.slice(0, start) + placeholder + value.slice(end));
    afterRedraw(() => {
      area?.focus();
      area?.setSelectionRange(start + placeholder.length, start + placeholder.length);
    });
  };
  const label = t("Insert a live value");
  return h("div.row", {}, select(label, "", [["", t("Insert a live value…")], ...numbers, ...others], insert));
}

function doubt(place: Worded, said: EditorWording | undefined): View {
  const text = textAt(draft.view, ...place.text);
  const outdated = shownProblems().some(({ path = [] }) => equal(path, place.stamp));
  const replaced = draft.variant !== "" && said?.printed === "";
  if (text.trim() === "" || !(outdated || replaced)) return undefined;
  return h(
    "div.notice.warn.small.stack.tight.old-words",
    { ...at(place.stamp), role: "status" },
    h(
      "p",
      {},
      replaced
        ? t("This variant changes the rule, so Coil's sentence is printed here instead of: “{words}”", text)
        : t("The rule has changed since you wrote: “{words}”", text),
    ),
    h(
      "div.row",
      {},
      button(t("My words still fit"), () => write(place, text)),
      !replaced && button(t("Use Coil's sentence"), () => write(place, "")),
    ),
  );
}

function fold(place: Worded, aloud?: Path): View {
  const text = textAt(draft.view, ...place.text);
  const spoken = aloud ? textAt(draft.view, ...aloud) : "";
  wanted ||= text !== "" && draft.variant !== "";
  const said = wordings()?.wordings.find(({ path }) => equal(path, place.text));
  const ontoggle = () => {
    wanted = true;
  };
  const oninput = (event: Event) => write(place, typed(event), true);
  return [
    h(
      "details.fold.small",
      { class: (spoken !== "" || text !== "") && "used", ontoggle },
      h(
        "summary",
        {},
        spoken ? t("Read aloud: “{words}”", spoken.replace(/^[„“"](.*)[“”"]$/s, "$1")) : t("In your own words"),
      ),
      h(
        "div.stack.tight",
        {},
        aloud && wording(t("Read aloud when it happens"), aloud),
        said && h("p.coils-words", {}, t("Coil's sentence: {sentence}", said.sentence)),
        field(
          t("Printed in place of Coil's sentence"),
          h("textarea", { rows: 2, value: text, oninput }),
          at(place.text),
        ),
        valueMenu(place, said),
        said?.printed && text.includes("{{") && hint(t("It prints as: {words}", said.printed)),
      ),
    ),
    doubt(place, said),
  ];
}

/** The words of the rule or ending at a path, folded away. The summary shows what is read aloud. */
export function ownWords(path: Path, isSaid: boolean): View {
  const phrases = ["when", "forbid", "if", "do", "once"].map((key) => [...path, key]);
  const place = { text: [...path, "text"], stamp: [...path, "written_for"], phrases };
  return fold(place, isSaid ? [...path, "say"] : undefined);
}

export const goalWords = (): View =>
  fold({ text: ["goal_text"], stamp: ["goal_written_for"], phrases: [["goal"], ["win"], ["way_home"]] });
