import { expect, test } from "@playwright/test";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { importTexts } from "./helpers";
import { withServer } from "./helpers/hosts";
import { callCarrel, openTab } from "./helpers/scripting";

// Excludes the variables that `npm test` sets, which would point npm back at the checkout.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)|_prefix$/.test(name)));
const runCommand = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const PACKAGE_SOURCES: Record<string, (tempDirectory: string) => string> = {
  "a tarball": (tempDirectory) =>
    join(
      tempDirectory,
      runCommand(".", "npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", tempDirectory)
        .trim()
        .split("\n")
        .at(-1)!,
    ),

  // A repository with the working tree's files, whether committed or not.
  "a git URL"(tempDirectory) {
    const repository = join(tempDirectory, "repository");
    const files = runCommand(".", "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n");
    for (const file of files.filter((path) => existsSync(path))) cpSync(file, join(repository, file));
    runCommand(repository, "git", "init", "--quiet");
    runCommand(repository, "git", "add", ".");
    runCommand(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-qm", "Copy");
    return `git+${pathToFileURL(repository).href}`;
  },
};

for (const [source, createPackageSpec] of Object.entries(PACKAGE_SOURCES)) {
  // An installation from git first installs every development package and builds the app.
  const tag = source === "a git URL" ? ["@slow"] : [];
  test(`the carrel command serves the app when installed from ${source}`, { tag }, async ({ context }) => {
    test.setTimeout(300_000);
    using tempDirectory = mkdtempDisposableSync(join(tmpdir(), "carrel-install-"));
    const projectDirectory = join(tempDirectory.path, "home");
    mkdirSync(projectDirectory);
    writeFileSync(join(projectDirectory, "package.json"), "{}");
    runCommand(
      projectDirectory,
      "npm",
      "install",
      "--prefer-offline",
      "--no-audit",
      "--no-fund",
      createPackageSpec(tempDirectory.path),
    );
    const command = join(projectDirectory, "node_modules", ".bin", "carrel");

    let port = "";
    await withServer(
      () => {},
      async (occupiedUrl) => {
        port = new URL(occupiedUrl).port;
        expect(spawnSync(command, ["--port", port], { encoding: "utf8" }).stderr).toContain("is in use");
      },
    );
    const server = spawn(command, ["--port", port], { cwd: projectDirectory });
    try {
      const [url] = /http\S+/.exec(String(await once(server.stdout, "data")))!;
      expect(url).toBe(`http://127.0.0.1:${port}/`);
      const revalidation = await fetch(url, { headers: { "If-None-Match": (await fetch(url)).headers.get("ETag")! } });
      expect([revalidation.status, revalidation.headers.get("Cross-Origin-Embedder-Policy")]).toEqual([
        304,
        "require-corp",
      ]);
      const page = await openTab(context, url);
      expect((await callCarrel(page, "system")).sharedMemory).toBe(true);
      await importTexts(page, "c", { "a.txt": "One whale, two whales." });
      expect((await callCarrel(page, "concordance", { corpus: "c", query: "whale*" })).total).toBe(2);
    } finally {
      server.kill();
    }
  });
}
