import "./settings.css";
import { api } from "../lib/api";
import type { SettingsRestored } from "../lib/api-types";
import { confirmDialog, formDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { whileBusy } from "../lib/once";
import { find, navigate } from "../lib/page";
import { toast } from "../lib/toast";
import { h, mount } from "../lib/view";
import { choosePassword } from "./password";

/** Shows the page as the server has it now, with the focus on one control. */
async function refresh(focused: string): Promise<void> {
  const page = new DOMParser().parseFromString(await (await fetch("/settings")).text(), "text/html");
  const fresh = page.querySelector("#settings");
  if (!fresh) return navigate("/settings");
  find("#settings").replaceWith(fresh);
  find(".masthead nav").replaceWith(find(".masthead nav", page));
  find(focused).focus();
}

async function switchPhones(box: HTMLInputElement): Promise<void> {
  const on = box.checked;
  // The switch moves only once the server has.
  box.checked = !on;
  const why = t("Phones need a password, so that not everybody in your Wi-Fi can change your work.");
  if (box.hasAttribute("data-needs-password") && !(await choosePassword(why))) return;
  await api.put("/settings/phones", { on });
  await refresh("#phones");
}

async function changePassword(): Promise<void> {
  if (!(await choosePassword(t("Every other device will have to enter the new password.")))) return;
  await refresh("#password");
  toast(t("The password is set."));
}

async function backUp(): Promise<void> {
  await api.post("/settings/backups");
  await refresh("#back-up");
  toast(t("The backup is made."));
}

async function restore(title: string, send: () => Promise<SettingsRestored>): Promise<void> {
  const body = t(
    "All scenarios and games go back to how they were then. Coil first makes a backup of how they are now, so nothing is lost. The password stays as it is.",
  );
  const action = async () => navigate(`/settings?replaced=${(await send()).replaced.name}`);
  await formDialog({ title, body, confirm: t("Restore"), action });
}

async function restoreFile(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  await restore(t("Restore {file}?", file.name), () =>
    api.upload("/settings/restore", file, "application/vnd.sqlite3"),
  );
  input.value = "";
}

async function quit(): Promise<void> {
  const body = t("Everything is saved. Phones lose their connection until you start Coil again.");
  if (!(await confirmDialog({ title: t("Quit Coil?"), body, confirm: t("Quit Coil") }))) return;
  await api.post("/settings/quit");
  find(".masthead nav").remove();
  mount(find("#main"), () =>
    h("div.empty", { role: "status" }, h("h1", {}, t("Coil has stopped")), h("p", {}, t("You can close this tab."))),
  );
}

const buttons: Record<string, () => unknown> = {
  password: changePassword,
  "back-up": backUp,
  "choose-backup": () => find("#backup-file").click(),
  quit,
};

find("#main").addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  if (!button) return;
  const { restore: name, when = "" } = button.dataset;
  const restoreKept = () =>
    restore(t("Restore the backup of {when}?", when), () => api.post(`/settings/backups/${name}/restore`));
  const work = name ? restoreKept : buttons[button.id];
  if (work) void whileBusy(button, event, work);
});

find("#main").addEventListener("change", (event) => {
  const input = event.target;
  if (!(input instanceof HTMLInputElement)) return;
  void whileBusy(input, event, () => (input.id === "phones" ? switchPhones(input) : restoreFile(input)));
});
