/** Pasting or uploading written games. */

import { ApiError, api, query } from "../lib/api";
import type { Arrival, GamesArrivals, ScenarioList } from "../lib/api-types";
import { formDialog, openDialog, stayOpen } from "../lib/dialog";
import { t } from "../lib/messages";
import { navigate } from "../lib/page";
import { bound, h, type View } from "../lib/view";
import { leftovers } from "./leftovers";

interface Report extends Pick<Arrival, "id" | "line" | "title" | "valid" | "error" | "warnings"> {
  /** The name of the file, unless it was pasted. */
  file?: string;
  /** Why a whole file was refused. */
  refusal?: string;
}

const example = `[Players "Ann, Bo"]

1. roll hat2 3; grow EE B3=gnome; shrink
2. roll eye 1; peek H3=key; grow N`;

async function send(scenario: string, body: File | string): Promise<Report[]> {
  const file = typeof body === "string" ? undefined : body.name;
  try {
    const { games } = await api.upload<GamesArrivals>(`/games${query({ scenario })}`, body, "text/plain");
    return games.map((game) => ({ ...game, file }));
  } catch (error) {
    if (!(error instanceof ApiError) || error.status === 0) throw error;
    const games = error.body.games as Arrival[] | undefined;
    return games?.map((game) => ({ ...game, file })) ?? [{ line: 1, valid: false, file, refusal: error.message }];
  }
}

function entry({ id, file, line, title, valid, error, warnings = [], refusal }: Report): View {
  const name =
    title ?? (file ? t("{file}, from line {line}", file, line) : t("The pasted text, from line {line}", line));
  const [tone, verdict] = valid
    ? ["good", t("Kept##a game that was imported")]
    : id
      ? ["warn", t("Kept, needs mending")]
      : ["bad", t("Not kept")];
  const mistake = error && (error.line > 0 ? t("Line {line}: {warning}", error.line, error.message) : error.message);
  return h(
    "li",
    {},
    h("span.badge", { class: tone }, verdict),
    " ",
    id ? h("a", { href: `/games/${id}` }, name) : name,
    [refusal, mistake, ...warnings].map((note) => note && h("p.small.muted", {}, note)),
  );
}

function list(reports: Report[]): View {
  return reports.length > 0 && h("ul.plain-list.stack.tight", { id: "arrivals" }, reports.map(entry));
}

function field(label: string, control: View): View {
  return h("label.field", {}, h("span", {}, label), control);
}

/** scenario is the id of the one to add them to, or empty to ask. */
export async function importGames(scenario: string): Promise<void> {
  const choices = scenario === "" && (await api.get<ScenarioList>("/scenarios?size=200")).items;
  const typed = { scenario, text: "" };
  /** The files from which nothing has been kept yet. */
  let files: File[] = [];
  let [kept, refused]: [Report[], Report[]] = [[], []];

  const note = (reports: Report[]) => {
    kept = [...kept, ...reports.filter(({ id }) => id)];
    refused = [...refused, ...reports.filter(({ id }) => !id)];
  };
  const add = async () => {
    refused = [];
    if (typed.text.trim() !== "" || files.length === 0) {
      const left = leftovers(typed.text, await send(typed.scenario, typed.text));
      typed.text = left.text;
      note(left.arrivals);
    }
    for (const file of files) {
      const reports = await send(typed.scenario, file);
      if (reports.some(({ id }) => id)) files = files.filter((other) => other !== file);
      note(reports);
    }
    return refused.length > 0 ? stayOpen : true;
  };
  const onchange = ({ target }: Event) => {
    files = [...((target as HTMLInputElement).files ?? [])];
  };
  const body = () => [
    h("div", { role: "alert" }, list([...refused, ...kept])),
    choices &&
      field(
        t("Scenario"),
        h(
          "select",
          bound(typed, "scenario"),
          h("option", { value: "" }, t("The one that the record names or carries")),
          choices.map(({ id, title }) => h("option", { value: id }, title)),
        ),
      ),
    field(
      t("Paste one or more games"),
      h("textarea", {
        id: "pasted",
        translate: "no",
        rows: 9,
        placeholder: example,
        spellcheck: "false",
        ...bound(typed, "text"),
      }),
    ),
    // The browser's own button would speak the browser's language.
    h(
      "div.row",
      {},
      h(
        "label.button.small.file-button",
        {},
        t("Or choose files"),
        h("input.visually-hidden", { type: "file", id: "record-files", multiple: true, onchange }),
      ),
      h("span.muted.small", { translate: "no" }, files.map(({ name }) => name).join(", ")),
    ),
  ];
  const isDone = await formDialog({ title: t("Add written games"), body, confirm: t("Add"), action: add });

  const [first, second] = kept;
  if (!first) return;
  if (isDone && !second && !first.warnings) return navigate(`/games/${first.id}${first.valid ? "?at=start" : ""}`);
  if (isDone)
    await openDialog({
      title: t("{count, plural, one {# game} other {# games}}", kept.length),
      body: list(kept),
      wide: true,
    });
  await navigate();
}
