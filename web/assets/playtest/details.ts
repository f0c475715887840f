/** The charts of one setting. */

import type {
  PlaytestResult,
  PlaytestSalamambaDetails,
  PlaytestSerpentDetails,
  PlaytestShare,
  PlaytestUse,
} from "../lib/api-types";
import { decimal, t } from "../lib/messages";
import { percent } from "../lib/numbers";
import { h, type View } from "../lib/view";
import { bars, chart, histogram, note, ratedList, ratedRow, type Unit } from "./charts";

const mostRows = 8;

const turnCount: Unit = (turns) => t("{turns, plural, one {# turn} other {{turns, number} turns}}", turns);
const spaceCount: Unit = (spaces) => t("{spaces, plural, one {# space} other {# spaces}}", spaces);
const stepCount: Unit = (steps) => t("{steps, plural, one {# step} other {# steps}}", steps);
const animalCount: Unit = (animals) => t("{animals, plural, one {# animal} other {# animals}}", animals);

const shares = (list: PlaytestShare[], of: number) =>
  list.slice(0, mostRows).map(({ name, games }) => ({ name, share: games / of }));

function uses(title: string, list: PlaytestUse[], { games, salamamba }: PlaytestResult): View {
  const row = (use: PlaytestUse) => {
    const [times, won] = [decimal(use.times / use.games, 1), percent(use.wins / use.games)];
    const when = salamamba
      ? t("{times} times when it does; {share} of those games won", times, won)
      : t("{times} times when it does", times);
    const name = use.title ?? h("span", { translate: "no" }, use.name);
    return { name, share: use.games / games, note: use.games > 0 ? when : t("never") };
  };
  return (
    list.length > 0 &&
    chart(title, bars(list.map(row), "magic"), note(t("The share of games in which it comes into play.")))
  );
}

function salamambaCharts(details: PlaytestSalamambaDetails, result: PlaytestResult): View {
  const { games } = result;
  const lost = games - result.wins;
  const farthest = Math.max(...details.witch.map((push) => Math.abs(push.spaces)));
  const pushes = details.witch.map(({ name, spaces }) => ({
    name,
    share: Math.abs(spaces) / farthest,
    figure: decimal(spaces, 1).replace("-", "−"),
  }));
  const items = details.items.map((item) => ({
    name: item.name,
    share: item.games / games,
    more: item.starred / games,
    note: t("found in {found}, spent as a star in {spent}", percent(item.found / games), percent(item.starred / games)),
  }));
  const spaces = details.spaces.map(({ cell, section, games }) => ({ name: `${cell}, ${section}`, games }));
  const lacking = details.lacking.map(({ name, games }) => ({ name: t("{task, capital}", name), games }));
  return [
    chart(
      t("How long a game takes"),
      histogram(result.turns, turnCount, "", true),
      note(t("The pale tops are lost games.")),
    ),
    chart(
      t("How close the wins are"),
      histogram(details.spare, spaceCount),
      note(t("What the witch still had to go.")),
    ),
    lost > 0 &&
      chart(
        t("How close the losses are"),
        histogram(details.missing, stepCount, "bad"),
        note(t("Tokens and places still missing.")),
      ),
    lost > 0 &&
      chart(
        t("Why games are lost"),
        bars(shares(details.losses, lost), "bad"),
        h("hr"),
        note(t("What was still to do:")),
        bars(shares(lacking, lost), "bad"),
      ),
    details.endings &&
      result.wins > 0 &&
      chart(
        t("How the wins end"),
        bars(details.endings.map(({ name, games }) => ({ name, share: games / result.wins }))),
      ),
    pushes.length > 0 && chart(t("What moves the witch"), bars(pushes, "magic"), note(t("Spaces in a game."))),
    spaces.length > 0 && chart(t("The tokens least reached"), bars(shares(spaces, games))),
    items.length > 0 &&
      chart(
        t("Magic items"),
        bars(items, "magic"),
        note(t("The share of games in which it is used for its own magic.")),
      ),
    uses(t("House rules"), details.rules, result),
    uses(t("Passages"), details.passages, result),
  ];
}

function serpentCharts(details: PlaytestSerpentDetails, result: PlaytestResult): View {
  const seats = details.seats.map((rate, seat) => ratedRow(t("Player {seat}", seat + 1), rate));
  return [
    chart(t("Wins by seat"), ratedList(seats, ratedRow(t("Drawn##games that nobody won"), details.draws, "before"))),
    chart(t("How long a game takes"), histogram(result.turns, turnCount)),
    chart(t("The race"), histogram(details.race, turnCount), note(t("Until the first animal ascends."))),
    chart(t("The chase"), histogram(details.chase, turnCount, "bad"), note(t("From then until the end."))),
    chart(t("What the winner has left"), histogram(details.animals_left, animalCount)),
    uses(t("Marked squares"), details.marks, result),
  ];
}

export function charts(result: PlaytestResult): View {
  return [
    result.salamamba && salamambaCharts(result.salamamba, result),
    result.serpent && serpentCharts(result.serpent, result),
  ];
}
