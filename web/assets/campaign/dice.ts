import { query } from "../lib/api";
import { storage } from "../lib/storage";

/** The address of a game, whose page is told who rolls the dice. */
export function gameAddress(id: string, dice: string): string {
  return `/games/${id}${storage.set(`dice/${id}`, storage.get(`dice/${id}`) ?? dice) ? "" : query({ dice })}`;
}
