// Starts, exits, portal entrances and face-up tokens: the things that are set by clicking on the table.

import { parseSpot, type Spot } from "./cells";
import { asText, type Dict, dictAt, get, isDict, keysAt, type Path, textsAt } from "./json";

export interface Marker {
  readonly kind: "start" | "exit" | "entrance" | "token";
  readonly spot: Spot;
  readonly path: Path;
  /** The portal of an entrance, or the kind of a token. */
  readonly of?: string;
  /** The die face that chooses this place, where one is rolled. */
  readonly face?: string | undefined;
}

/** A start or an entrance is one place, or one for each face of a die. */
function rolledPlaces(view: Dict, path: Path): Pick<Marker, "spot" | "path" | "face">[] {
  const value = get(view, path);
  const places = isDict(value) ? [...value] : [[undefined, value] as const];
  return places.flatMap(([face, text]) => {
    const spot = parseSpot(asText(text));
    return spot ? { spot, face, path: face === undefined ? path : [...path, face] } : [];
  });
}

export function markersOf(view: Dict): Marker[] {
  const exits = textsAt(view, "exits").flatMap((text, i): Marker[] => {
    const spot = parseSpot(text);
    return spot ? [{ kind: "exit", spot, path: ["exits", String(i)] }] : [];
  });
  const entrances = keysAt(view, "portals").flatMap((of) =>
    rolledPlaces(view, ["portals", of, "entrance"]).map((place): Marker => ({ ...place, kind: "entrance", of })),
  );
  const tokens = [...dictAt(view, "placed")].flatMap(([text, kind]): Marker[] => {
    const spot = parseSpot(text);
    return spot ? [{ kind: "token", spot, of: asText(kind), path: ["placed", text] }] : [];
  });
  const starts = rolledPlaces(view, ["start"]).map((place): Marker => ({ ...place, kind: "start" }));
  return [...exits, ...entrances, ...tokens, ...starts];
}
