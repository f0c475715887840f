/** Pasting or uploading written games. */

import { ApiError, api, query } from "../lib/api";
import { confirmDialog, openDialog } from "../lib/dialog";
import { type Child, fill, h } from "../lib/dom";

interface Arrival {
  id?: string;
  line: number;
  title?: string;
  valid: boolean;
  error?: { line: number; message: string };
}

interface Report extends Arrival {
  source: string;
}

const example = `[Players "Ann, Bo"]

1. roll hat2 3; grow EE B3=gnome; shrink
2. roll eye 1; peek H3=key; grow N`;

async function scenarioPicker(): Promise<HTMLSelectElement> {
  const { items } = await api.get<{ items: { id: string; title: string }[] }>("/scenarios?size=200");
  const options = items.map(({ id, title }) => h("option", { value: id }, title));
  return h("select", null, h("option", { value: "" }, "The one that the record names or carries"), options);
}

async function send(scenario: string, source: string, body: Blob | string): Promise<Report[]> {
  try {
    const { games } = await api.upload<{ games: Arrival[] }>(`/games${query({ scenario })}`, body, "text/plain");
    return games.map((game) => ({ ...game, source }));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const games = (error.body.games as Arrival[] | undefined) ?? [
      { line: 1, valid: false, error: { line: 0, message: error.message } },
    ];
    return games.map((game) => ({ ...game, source }));
  }
}

function entry({ id, source, line, title, valid, error }: Report): Child {
  const name = title ?? `${source}, from line ${line}`;
  const [tone, verdict] = valid ? ["good", "Kept"] : id ? ["warn", "Kept, needs mending"] : ["bad", "Not kept"];
  return h(
    "li",
    null,
    h("span", { class: `badge ${tone}` }, verdict),
    " ",
    id ? h("a", { href: `/games/${id}` }, name) : name,
    error && h("p", { class: "small muted" }, error.line > 0 && `Line ${error.line}: `, error.message),
  );
}

function list(reports: Report[]): HTMLElement {
  return h("ul", { class: "plain-list stack tight", id: "arrivals" }, reports.map(entry));
}

/** scenario is the id of the one to add them to, or empty to ask. */
export async function importGames(scenario: string): Promise<void> {
  const field = (label: string, control: HTMLElement) =>
    h("label", { class: "field" }, h("span", null, label), control);
  const pasted = h("textarea", { id: "pasted", rows: 9, placeholder: example, spellcheck: "false" });
  const files = h("input", { type: "file", id: "record-files", multiple: true });
  const picker = scenario === "" ? await scenarioPicker() : undefined;
  const refusals = h("div", { role: "alert" });
  const body = [
    refusals,
    picker && field("Scenario", picker),
    field("Paste one or more games", pasted),
    field("Or choose files", files),
  ];

  // The dialog comes back with all that was typed for as long as nothing could be kept.
  while (await confirmDialog({ title: "Add written games", body, confirm: "Add" })) {
    const home = picker?.value ?? scenario;
    const chosen = [...(files.files ?? [])];
    const reports =
      pasted.value.trim() !== "" || chosen.length === 0 ? await send(home, "The pasted text", pasted.value) : [];
    for (const file of chosen) reports.push(...(await send(home, file.name, file)));

    const [first, second] = reports;
    if (reports.every(({ id }) => !id)) fill(refusals, list(reports));
    else if (!second) return location.assign(`/games/${first?.id}${first?.valid ? "?at=start" : ""}`);
    else {
      await openDialog({ title: `${reports.length} games`, body: list(reports), wide: true });
      return location.reload();
    }
  }
}
