// Measures the total memory of a browser's processes on Linux. File-backed pages are counted once.
import { readdirSync, readFileSync } from "node:fs";

const SAMPLE_INTERVAL_MS = 250;

export function readProcessFile(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return ""; // The process has ended.
  }
}

/** The browser's processes are those whose command line contains `profileDirectory`. */
export const listBrowserProcesses = (profileDirectory: string) =>
  readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && readProcessFile(pid, "cmdline").includes(profileDirectory));

export function measureResidentMegabytes(profileDirectory: string): number {
  const browserPids = listBrowserProcesses(profileDirectory);
  const readResidentSizes = (kind: string) =>
    browserPids.map((pid) =>
      Number(new RegExp(`^Rss${kind}:\\s+(\\d+)`, "m").exec(readProcessFile(pid, "status"))?.[1] ?? 0),
    );
  return (
    [...readResidentSizes("Anon"), ...readResidentSizes("Shmem"), Math.max(...readResidentSizes("File"))].reduce(
      (a, b) => a + b,
    ) / 1024
  );
}

export async function measurePeakMemory<T>(profileDirectory: string, job: Promise<T>): Promise<T & { peakMB: number }> {
  let peakMB = 0;
  const sampleMemory = () => (peakMB = Math.max(peakMB, measureResidentMegabytes(profileDirectory)));
  const timer = setInterval(sampleMemory, SAMPLE_INTERVAL_MS);
  try {
    return { ...(await job), peakMB: Math.round(sampleMemory()) };
  } finally {
    clearInterval(timer);
  }
}
