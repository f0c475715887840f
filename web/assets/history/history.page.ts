import "./history.css";
import { api } from "../lib/api";
import { promptDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { once } from "../lib/once";
import { navigate } from "../lib/page";
import { h, icon, mount } from "../lib/view";

async function nameRevision({ path = "", name: value = "" }: DOMStringMap): Promise<void> {
  const action = (name: string) => api.patch(path, { name });
  const named = await promptDialog({ title: t("Name this revision"), label: t("Name"), value, optional: true, action });
  if (named !== undefined) await navigate();
}

const naming = document.querySelector<HTMLElement>("#naming");
if (naming) {
  const onclick = once(() => nameRevision(naming.dataset));
  mount(naming, () => h("button.button.small", { type: "button", onclick }, icon("pencil"), t("Name it")));
}
