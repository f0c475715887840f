// Buttons that need no script of their own.

import { api } from "../lib/api";
import { formDialog } from "../lib/dialog";
import { isRepeatedClick, whileBusy } from "../lib/once";
import { navigate } from "../lib/page";
import { showError } from "../lib/toast";

/**
 * <button data-call="POST /scenarios/x/copy" data-then="/scenarios/{id}/edit"> calls the API and goes
 * there, with the id of the answer; without data-then it reloads. data-confirm asks a question first.
 */
function press(button: HTMLButtonElement): Promise<void> {
  const { call = "", confirm, detail, then } = button.dataset;
  const [method = "", path = ""] = call.split(" ");
  const action = async () => {
    const answer = await api.call<{ id?: string } | undefined>(method, path);
    await navigate(then?.replace("{id}", answer?.id ?? ""));
  };
  if (!confirm) return action();
  const label = button.textContent?.trim() ?? "";
  return formDialog({ title: confirm, body: detail, confirm: label, danger: method === "DELETE", action });
}

export function installButtons(): void {
  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    if (button.dataset.call) whileBusy(button, event, () => press(button)).catch(showError);
    // A double click submits no form twice, nor the dialog that its first half opened.
    if (button.type === "submit" && isRepeatedClick(event)) event.preventDefault();
  });
}
