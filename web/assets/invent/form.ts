import type { InventingChoice, InventingChoices } from "../lib/api-types";
import { and, t } from "../lib/messages";
import { showError } from "../lib/toast";
import { h, icon, type View } from "../lib/view";
import type { Session } from "./session";
import { chosenIdeas, type Form, personalQuestions } from "./wish";

const picture = (symbol: string): View =>
  h("svg.picture", { viewBox: "0 0 100 100", "aria-hidden": true }, h("use", { href: `/sprite.svg#${symbol}` }));

interface Option<T> {
  value: T;
  label: string;
  hint?: string;
  symbol?: string;
}

function chip(input: Record<string, unknown>, { label, hint, symbol }: Omit<Option<unknown>, "value">): View {
  const words = h("span", {}, label, hint && h("small", {}, hint));
  return h("label.chip", {}, h("input.visually-hidden", input), symbol && picture(symbol), words);
}

function oneOf<Name extends keyof Form>(
  session: Session,
  name: Name,
  legend: string,
  options: Option<Form[Name]>[],
): View {
  const radio = ({ value }: Option<Form[Name]>) => ({
    type: "radio",
    name,
    value: String(value),
    checked: session.form[name] === value,
    onchange: () => session.change({ [name]: value }),
  });
  const chips = options.map((option) => chip(radio(option), option));
  return h(`fieldset.wish-${name}`, { key: name }, h("legend", {}, legend), h("div.chips", {}, chips));
}

function length(session: Session): View {
  const { minutes } = session.form;
  const oninput = ({ target }: Event) => session.change({ minutes: Number((target as HTMLInputElement).value) });
  const said = t("About {minutes} minutes", minutes);
  return h(
    "div.field.wish-minutes",
    {},
    h("span", {}, h("label", { for: "minutes" }, t("How long?"))),
    h("output", { for: "minutes", "aria-hidden": true }, said),
    h("input", {
      id: "minutes",
      type: "range",
      min: 3,
      max: 60,
      value: String(minutes),
      "aria-valuetext": said,
      oninput,
    }),
  );
}

function ideaChip(session: Session, idea: InventingChoice): View {
  const { ideas, box, game } = session.form;
  const checked = ideas.includes(idea.name);
  const onchange = () =>
    session.change({
      ideas: checked ? ideas.filter((name) => name !== idea.name) : [...ideas, idea.name],
      surprise: false,
    });
  const needsMore = box && game === "salamamba" && !idea.boxed;
  const hint = needsMore ? t("{sentence} Needs more than the box.", idea.sentence) : idea.sentence;
  return chip(
    { type: "checkbox", value: idea.name, checked, onchange },
    { label: idea.title, hint, symbol: idea.picture },
  );
}

function ideasView(session: Session, choices: InventingChoices): View {
  const { form } = session;
  const surprise = {
    type: "checkbox",
    id: "surprise",
    checked: form.surprise,
    onchange: () => session.change({ surprise: !form.surprise }),
  };
  const chosen = chosenIdeas(form, choices).map((idea) => idea.title);
  const gallery = choices.ideas.filter((idea) => idea.game === form.game).map((idea) => ideaChip(session, idea));
  const questions = personalQuestions(form, choices).map((q) => {
    const oninput = ({ target }: Event) =>
      session.change({ answers: { ...form.answers, [q.name]: (target as HTMLInputElement).value } });
    const kind = q.high
      ? { type: "number", min: q.low, max: q.high }
      : { type: "text", maxlength: 40, autocomplete: "off" };
    const input = h("input", {
      ...kind,
      name: q.name,
      required: true,
      value: form.answers[q.name] ?? q.usual,
      oninput,
    });
    return h("label.field", { key: q.name }, h("span", {}, q.label), input);
  });
  return h(
    "fieldset.wish-ideas.stack.tight",
    {},
    h("legend", {}, t("With what?")),
    h("label.check", {}, h("input", surprise), t("Surprise me")),
    h(
      "details",
      {},
      h(
        "summary",
        {},
        chosen.length > 0 ? t("Chosen: {ideas}", and(chosen)) : t("Choose ideas: a wolf, a birthday, ladders …"),
      ),
      h("div.chips.idea-chips", { key: form.game }, gallery),
    ),
    questions.length > 0 && h("div.row", {}, questions),
  );
}

function salamambaFields(session: Session, choices: InventingChoices): View {
  const settings = choices.settings.map(({ key, name, picture }) => ({ value: key, label: name, symbol: picture }));
  return [
    oneOf(session, "win", t("How often should you win?"), [
      { value: 0.9, label: t("Nearly always"), hint: t("9 times in 10") },
      { value: 0.75, label: t("Mostly"), hint: t("3 times in 4") },
      { value: 0.5, label: t("Touch and go"), hint: t("every other time") },
      { value: 0.25, label: t("Seldom"), hint: t("1 time in 4") },
    ]),
    oneOf(session, "setting", t("Where?"), [{ value: "", label: t("Anywhere"), symbol: "picture-map" }, ...settings]),
    oneOf(session, "box", t("What will you play with?"), [
      { value: false, label: t("A printed kit"), hint: t("a new board, to cut out") },
      { value: true, label: t("Only the box"), hint: t("and Coil's built-in boards") },
    ]),
  ];
}

export function formView(session: Session, choices: InventingChoices): View {
  const players = [2, 3, 4, 5, 6].map((value) => ({ value, label: String(value) }));
  const onsubmit = (event: Event) => {
    event.preventDefault();
    session.invent().catch(showError);
  };
  return h(
    "form.card.wish",
    { onsubmit },
    oneOf(session, "game", t("Game##which of the board games"), [
      { value: "salamamba", label: t("Salamamba"), hint: t("all together") },
      { value: "serpent", label: t("The Game of Serpent"), hint: t("a race") },
    ]),
    length(session),
    session.form.game === "serpent"
      ? oneOf(session, "players", t("How many play?"), players)
      : salamambaFields(session, choices),
    ideasView(session, choices),
    h("div.wish-go", {}, h("button.button.primary", { id: "go" }, icon("bulb"), t("Invent three chapters"))),
  );
}
