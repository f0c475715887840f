import { equal, ok, test } from "../lib/testing";
import { addressOf, lineThrough, nextTurn, previousTurn, Stops, wayTo } from "./stops";
import type { Turn } from "./types";

function turn(number: number, actions = 1, sides?: Turn[][], prefix = ""): Turn {
  const steps = Array.from({ length: actions }, (_, i) => ({ at: `${prefix}${number}.${i + 1}`, action: "keep" }));
  return { number, place: 0, steps, end: `${prefix}${number}`, sides };
}

const side = (number: number) => [
  [turn(number, 1, undefined, `${number}s1-`), turn(number + 1, 1, undefined, `${number}s1-`)],
];
const line = (stops: Stops, at: string) => lineThrough(stops.get(at)).map((stop) => stop.at);

test("a side line goes back into the line that it left", () => {
  const stops = new Stops([turn(1, 2), turn(2, 1, side(2)), turn(3)]);
  equal(line(stops, "start"), ["start", "1.1", "1.2", "2.1", "3.1"]);
  equal(line(stops, "2s1-2"), ["start", "1.1", "1.2", "2s1-2.1", "2s1-3.1"]);
  equal([nextTurn(stops.first)?.at, previousTurn(stops.get("2s1-2.1"))?.at], ["1.2", "1.2"]);
  equal([addressOf(stops.get("2.1")), addressOf(stops.get("3.1"))], ["2.1", "3"]);
  ok(stops.get("2s1-3.1").order < stops.get("3.1").order, "side lines are listed before the next turn");
});

test("an update gives the stops that the whole game would", () => {
  const before = [turn(1), turn(2, 2, side(2)), turn(3, 0), turn(4, 1, side(4)), turn(5, 1, side(5))];
  const changes: [number, number, Turn[]][] = [
    [5, 6, [turn(6)]],
    [1, 5, [turn(2, 3)]],
    [0, 5, [turn(1, 2, side(1))]],
    [2, 2, []],
    [0, 0, []],
    [3, 5, []],
    [5, 5, []],
  ];
  const addresses = ["1", "2", "2.2", "3", "4", "5", "6", "1s1-2", "2s1-2", "4s1-4", "5s1-5"];
  const described = (stops: Stops) =>
    ["start", ...addresses].map((at) => stops.has(at) && [stops.get(at).order, line(stops, at)]);
  for (const [from, total, turns] of changes) {
    const stops = new Stops(before);
    stops.update({ from, total }, turns);
    const after = [...before.slice(0, from), ...turns, ...before.slice(from + turns.length)].slice(0, total);
    equal(stops.moves, after);
    equal(described(stops), described(new Stops(after)));
  }
});

test("the way to a stop is told only when it leads forward", () => {
  const stops = new Stops([turn(1, 3), turn(2, 30)]);
  const way = (to: string, from: string) => wayTo(stops.get(to), from).map((stop) => stop.at);
  equal([way("1.3", "1.1"), way("1.1", "1.3"), way("2.30", "1.1")], [["1.2", "1.3"], ["1.1"], ["2.30"]]);
});
