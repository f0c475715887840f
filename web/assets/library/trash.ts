import { ApiError, api } from "../lib/api";
import { formDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { navigate } from "../lib/page";
import { h } from "../lib/view";

/** Asks first if the scenario is a chapter of a campaign. */
export async function trashScenario(): Promise<void> {
  const trash = (query: string) =>
    api.delete(`/scenarios/${document.body.dataset.scenario}${query}`).then(() => navigate());
  try {
    await trash("");
  } catch (error) {
    if (!(error instanceof ApiError && error.body.campaigns)) throw error;
    const body = [
      h("p", {}, error.message),
      h("p", {}, t("Its games stay as they are, and a campaign plays it from the trash until you choose another.")),
    ];
    const action = () => trash("?anyway=true");
    await formDialog({ title: t("Move it to the trash?"), body, confirm: t("Move to trash"), danger: true, action });
  }
}
