// One phrase as a drop-down of forms, with the controls of its blanks.

import { format, t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { pickCell } from "../dialogs/pick-cell";
import {
  type Blank,
  type Form,
  formsOf,
  isDigits,
  mayStandIn,
  type Phrase,
  phraseOf,
  takesNumber,
  valuesKept,
  writePhrase,
} from "../model/phrases";
import { draft } from "../session/draft";
import { blankControl, canFill, optionsFor } from "./blanks";
import { type Option, select } from "./controls";

type Write = (text: string) => void;

/** Changes to another form, keeping the blanks that both have. A cell is asked for at once. */
async function reword(role: string, text: string, form: Form, write: Write): Promise<void> {
  const values = { ...valuesKept(draft.view, role, text, form) };
  for (const blank of form.blanks ?? []) {
    if (blank.optional || values[blank.name]) continue;
    values[blank.name] = blank.takes === "cell" ? await pickCell(t("Choose the cell")) : optionsFor(blank)[0]?.[0];
    if (!values[blank.name]) return;
  }
  write(writePhrase(role, { form, values }));
}

/** A form is offered once the things that it names exist. */
function formOptions(role: string, present: Form | undefined, isAllowed = (_: Form) => true): Option[] {
  const isOffered = (form: Form) => form === present || (isAllowed(form) && (form.blanks ?? []).every(canFill));
  return formsOf(draft.view, role)
    .filter(isOffered)
    .map(({ pattern, label, group }) => [pattern, label, group]);
}

function chooseForm(role: string, text: string, pattern: string, write: Write): unknown {
  const form = formsOf(draft.view, role).find((other) => other.pattern === pattern);
  return form && reword(role, text, form, write);
}

/** Digits, or one of the forms that stand for a number. */
function amount(blank: Blank, role: string, outer: Phrase, fill: Write): View {
  const text = outer.values[blank.name] ?? "";
  const known = isDigits(text) ? undefined : phraseOf(draft.view, role, text);
  const digits = "0";
  const choose = (pattern: string) => (pattern === digits ? fill("1") : chooseForm(role, text, pattern, fill));
  const options: Option[] = [[digits, t("a number")], ...formOptions(role, known?.form)];
  const label = t("What counts");
  if (!isDigits(text))
    return [select(label, known?.form.pattern ?? text, options, choose), known && blanks(label, role, known, fill)];
  return h(
    "span.amount",
    {},
    blankControl(blank, outer, fill),
    select(label, digits, options, choose, { class: "compact", title: label }),
  );
}

function blanks(label: string, role: string, known: Phrase, write: Write): View {
  const { form, values } = known;
  const control = (blank: Blank): View => {
    const value = values[blank.name] ?? "";
    const fill = (filled: string) => write(writePhrase(role, { form, values: { ...values, [blank.name]: filled } }));
    if (takesNumber(blank)) {
      const unit = form.unit && h("span", {}, format(form.unit, { count: isDigits(value) ? Number(value) : 2 }));
      return [blank.role ? amount(blank, blank.role, known, fill) : blankControl(blank, known, fill), unit];
    }
    if (!blank.role) return blankControl(blank, known, fill);
    const inner = phrase(label, blank.role, value, fill, (candidate) => mayStandIn(role, form, blank, candidate));
    return h("span.words.inner-phrase", {}, inner);
  };
  if (!form.layout) return form.blanks?.map(control);
  const marks = Object.fromEntries(form.blanks?.map(({ name }) => [name, `\n${name}\n`]) ?? []);
  return format(form.layout, marks)
    .split("\n")
    .map((part, i) => {
      const blank = i % 2 === 1 && form.blanks?.find(({ name }) => name === part);
      return blank ? control(blank) : part.trim() && h("span", {}, part.trim());
    });
}

/** A form with a layout reads as a sentence by itself, so its drop-down shrinks to an arrow. */
export function phrase(
  label: string,
  role: string,
  text: string,
  write: Write,
  isAllowed?: (form: Form) => boolean,
): View {
  const known = phraseOf(draft.view, role, text);
  const choose = (pattern: string) => chooseForm(role, text, pattern, write);
  const props = { class: known?.form.layout ? "form compact" : "form", title: known?.form.layout && known.form.label };
  return [
    select(label, known?.form.pattern ?? text, formOptions(role, known?.form, isAllowed), choose, props),
    known && blanks(label, role, known, write),
  ];
}
