import { api, query } from "../lib/api";
import { openDialog } from "../lib/dialog";
import { h } from "../lib/dom";

interface Game {
  readonly id: string;
  readonly title?: string;
  readonly players?: string;
  readonly turns: number;
  readonly created_at: string;
}

const title = "A position from a game";

function describe(game: Game): string {
  const name = game.title ?? game.players ?? "A game";
  return `${name}, ${new Date(game.created_at).toLocaleDateString()} (to turn ${game.turns})`;
}

/** Asks for one of a scenario's games and a turn, and gives the rule text that shows it. */
export async function pickPosition(scenario: string): Promise<string | undefined> {
  const { items } = await api.get<{ items: Game[] }>(`/games${query({ scenario, size: 200 })}`);
  const games = items.filter((game) => game.turns > 0);
  if (games.length === 0) {
    return openDialog({ title, body: "Play or record a game of this scenario first, on the Games tab." });
  }
  const turn = h("input", { type: "number", name: "turn", min: 1, required: true });
  const follow = () => {
    turn.max = turn.value = String(games[game.selectedIndex]?.turns);
  };
  const game = h(
    "select",
    { onchange: follow },
    games.map((game) => h("option", { value: game.id }, describe(game))),
  );
  follow();
  const body = [
    h("label", { class: "field" }, h("span", null, "Game"), game),
    h("label", { class: "field" }, h("span", null, "After turn"), turn),
  ];
  if (!(await openDialog({ title, body, choices: [{ label: "Insert", value: true, tone: "primary" }] }))) return;
  return (await api.get<{ insert: string }>(`/games/${game.value}/position?turn=${turn.valueAsNumber}`)).insert;
}
