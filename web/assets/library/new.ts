import { api } from "../lib/api";
import type { Campaign, LibraryBlankRequest, Scenario } from "../lib/api-types";
import { formDialog, promptDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { navigate } from "../lib/page";
import { bound, h } from "../lib/view";

export function startNew(): Promise<void> {
  const wanted: Required<LibraryBlankRequest> = { game: "salamamba", title: "" };
  const game = (value: string, name: string, hint: string) => {
    const onchange = () => Object.assign(wanted, { game: value });
    return h(
      "label.check",
      {},
      h("input", { type: "radio", name: "game", value, checked: value === wanted.game, onchange }),
      h("span", {}, name, h("small", {}, hint)),
    );
  };
  const title = { type: "text", placeholder: t("The dragon's picnic"), autocomplete: "off" };
  const body = () => [
    h("label.field", {}, h("span", {}, t("Title")), h("input", { ...title, ...bound(wanted, "title") })),
    h(
      "fieldset.stack.tight",
      {},
      h("legend", {}, t("Game##which of the board games")),
      game("salamamba", t("Salamamba"), t("Together, a snake of tiles against the witch")),
      game("serpent", t("The Game of Serpent"), t("A race and a chase on a spiral")),
    ),
  ];
  const action = async () => {
    const added = await api.post<Scenario>("/scenarios/blank", wanted);
    await navigate(`/scenarios/${added.id}/edit`);
  };
  return formDialog({ title: t("New scenario"), body, confirm: t("Start drawing"), action });
}

export function startCampaign(): Promise<unknown> {
  const action = async (title: string) => {
    const added = await api.post<Campaign>("/campaigns/blank", { title });
    await navigate(`/campaigns/${added.id}/edit`);
  };
  return promptDialog({ title: t("New campaign"), label: t("Title"), confirm: t("Choose its chapters"), action });
}
