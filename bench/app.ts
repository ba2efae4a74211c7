// Drives the built app through `window.carrel`, in Chromium with a persistent profile like a user's.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { chromium, type BrowserContext, type Page } from "playwright";
import { preview, type PreviewServer } from "vite";
import { getLaunchOptions } from "../scripts/browser.ts";
import type { CallName, CallRequest, CallResults } from "../src/api/index.ts";

/** `seconds` is measured in the page. A Blob result is replaced by its size. */
export interface TimedResult<Result> {
  seconds: number;
  result: Result extends Blob ? number : Result;
}

export class BenchmarkApp {
  /** Removed when `withNewProfile` returns. */
  readonly temporaryDirectory = mkdtempSync(join(tmpdir(), "carrel-bench-"));
  page!: Page;
  #browser?: BrowserContext;
  #server?: PreviewServer;

  /** Runs `job` on a new browser profile, and then deletes the profile. `outDir` has the build to serve. */
  static async withNewProfile(job: (app: BenchmarkApp) => Promise<void>, outDir = "dist"): Promise<void> {
    const app = new BenchmarkApp();
    try {
      app.#server = await preview({ build: { outDir }, preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
      await app.restart();
      await job(app);
    } finally {
      await app.#browser?.close();
      await app.#server?.close();
      rmSync(app.temporaryDirectory, { recursive: true, force: true });
    }
  }

  /** Restarts the browser with the same profile. */
  async restart(): Promise<void> {
    await this.#browser?.close();
    this.#browser = await chromium.launchPersistentContext(
      join(this.temporaryDirectory, "profile"),
      getLaunchOptions({ webgpu: true }),
    );
    this.page = await this.#browser.newPage();
    await this.page.goto(this.#server!.resolvedUrls!.local[0]);
    await this.call("system", {});
  }

  /** Returns the CPU time that the browser's processes have used so far. */
  async getCpuSeconds(): Promise<number> {
    const session = await this.#browser!.browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    await session.detach();
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }

  call<Name extends CallName>(name: Name, request: CallRequest<Name>): Promise<TimedResult<CallResults[Name]>> {
    return this.#timeCall(name, request);
  }

  /** Passes the files at `paths` through a file input, as a file picker would. */
  async pickFiles(paths: string[]): Promise<void> {
    await this.page.evaluate(() => {
      document.getElementById("benchmark-files")?.remove();
      document.body.append(
        Object.assign(document.createElement("input"), {
          id: "benchmark-files",
          type: "file",
          multiple: true,
          hidden: true,
        }),
      );
    });
    await this.page.locator("#benchmark-files").setInputFiles(paths, { timeout: 0 });
  }

  async importFiles(
    paths: string[],
    request: Omit<CallRequest<"importFiles">, "files">,
  ): Promise<TimedResult<CallResults["importFiles"]>> {
    await this.pickFiles(paths);
    return this.#timeCall(
      "importFiles",
      request,
      paths.map((path) => basename(path)),
    );
  }

  async #timeCall<Result>(name: CallName, request: object, fileNames?: string[]): Promise<TimedResult<Result>> {
    const timed = await this.page.evaluate(
      async ({ name, request, fileNames }) => {
        const blobs = document.querySelector<HTMLInputElement>("#benchmark-files")?.files;
        const fullRequest = fileNames
          ? { ...request, files: fileNames.map((path, i) => ({ path, data: blobs![i] })) }
          : request;
        const start = performance.now();
        const result: unknown = await window.carrel[name](fullRequest as never);
        return { seconds: (performance.now() - start) / 1000, result: result instanceof Blob ? result.size : result };
      },
      { name, request, fileNames },
    );
    return timed as TimedResult<Result>;
  }
}

export const computeMedian = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints one row of a Markdown table. */
export const printRow = (...cells: (string | number)[]) => console.log(`| ${cells.join(" | ")} |`);

export const formatMilliseconds = (seconds: number) => Math.round(1000 * seconds).toLocaleString("en");
