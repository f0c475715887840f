import "./library.css";
import { ApiError, api, type ErrorBody } from "../lib/api";
import { confirmDialog, openDialog } from "../lib/dialog";
import { h } from "../lib/dom";
import { showError } from "../lib/toast";

interface Added {
  id: string;
  title: string;
  same_as?: string;
}

const mostProblemsShown = 8;

async function startNew(): Promise<void> {
  const title = h("input", { type: "text", placeholder: "The dragon's picnic", autocomplete: "off" });
  const game = (value: string, name: string, hint: string) =>
    h(
      "label",
      { class: "check" },
      h("input", { type: "radio", name: "game", value, checked: value === "salamamba" }),
      h("span", null, name, h("small", null, hint)),
    );
  const games = h(
    "fieldset",
    { class: "stack tight" },
    h("legend", null, "Game"),
    game("salamamba", "Salamamba", "Together, a snake of tiles against the witch"),
    game("serpent", "The Game of Serpent", "A race and a chase on a spiral"),
  );
  const body = [h("label", { class: "field" }, h("span", null, "Title"), title), games];
  if (!(await confirmDialog({ title: "New scenario", body, confirm: "Start drawing" }))) return;
  const chosen = games.querySelector<HTMLInputElement>(":checked")?.value;
  const added = await api.post<Added>("/scenarios/blank", { game: chosen, title: title.value.trim() });
  location.assign(`/scenarios/${added.id}/edit`);
}

async function offerDraft(file: File, { problems = [], can_be_draft }: ErrorBody): Promise<boolean> {
  const errors = problems.filter((problem) => problem.severity === "error");
  const list = errors.slice(0, mostProblemsShown).map((error) => h("li", null, `Line ${error.line}: ${error.message}`));
  const more = errors.length - list.length;
  const body = [h("ul", null, list), more > 0 && h("p", null, `And ${more} more.`)];
  if (can_be_draft) return confirmDialog({ title: `${file.name} has errors`, body, confirm: "Keep it as a draft" });
  const elsewhere = h(
    "p",
    null,
    "If it is the record of a game, import it under ",
    h("a", { href: "/games" }, "Games"),
    ".",
  );
  await openDialog({ title: `${file.name} cannot be read as a scenario`, body: [body, elsewhere] });
  return false;
}

async function importFile(file: File): Promise<void> {
  const upload = (query: string) => api.upload<Added>(`/scenarios${query}`, file, "application/yaml");
  let added: Added;
  try {
    added = await upload("");
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 422 && error.body.problems)) throw error;
    if (await offerDraft(file, error.body)) location.assign(`/scenarios/${(await upload("?draft=true")).id}/edit`);
    return;
  }
  if (added.same_as) {
    const body = `The library already had “${added.title}”. That one is untouched, and the file was added beside it.`;
    await openDialog({ title: "You now have it twice", body });
  }
  location.assign(`/scenarios/${added.id}`);
}

const picker = document.querySelector<HTMLInputElement>("#scenario-file");
document.querySelector("#new-scenario")?.addEventListener("click", () => startNew().catch(showError));
document.querySelector("#import-scenario")?.addEventListener("click", () => picker?.click());
picker?.addEventListener("change", () => {
  const [file] = picker.files ?? [];
  if (file) importFile(file).catch(showError);
  picker.value = "";
});
