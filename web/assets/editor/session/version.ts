// One state of the scenario, and what the server makes of it.

import { api } from "../../lib/api";
import { asDict, type Dict, type Path, parse, stringify } from "../model/json";
import { withOneSpelling } from "../model/spelling";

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
}

/** Where in the scenario something is: a key of the file, and the cells it is about. */
export interface Whereabouts {
  readonly path?: Path;
  readonly variant?: string;
  readonly cells?: readonly string[];
  readonly line?: number;
}

export interface Problem extends Whereabouts {
  readonly severity: "error" | "warning";
  readonly message: string;
}

export interface Remark extends Whereabouts {
  readonly text: string;
}

export interface Inspection {
  readonly source: string;
  readonly json: string;
  readonly problems: readonly Problem[];
  /** How each variant differs from the base. */
  readonly differences: readonly Remark[];
  /** What the design needs beyond the published box. */
  readonly hints: readonly Remark[];
}

export interface Wire {
  readonly source: string;
  readonly json?: string | undefined;
}

export const toWire = ({ source, edited, document }: Version): Wire => ({
  source,
  json: edited && document ? stringify(document) : undefined,
});

export const readDocument = (json: string | undefined): Dict | undefined =>
  json ? withOneSpelling(asDict(parse(json))) : undefined;

export const fromWire = ({ source, json }: Wire): Version => ({ source, edited: !!json, document: readDocument(json) });

let latest: { version: Version; inspection: Promise<Inspection> } | undefined;

/** The check and autosave both ask about the newest version, and share one answer. */
export function inspect(version: Version): Promise<Inspection> {
  if (latest?.version === version) return latest.inspection;
  const inspection = api.post<Inspection>("/editor/inspect", toWire(version)).then(
    (answer) => {
      version.document ??= readDocument(answer.json);
      return answer;
    },
    (error: unknown) => {
      if (latest?.version === version) latest = undefined;
      throw error;
    },
  );
  latest = { version, inspection };
  return inspection;
}

export const sourceOf = async (version: Version): Promise<string> =>
  version.edited ? (await inspect(version)).source : version.source;
