import { ApiError, api, type ErrorBody, query } from "../lib/api";
import type { LibraryEntry } from "../lib/api-types";
import { formDialog, openDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { navigate } from "../lib/page";
import { h } from "../lib/view";

const mostProblemsShown = 8;

type Shelf = "/scenarios" | "/campaigns";

function upload(file: File, shelf: Shelf, draft?: true): Promise<Pick<LibraryEntry, "id" | "title" | "same_as">> {
  return api.upload(`${shelf}${query({ draft })}`, file, "application/yaml");
}

function offerDraft(file: File, shelf: Shelf, { problems = [], can_be_draft }: ErrorBody): Promise<void> {
  const errors = problems.filter((problem) => problem.severity === "error");
  const list = errors
    .slice(0, mostProblemsShown)
    .map((error) => h("li", {}, t("Line {line}: {message}", error.line, error.message)));
  const more = errors.length - list.length;
  const body = [h("ul", {}, list), more > 0 && h("p", {}, t("And {count} more.", more))];
  if (!can_be_draft && shelf === "/campaigns") return openDialog({ title: t("{file} has errors", file.name), body });
  if (!can_be_draft) {
    const elsewhere = h(
      "p",
      {},
      h("a", { href: "/games" }, t("If it is the record of a game, import it under Games.")),
    );
    return openDialog({ title: t("{file} cannot be read as a scenario", file.name), body: [body, elsewhere] });
  }
  const action = async () => navigate(`${shelf}/${(await upload(file, shelf, true)).id}/edit`);
  return formDialog({ title: t("{file} has errors", file.name), body, confirm: t("Keep it as a draft"), action });
}

export async function importFile(file: File, shelf: Shelf = "/scenarios"): Promise<void> {
  let added: Awaited<ReturnType<typeof upload>>;
  try {
    added = await upload(file, shelf);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 422 && error.body.problems)) throw error;
    return error.body.is_campaign ? importFile(file, "/campaigns") : offerDraft(file, shelf, error.body);
  }
  if (added.same_as) {
    const body = t(
      "The library already had “{title}”. That one is untouched, and the file was added beside it.",
      added.title,
    );
    await openDialog({ title: t("You now have it twice"), body });
  }
  await navigate(`${shelf}/${added.id}`);
}
