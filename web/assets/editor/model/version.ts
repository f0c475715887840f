// One state of the scenario, and the form in which it goes to the server.

import type { EditingInspectRequest } from "../../lib/api-types";
import { asDict, type Dict, keysAt, parse, set, stringify } from "./json";

/**
 * The panels edit the document and the Source tab edits the source. The server derives the one from
 * the other, and lays a document over the last source so that the comments there survive.
 */
export interface Version {
  readonly source: string;
  /** Whether the document has changes that the source has not. */
  readonly edited: boolean;
  /** Missing until a typed source has been read, and for good if it cannot be. */
  document?: Dict | undefined;
  /**
   * The server carries changes of the standard game into the variants. Until it has, these are the documents
   * from which each run of changes began: the first in the standard game, the next in variants, and so on.
   */
  before?: readonly Dict[] | undefined;
}

export type Wire = EditingInspectRequest;

export const readDocument = (json: string | undefined): Dict | undefined => (json ? asDict(parse(json)) : undefined);

export function toWire({ source, edited, document, before }: Version): Wire {
  return edited && document ? { source, json: stringify(document), before: before?.map(stringify) } : { source };
}

export const fromWire = ({ source, json, before }: Wire): Version => ({
  source,
  edited: !!json,
  document: readDocument(json),
  before: before?.map((earlier) => asDict(parse(earlier))),
});

/** The version that follows from a change to the document, made in the standard game or not. */
export function nextVersion({ source, document, before }: Version, changed: Dict, inStandardGame: boolean): Version {
  const runs = before ?? [];
  const beginsRun = document && keysAt(changed, "variants").length > 0 && inStandardGame === (runs.length % 2 === 0);
  return {
    source,
    edited: true,
    document: changed,
    before: beginsRun ? [...runs, set(document, ["images"], undefined)] : before,
  };
}
