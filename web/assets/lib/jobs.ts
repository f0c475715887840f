import { ApiError, api } from "./api";
import type { JobsStatus } from "./api-types";

/** Heavy work that the server does in the background. */
export type Job<T> = Omit<JobsStatus, "result"> & { result?: T };

const pollEvery = 300;
const longestWait = 20_000;

const pause = () => new Promise((resolve) => setTimeout(resolve, pollEvery));

/** No answer, half of one, or a proxy's word that Coil is away. */
const isCut = (error: unknown) => !(error instanceof ApiError) || [0, 502, 503, 504].includes(error.status);

/** Asks again and again while the connection is cut, and calls cut each time. A refusal rejects. */
export async function patiently<T>(ask: () => Promise<T>, cut?: () => void): Promise<T> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!isCut(error)) throw error;
      cut?.();
      await pause();
    }
  }
}

/** Takes a long silence for a cut. Older Chromes have only part of AbortSignal.timeout. */
function getInTime<T>(path: string): Promise<T> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), longestWait);
  return api.get<T>(path, { signal: request.signal }).finally(() => clearTimeout(timer));
}

export function getPatiently<T>(path: string, cut?: () => void): Promise<T> {
  return patiently(() => getInTime<T>(path), cut);
}

/** Shows each state of a job until it ends, and resolves to the last. A failed job rejects. */
export async function followJob<T>(job: Job<T>, show: (job: Job<T>) => void, cut?: () => void): Promise<Job<T>> {
  let latest = job;
  for (show(latest); latest.state === "waiting" || latest.state === "running"; show(latest)) {
    await pause();
    latest = await getPatiently<Job<T>>(`/jobs/${job.id}`, cut);
  }
  if (latest.state === "failed") throw new Error(latest.error);
  return latest;
}

export function cancelJob(job: Pick<Job<unknown>, "id">): Promise<unknown> {
  return api.delete(`/jobs/${job.id}`);
}
