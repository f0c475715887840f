import { api } from "../lib/api";
import { formDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { bound, h } from "../lib/view";

/** Asks for a new password and sets it. It resolves to false after Cancel. */
export async function choosePassword(why: string): Promise<boolean> {
  const typed = { password: "", again: "" };
  const field = (name: keyof typeof typed, label: string, hint?: string) =>
    h(
      "label.field",
      {},
      h("span", {}, label),
      h("input", { type: "password", name, autocomplete: "new-password", required: true, ...bound(typed, name) }),
      hint && h("small", {}, hint),
    );
  const body = () => [
    h("p", {}, why),
    h("input", { type: "text", name: "username", value: "coil", autocomplete: "username", hidden: true }),
    field("password", t("New password"), t("At least 8 characters. Write it down: this computer will ask for it too.")),
    field("again", t("The same again")),
  ];
  const action = async () => {
    if (typed.password !== typed.again) throw new Error(t("The two passwords differ."));
    await api.put("/settings/password", { password: typed.password });
    return true;
  };
  return (await formDialog({ title: t("Set a password"), body, confirm: t("Save"), action })) ?? false;
}
