// What the server makes of a version.

import { api } from "../../lib/api";
import type {
  EditingInspection as Inspection,
  EditorProblem as Problem,
  EditorRemark as Remark,
} from "../../lib/api-types";
import { learnPhrases } from "../model/phrases";
import { readDocument, toWire, type Version } from "../model/version";

export type { Inspection, Problem, Remark };

/** Where in the scenario something is: a key of the file, and the cells it is about. */
export type Whereabouts = Partial<Pick<Problem, "path" | "variant" | "cells" | "line">>;

let latest: { version: Version; inspection: Promise<Inspection> } | undefined;

/** The check and autosave both ask about the newest version, and share one answer. It completes the version. */
export function inspect(version: Version): Promise<Inspection> {
  if (latest?.version === version) return latest.inspection;
  const inspection = api.post<Inspection>("/editor/inspect", toWire(version)).then(
    (answer) => {
      if (version.edited || !version.document) version.document = readDocument(answer.json) ?? version.document;
      version.before = undefined;
      learnPhrases(answer.phrases);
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
