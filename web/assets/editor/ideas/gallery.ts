// Ready ideas. The server fits one into the draft, which is one step to undo.

import "./gallery.css";
import { api } from "../../lib/api";
import type { GalleryAdded, GalleryListing, IdeasIdea, IdeasQuestion } from "../../lib/api-types";
import { formDialog, openDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { once } from "../../lib/once";
import { bound, h, type View } from "../../lib/view";
import { small, symbol } from "../board/sprites";
import { textAt } from "../model/json";
import type { Version } from "../model/version";
import { draft } from "../session/draft";
import { inspect, sourceOf } from "../session/inspection";
import { button, field } from "../ui/controls";
import { toastWithUndo } from "../ui/undo-toast";

type Answers = Record<string, string>;

async function add(idea: IdeasIdea, answers: Answers): Promise<true> {
  const { version, variant } = draft;
  const request = { source: await sourceOf(version), idea: idea.name, variant, answers };
  const { source } = await api.post<GalleryAdded>("/editor/idea", request);
  const next: Version = { source, edited: false };
  await inspect(next);
  // The dialog may have been cancelled meanwhile, and what was done since must not be lost.
  if (draft.version !== version) return add(idea, answers);
  draft.replace(t("adding “{idea}”", idea.title), next);
  toastWithUndo(t("“{idea}” is added. You can change all of it.", idea.title));
  return true;
}

function ask(question: IdeasQuestion, answers: Answers): View {
  const kind = question.high ? { type: "number", min: question.low, max: question.high } : { type: "text" };
  return field(question.label, h("input", { ...kind, required: true, ...bound(answers, question.name) }));
}

function offer(idea: IdeasIdea): Promise<true | undefined> {
  const questions = idea.questions ?? [];
  const answers = Object.fromEntries(questions.map(({ name, usual }) => [name, usual]));
  const body = () => [
    h("div.idea", {}, small(symbol(idea.picture)), h("p", {}, idea.sentence)),
    questions.map((question) => ask(question, answers)),
  ];
  return formDialog({ title: idea.title, body, confirm: t("Add this idea"), action: () => add(idea, answers) });
}

async function openGallery(): Promise<void> {
  const game = textAt(draft.document, "game").toLowerCase();
  const ideas = (await api.get<GalleryListing>("/ideas")).ideas.filter((idea) => idea.game === game);
  ideas.sort((a, b) => a.title.localeCompare(b.title));
  const card = (idea: IdeasIdea, close: (added: true) => void) =>
    h(
      "button.card.idea",
      { type: "button", onclick: once(async () => (await offer(idea)) && close(true)) },
      small(symbol(idea.picture)),
      h("span", {}, h("strong", {}, idea.title), h("span.small", {}, idea.sentence)),
    );
  const body = (close: (added: true) => void) =>
    h(
      "div.ideas",
      {},
      ideas.map((idea) => card(idea, close)),
    );
  await openDialog({ title: t("Add an idea"), wide: true, body });
}

export const ideaButton = (): View => button(t("Add an idea"), once(openGallery), { icon: "bulb", id: "add-idea" });
