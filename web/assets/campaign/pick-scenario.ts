import { api, apiRoot, isAborted, query } from "../lib/api";
import type { Scenario, ScenarioList } from "../lib/api-types";
import { openDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { h, type View } from "../lib/view";

export function thumbnail(id: string, playable: boolean): View {
  return h("img", { src: playable ? `${apiRoot}/scenarios/${id}/thumbnail.svg` : "/assets/shell/dozing.svg", alt: "" });
}

/** Asks for a scenario of the library, the designer's own first. */
export async function pickScenario(): Promise<Scenario | undefined> {
  let found: ScenarioList[] = [];
  let asking: AbortController | undefined;
  const look = async (search: string) => {
    asking?.abort();
    asking = new AbortController();
    const shelf = (name: string) =>
      api.get<ScenarioList>(`/scenarios${query({ shelf: name, search })}`, { signal: asking?.signal });
    try {
      found = await Promise.all([shelf("own"), shelf("built-in")]);
    } catch (error) {
      if (!isAborted(error)) throw error;
    }
  };
  await look("");
  const body = (answer: (scenario: Scenario) => void) => {
    const scenarios = found.flatMap(({ items }) => items ?? []);
    const choice = (scenario: Scenario) =>
      h(
        "button.button",
        { key: scenario.id, type: "button", "data-scenario": scenario.id, onclick: () => answer(scenario) },
        thumbnail(scenario.id, scenario.playable),
        scenario.title,
      );
    return [
      h("input", {
        type: "search",
        placeholder: t("Title or author"),
        "aria-label": t("Search by title or author"),
        oninput: ({ target }) => look((target as HTMLInputElement).value),
      }),
      scenarios.length > 0 ? h("div.scenario-choices", {}, scenarios.map(choice)) : h("p", {}, t("Nothing matches")),
      found.some(({ pages }) => pages > 1) && h("p.muted.small", {}, t("There are more. Search to find them.")),
    ];
  };
  return openDialog({ title: t("Choose a chapter"), body, cancel: t("Cancel"), wide: true });
}
