import { api, query } from "../lib/api";
import type { Game, GameList, PrintingPosition } from "../lib/api-types";
import { formDialog, openDialog } from "../lib/dialog";
import { locale, t } from "../lib/messages";
import { bound, h } from "../lib/view";

function describe(game: Game): string {
  const name = game.title ?? game.players ?? t("A game");
  return t("{game}, {day} (to turn {turn})", name, new Date(game.created_at).toLocaleDateString(locale), game.turns);
}

/** Asks for one of a scenario's games and a turn, and gives the rule text that shows it. */
export async function pickPosition(scenario: string): Promise<string | undefined> {
  const title = t("A position from a game");
  const { items } = await api.get<GameList>(`/games${query({ scenario, size: 200 })}`);
  const games = (items ?? []).filter((game) => game.turns > 0);
  if (!games[0]) {
    return openDialog({ title, body: t("Play or record a game of this scenario first, on the Games tab.") });
  }
  const state = { game: games[0], turn: String(games[0].turns) };
  const onchange = ({ target }: Event) => {
    state.game = games[(target as HTMLSelectElement).selectedIndex] ?? state.game;
    state.turn = String(state.game.turns);
  };
  const body = () => [
    h(
      "label.field",
      {},
      h("span", {}, t("Game##one that was played")),
      h(
        "select",
        { onchange },
        games.map((game) => h("option", { value: game.id }, describe(game))),
      ),
    ),
    h(
      "label.field",
      {},
      h("span", {}, t("After turn")),
      h("input", {
        type: "number",
        name: "turn",
        min: 1,
        max: state.game.turns,
        required: true,
        ...bound(state, "turn"),
      }),
    ),
  ];
  const action = async () =>
    (await api.get<PrintingPosition>(`/games/${state.game.id}/position${query({ turn: state.turn })}`)).insert;
  return formDialog({ title, body, confirm: t("Insert"), action });
}
