// Small changes that make the game easier, harder or shorter, each with what it did to the bots' games.

import { api } from "../../lib/api";
import type { EditingSuggestRequest, PlaytestAdvice, PlaytestSuggestion } from "../../lib/api-types";
import { openDialog } from "../../lib/dialog";
import { cancelJob, type Job } from "../../lib/jobs";
import { t } from "../../lib/messages";
import { JobBar } from "../../lib/progress";
import { messageOf } from "../../lib/toast";
import { h, icon, redraw, type View } from "../../lib/view";
import { rings, spaces, still, terrain } from "../board/drawing";
import { type Dict, parse, set, textAt } from "../model/json";
import { alone, findSection, frameOf } from "../model/sections";
import { toWire } from "../model/version";
import { findings } from "../session/check";
import { draft } from "../session/draft";
import { button, hint } from "../ui/controls";
import { worst } from "../ui/marks";
import { toastWithUndo } from "../ui/undo-toast";

type Aim = EditingSuggestRequest["aim"];

const aimNames: [Aim, string][] = [
  ["easier", t("Easier")],
  ["harder", t("Harder")],
  ["shorter", t("Shorter")],
];

/** What helps one of Serpent's players hurts another. */
const onlyShorter = (): boolean => textAt(draft.document, "game") === "serpent";

const title = (): string => (onlyShorter() ? t("Make it shorter") : t("Make it easier, harder or shorter"));

/** One aim's changes while they are measured. */
class Search {
  readonly bar = new JobBar(t("Measuring changes"));
  job?: Job<PlaytestAdvice>;
  failure = "";
  private stopped = false;

  constructor(aim: Aim) {
    this.run(aim)
      .catch((error) => Object.assign(this, { failure: messageOf(error) }))
      .finally(redraw);
  }

  private async run(aim: Aim): Promise<void> {
    const request: EditingSuggestRequest = { ...toWire(draft.version), variant: draft.variant, aim };
    this.job = await api.post<Job<PlaytestAdvice>>("/editor/suggestions", request);
    if (this.stopped) await cancelJob(this.job);
    await this.bar.follow(this.job, (job) => {
      this.job = job;
      return t("The bots are playing…");
    });
  }

  get finished(): boolean {
    return this.job?.state === "finished";
  }

  stop(): void {
    this.stopped = true;
    // If the server is away, the job ends by itself.
    if (this.job && this.bar.busy) cancelJob(this.job).catch(() => undefined);
  }
}

const withChanges = (view: Dict, { changes }: PlaytestSuggestion): Dict =>
  changes.reduce((changed, { path, value }) => set(changed, path, parse(value)), view);

/** The section as it would be, with the painted cell ringed. */
function picture(suggestion: PlaytestSuggestion): View {
  const { cell } = suggestion;
  const view = withChanges(draft.view, suggestion);
  const placed = cell && findSection(view, cell.split(".")[0] ?? "");
  if (!placed) return undefined;
  const section = alone(placed);
  const layers = [terrain(section), spaces(view, section, false), rings([section], [cell], "warning")];
  return still(frameOf(section), section.name, h("g", {}, layers));
}

function row(suggestion: PlaytestSuggestion, aim: Aim, choose: (suggestion: PlaytestSuggestion) => void): View {
  const { text, wins, turns, helps } = suggestion;
  const measure = (name: string, words: string, isAim: boolean) =>
    h("span.measure", { class: isAim && helps && "helps" }, icon(name), words);
  const measures = [
    wins && measure("star", wins.text, aim !== "shorter"),
    measure("clock", turns.text, aim === "shorter"),
  ];
  return h(
    "li",
    { key: text },
    h("div.grow", {}, h("p", {}, text), aim === "shorter" ? measures.reverse() : measures),
    picture(suggestion),
    button(t("Apply"), () => choose(suggestion), {
      class: helps && "primary",
      "aria-label": t("Apply: {change}", text),
    }),
  );
}

function results(search: Search, aim: Aim, choose: (suggestion: PlaytestSuggestion) => void): View {
  const advice = search.job?.result;
  const suggestions = advice?.suggestions ?? [];
  const stopped = search.job?.state === "cancelled" && t("Stopped before every change was measured.");
  const ended = !search.bar.busy && (search.finished ? t("Every change is measured.") : stopped);
  return [
    h("div.advice-progress", {}, search.bar.view(), h("span.muted.small", { role: "status" }, ended)),
    h("p", {}, advice?.now),
    suggestions.length > 0 &&
      h(
        "ul.suggestions",
        {},
        suggestions.map((suggestion) => row(suggestion, aim, choose)),
      ),
    search.failure && h("p.notice.bad", { role: "alert" }, search.failure),
    search.finished &&
      !suggestions.some(({ helps }) => helps) &&
      h(
        "p.notice.warn.small",
        {},
        t("No small change makes a clear difference. Tuning, on the Playtest tab, makes larger ones."),
      ),
    suggestions.length > 0 && hint(advice?.method),
  ];
}

async function suggestionsDialog(): Promise<void> {
  const searches = new Map<Aim, Search>();
  const state: { aim?: Aim } = {};
  const current = () => state.aim && searches.get(state.aim);
  const aimAt = (aim: Aim) => {
    if (aim === state.aim && current()?.bar.busy) return;
    current()?.stop();
    state.aim = aim;
    if (!current()?.finished) searches.set(aim, new Search(aim));
  };
  if (onlyShorter()) aimAt("shorter");
  const body = (choose: (suggestion: PlaytestSuggestion) => void) => {
    const search = current();
    const aimButton = ([aim, name]: [Aim, string]) =>
      button(name, () => aimAt(aim), { "aria-pressed": aim === state.aim });
    return h(
      "div.advice.stack",
      {},
      !onlyShorter() && h("div.row", { role: "group", "aria-label": title() }, aimNames.map(aimButton)),
      draft.variant && hint(t("Only the variant “{variant}” will change.", draft.variantName(draft.variant))),
      search && state.aim
        ? results(search, state.aim, choose)
        : hint(t("Coil tries a few small changes on its bots, and tells you what each one does.")),
    );
  };
  const chosen = await openDialog<PlaytestSuggestion>({ title: title(), wide: true, body });
  current()?.stop();
  if (!chosen) return;
  draft.edit(t("the suggested change"), (view) => withChanges(view, chosen));
  toastWithUndo(t("Changed."));
}

export function suggestionsButton(): View {
  const playable = findings.version !== undefined && worst(findings.problems) !== "error";
  return button(title(), suggestionsDialog, { icon: "chart", class: "suggest", disabled: !playable });
}
