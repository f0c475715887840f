/** What the heat map can show of a result. */

import type { PlaytestResult } from "../lib/api-types";
import { decimal, t } from "../lib/messages";
import { percent } from "../lib/numbers";

export interface Measure {
  name: string;
  legend: string;
  look: string;
  heat: Record<string, number>;
  /** What a cell's number is written as, on the board and in its tooltip. */
  figure: (count: number) => string;
  /** Writes every cell's figure, and not only the warmest. */
  labelled?: boolean;
}

export function measuresOf({ games, wins, salamamba, serpent }: PlaytestResult): Measure[] {
  const ofGames = (count: number) => percent(count / games);
  const perGame = (count: number) => decimal(count / games, count < games / 10 ? 2 : 1);
  if (serpent) {
    return [
      {
        name: t("Landed"),
        legend: t("Moves a game that end on each square."),
        look: "warm",
        heat: serpent.landed,
        figure: perGame,
      },
      {
        name: t("Caught"),
        legend: t("Pieces a game that are caught on each square."),
        look: "hot",
        heat: serpent.caught,
        figure: perGame,
      },
    ];
  }
  if (!salamamba) return [];
  const reached = Object.fromEntries(salamamba.spaces.map((space) => [space.cell, space.games]));
  const ofLosses = (count: number) => percent(count / (games - wins));
  return [
    {
      name: t("Where she went"),
      legend: t("The share of games in which the snake lay on each cell."),
      look: "warm",
      heat: salamamba.visited,
      figure: ofGames,
    },
    {
      name: t("Stuck"),
      legend: t("Turns a game that ended with her head there and no way to grow."),
      look: "hot",
      heat: salamamba.stuck,
      figure: perGame,
    },
    {
      name: t("Lost##where games were lost"),
      legend: t("Where her head lay at the end of the lost games."),
      look: "hot",
      heat: salamamba.lost_at,
      figure: ofLosses,
    },
    {
      name: t("Tokens"),
      legend: t("The share of games in which she collected the token on each space."),
      look: "warm",
      heat: reached,
      figure: ofGames,
      labelled: true,
    },
  ];
}
