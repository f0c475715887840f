/** Calls to the JSON API. Paths are relative to /api/v1. */

import type { EditorProblem, SiteRefusal } from "./api-types";
import { t } from "./messages";

export const apiRoot = "/api/v1";

export type Problem = EditorProblem;

/** Some routes add details of their own. */
export type ErrorBody = SiteRefusal & Record<string, unknown>;

/** A refusal from the server, or no answer at all (status 0). */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly body: ErrorBody,
  ) {
    super(body.error);
  }
}

export interface CallOptions {
  signal?: AbortSignal;
  keepalive?: boolean;
}

/** Whether a call failed only because its caller lost interest. */
export function isAborted(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

let unlock = async () => false;

/** Says how to get a new session. A request that was refused for want of one is then sent again. */
export function whenLocked(ask: () => Promise<boolean>): void {
  unlock = ask;
}

async function send(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(apiRoot + path, init).catch((error: unknown) => {
    throw isAborted(error) ? error : new ApiError(0, { error: t("Coil does not answer. Is it still running?") });
  });
  if (response.status === 401 && path !== "/session" && (await unlock())) return send(path, init);
  if (!response.ok) {
    const body = await response
      .json()
      .catch(() => ({ error: t("Coil answered with status {status}.", response.status) }));
    throw new ApiError(response.status, body);
  }
  return response;
}

async function decode<T>(response: Response): Promise<T> {
  return response.status === 204 ? (undefined as T) : response.json();
}

async function call<T>(method: string, path: string, body?: unknown, options?: CallOptions): Promise<T> {
  const json =
    body === undefined ? {} : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return decode<T>(await send(path, { method, ...json, ...options }));
}

export const api = {
  call,
  /** Makes any request, and returns the response if it is no refusal. */
  send,
  get: <T>(path: string, options?: CallOptions) => call<T>("GET", path, undefined, options),
  post: <T>(path: string, body?: unknown, options?: CallOptions) => call<T>("POST", path, body, options),
  put: <T>(path: string, body?: unknown, options?: CallOptions) => call<T>("PUT", path, body, options),
  patch: <T>(path: string, body?: unknown, options?: CallOptions) => call<T>("PATCH", path, body, options),
  delete: <T = void>(path: string, options?: CallOptions) => call<T>("DELETE", path, undefined, options),

  /** Fetches an answer that is not JSON, such as a picture or a record. */
  async text(path: string, options?: CallOptions): Promise<string> {
    return (await send(path, { ...options })).text();
  },

  /** Posts a file or text as it is. */
  async upload<T>(path: string, body: Blob | string, type = "application/octet-stream", options?: CallOptions) {
    return decode<T>(await send(path, { method: "POST", body, headers: { "Content-Type": type }, ...options }));
  },
};

/** A query string, with its question mark, of the values that are set. */
export function query(values: Record<string, string | number | boolean | undefined>): string {
  const set = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  return set.length === 0 ? "" : `?${new URLSearchParams(set.map(([name, value]) => [name, String(value)]))}`;
}
