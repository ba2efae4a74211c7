import { expect, test } from "@playwright/test";
import { getHeadlessShellOptions } from "../scripts/browser";
import { shaders } from "../src/core/compute/testing/shaders";

test.use({ launchOptions: getHeadlessShellOptions({ webgpu: true }) });

test("Chromium compiles every shader within default limits, without a warning", async ({ page }) => {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("blank");
  const diagnostics = await page.evaluate(async (shaders) => {
    const device = await (await navigator.gpu.requestAdapter()).requestDevice();
    const diagnostics = {};
    for (const { file, code, entryPoints } of shaders) {
      const module = device.createShaderModule({ code });
      diagnostics[file] = (await module.getCompilationInfo()).messages.map(({ message }) => message);
      for (const entryPoint of entryPoints)
        await device
          .createComputePipelineAsync({ layout: "auto", compute: { module, entryPoint } })
          .catch(({ message }) => diagnostics[file].push(message));
    }
    return diagnostics;
  }, shaders);
  expect(shaders.length).toBeGreaterThan(0);
  expect(diagnostics).toEqual(Object.fromEntries(shaders.map(({ file }) => [file, []])));
});
