// When a session ends under an open page, the page asks for the password in place and its requests carry on.

import { api, whenLocked } from "../lib/api";
import { formDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { bound, h } from "../lib/view";

async function askForPassword(): Promise<boolean> {
  const typed = { password: "" };
  const password = () =>
    h("input", { type: "password", autocomplete: "current-password", required: true, ...bound(typed, "password") });
  const body = () => [
    h("p", {}, t("Enter the password to carry on. Nothing on this page is lost.")),
    h("input", { type: "text", name: "username", value: "coil", autocomplete: "username", hidden: true }),
    h("label.field", {}, h("span", {}, t("Password")), password()),
  ];
  const action = () => api.post("/session", typed).then(() => true);
  return (await formDialog({ title: t("Coil is locked"), body, confirm: t("Carry on"), action })) ?? false;
}

export function installUnlocking(): void {
  let asking: Promise<boolean> | undefined;
  // After Cancel, only a request that follows a click or a submission asks again. Retries in the background do not.
  let declined = false;
  for (const type of ["click", "submit"]) addEventListener(type, () => (declined = false), true);
  whenLocked(async () => {
    if (declined) return false;
    asking ??= askForPassword().then((unlocked) => {
      [asking, declined] = [undefined, !unlocked];
      return unlocked;
    });
    return asking;
  });
}
