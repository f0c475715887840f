import { api } from "./api";

/** Heavy work that the server does in the background. */
export interface Job<T> {
  id: string;
  state: "waiting" | "running" | "finished" | "cancelled" | "failed";
  done: number;
  total: number;
  result?: T;
  error?: string;
}

const pollEvery = 300;

/** Shows each state of a job until it ends, and resolves to the last. A failed job rejects. */
export async function followJob<T>(job: Job<T>, show: (job: Job<T>) => void): Promise<Job<T>> {
  let latest = job;
  for (show(latest); latest.state === "waiting" || latest.state === "running"; show(latest)) {
    await new Promise((resolve) => setTimeout(resolve, pollEvery));
    latest = await api.get<Job<T>>(`/jobs/${job.id}`);
  }
  if (latest.state === "failed") throw new Error(latest.error);
  return latest;
}

export function cancelJob(job: Pick<Job<unknown>, "id">): Promise<unknown> {
  return api.delete(`/jobs/${job.id}`);
}
