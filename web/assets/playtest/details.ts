/** The charts of one setting. */

import type {
  PlaytestResult,
  PlaytestSalamambaDetails,
  PlaytestSerpentDetails,
  PlaytestShare,
  PlaytestUse,
} from "../lib/api-types";
import { percent } from "../lib/numbers";
import { h, type View } from "../lib/view";
import { bars, chart, histogram, note, ratedList, ratedRow } from "./charts";

const mostRows = 8;

const shares = (list: PlaytestShare[], of: number) =>
  list.slice(0, mostRows).map(({ name, games }) => ({ name, share: games / of }));

function uses(title: string, list: PlaytestUse[], { games, salamamba }: PlaytestResult): View {
  const row = (use: PlaytestUse) => {
    const won = salamamba ? `; ${percent(use.wins / use.games)} of those games won` : "";
    const aside = use.games > 0 ? `${(use.times / use.games).toFixed(1)} times when it does${won}` : "never";
    return { name: use.title ?? use.name, share: use.games / games, note: aside };
  };
  return (
    list.length > 0 &&
    chart(title, bars(list.map(row), "magic"), note("The share of games in which it comes into play."))
  );
}

function salamambaCharts(details: PlaytestSalamambaDetails, result: PlaytestResult): View {
  const { games } = result;
  const lost = games - result.wins;
  const farthest = Math.max(...details.witch.map((push) => Math.abs(push.spaces)));
  const pushes = details.witch.map(({ name, spaces }) => ({
    name,
    share: Math.abs(spaces) / farthest,
    figure: spaces.toFixed(1).replace("-", "−"),
  }));
  const items = details.items.map((item) => ({
    name: item.name,
    share: item.games / games,
    more: item.starred / games,
    note: `found in ${percent(item.found / games)}, spent as a star in ${percent(item.starred / games)}`,
  }));
  const spaces = details.spaces.map(({ cell, section, games }) => ({ name: `${cell}, ${section}`, games }));
  const lacking = details.lacking.map(({ name, games }) => ({ name: `Still to ${name}`, games }));
  return [
    chart("How long a game takes", histogram(result.turns, "turn", "", true), note("The pale tops are lost games.")),
    chart("How close the wins are", histogram(details.spare, "space"), note("What the witch still had to go.")),
    lost > 0 &&
      chart(
        "How close the losses are",
        histogram(details.missing, "step", "bad"),
        note("Tokens and places still missing."),
      ),
    lost > 0 &&
      chart(
        "Why games are lost",
        bars(shares(details.losses, lost), "bad"),
        h("hr"),
        bars(shares(lacking, lost), "bad"),
      ),
    pushes.length > 0 && chart("What moves the witch", bars(pushes, "magic"), note("Spaces in a game.")),
    spaces.length > 0 && chart("The tokens least reached", bars(shares(spaces, games))),
    items.length > 0 &&
      chart("Magic items", bars(items, "magic"), note("The share of games in which it is used for its own magic.")),
    uses("House rules", details.rules, result),
    uses("Passages", details.passages, result),
  ];
}

function serpentCharts(details: PlaytestSerpentDetails, result: PlaytestResult): View {
  const seats = details.seats.map((rate, seat) => ratedRow(`Player ${seat + 1}`, rate));
  return [
    chart("Wins by seat", ratedList(seats, ratedRow("Drawn", details.draws, "before"))),
    chart("How long a game takes", histogram(result.turns, "turn")),
    chart("The race", histogram(details.race, "turn"), note("Until the first animal ascends.")),
    chart("The chase", histogram(details.chase, "turn", "bad"), note("From then until the end.")),
    chart("What the winner has left", histogram(details.animals_left, "animal")),
    uses("Marked squares", details.marks, result),
  ];
}

export function charts(result: PlaytestResult): View {
  return [
    result.salamamba && salamambaCharts(result.salamamba, result),
    result.serpent && serpentCharts(result.serpent, result),
  ];
}
