import { range } from "./cells";

/** Serpent's teams once a seat has joined a partner's, or plays alone for partner 0. Where all play alone, there are none. */
export function teamsWith(
  teams: readonly (readonly number[])[],
  players: number,
  seat: number,
  partner: number,
): number[][] {
  const seats = range(players, 1);
  const teamOf = (member: number) => teams.find((team) => team.includes(member)) ?? member;
  const side = (member: number) => (member !== seat ? teamOf(member) : partner ? teamOf(partner) : "alone");
  const sides = [...new Set(seats.map(side))].map((key) => seats.filter((member) => side(member) === key));
  return sides.length === players ? [] : sides;
}
