import { test } from "@playwright/test";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const CACHE_DIRECTORY = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "carrel");

/**
 * Returns a function that runs `program` in the test's output directory. If the shell command `probe` fails,
 * `condaPackage` is first installed from conda-forge. Without micromamba, the test is then skipped with a warning.
 */
export function requireProgram(program: string, { probe, condaPackage }: { probe: string; condaPackage: string }) {
  const prefix = join(CACHE_DIRECTORY, condaPackage);
  const env = { ...process.env, PATH: [join(prefix, "bin"), process.env.PATH].join(delimiter) };
  const isSuccessful = (command: string) => spawnSync(command, { env, shell: true }).status === 0;
  if (!isSuccessful(probe)) {
    if (!isSuccessful("micromamba --version")) {
      const reason = `Skipped, because neither ${condaPackage} nor micromamba is installed.`;
      console.warn(reason);
      test.skip(true, reason);
    }
    test.setTimeout(600_000);
    execFileSync("micromamba", [
      "create",
      "-yq",
      "-p",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      condaPackage,
    ]);
  }
  const cwd = test.info().outputDir;
  mkdirSync(cwd, { recursive: true });
  return (...args: string[]) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}
