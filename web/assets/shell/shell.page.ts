/** Loaded by every page: the look, and buttons that need no script of their own. */

import "./tokens.css";
import "./base.css";
import "./frame.css";
import "./buttons.css";
import "./forms.css";
import "./surfaces.css";
import "./overlays.css";
import "./utilities.css";
import { api } from "../lib/api";
import { confirmDialog } from "../lib/dialog";
import { showError } from "../lib/toast";

/**
 * <button data-call="POST /scenarios/x/copy" data-then="/scenarios/{id}/edit"> calls the API and goes
 * there, with the id of the answer; without data-then it reloads. data-confirm asks a question first.
 */
async function press(button: HTMLButtonElement): Promise<void> {
  const { call = "", confirm, detail, then } = button.dataset;
  const [method = "", path = ""] = call.split(" ");
  const question = { body: detail, confirm: button.textContent?.trim(), danger: method === "DELETE" };
  if (confirm && !(await confirmDialog({ title: confirm, ...question }))) return;

  button.disabled = true;
  try {
    const answer = await api.call<{ id?: string } | undefined>(method, path);
    if (then) location.assign(then.replace("{id}", answer?.id ?? ""));
    else location.reload();
  } finally {
    button.disabled = false;
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest<HTMLButtonElement>("button[data-call]");
  if (button) press(button).catch(showError);
});

// A filter form with data-submit-on-change follows its drop-downs at once.
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.form?.hasAttribute("data-submit-on-change")) {
    target.form.requestSubmit();
  }
});

// On a phone the tabs scroll sideways, and the current one must be in sight.
for (const tab of document.querySelectorAll<HTMLElement>(".tabs > [aria-current]")) {
  tab.parentElement?.scrollTo({ left: tab.offsetLeft - (tab.parentElement.clientWidth - tab.clientWidth) / 2 });
}
