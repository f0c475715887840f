import "./history.css";
import { api } from "../lib/api";
import { promptDialog } from "../lib/dialog";
import { showError } from "../lib/toast";

async function nameRevision({ path = "", name: value = "" }: DOMStringMap): Promise<void> {
  const name = await promptDialog({ title: "Name this revision", label: "Name", value, optional: true });
  if (name === undefined) return;
  await api.patch(path, { name });
  location.reload();
}

const button = document.querySelector<HTMLElement>("#name-revision");
button?.addEventListener("click", () => nameRevision(button.dataset).catch(showError));
