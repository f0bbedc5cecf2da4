import { expect, test } from "vitest";
import { settingsReference } from "./reference.ts";

test("docs/settings.md is current (`npx vitest run settings-reference --update` rewrites it)", async () => {
  await expect(await settingsReference()).toMatchFileSnapshot("../../../docs/settings.md");
});
