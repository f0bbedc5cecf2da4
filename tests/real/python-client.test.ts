import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { productPath } from "@falaj/platform";
import { generateClient, READ_EVERYTHING, runPython } from "@falaj/tools/python-client";
import { afterAll, expect, test } from "vitest";
import { startLocalProcess } from "../harness/index.ts";

const local = await startLocalProcess();
const { falaj } = local;
const { baseUrl } = falaj.credentials;
const folder = mkdtempSync(join(tmpdir(), "falaj-python-"));
afterAll(async () => {
  await local.stop();
  rmSync(folder, { recursive: true });
});

test("openapi-python-client warns of nothing", async () => {
  const printed = await generateClient(`${baseUrl}/docs-json?uploads=binary`, folder);
  expect(printed.trim()).toBe(`Generating ${join(folder, "falaj_client")}`);
});

test("of the full contract it leaves out only the other media types of an upload", async () => {
  const printed = await generateClient(`${baseUrl}/docs-json`, mkdtempSync(join(folder, "full-")));
  expect(printed).not.toMatch(/will not be generated|will be omitted/);
  const warnings = printed.match(/^WARNING.*\s+.*/gm);
  expect(warnings.filter((warning) => !warning.includes("Unsupported content type"))).toEqual([]);
});

test("the example sends an invoice and a file, verifies a callback and follows them", async () => {
  const env = { PYTHONPATH: folder, FALAJ_DATA_DIR: local.dataDir };
  const printed = await runPython([productPath("examples", "python", "main.py")], env);
  expect(
    printed
      .replace(/PY-\d+/g, "PY")
      .trim()
      .split("\n"),
  ).toEqual([
    "PY issued, for 210.00 AED",
    "SHEET-1 created",
    "SHEET-2 created",
    expect.stringMatching(/^PY verified callback: (outbound-delivered|reporting-reported)$/),
    ...["PY", "SHEET-1", "SHEET-2"].map((number) => `${number} DELIVERED REPORTED`),
  ]);
});

test("the client has every operation, and reads the answers, files included", async () => {
  const { admin } = falaj.tenant("demo");
  const { body: user } = await admin.post("/users", { username: "reader", roles: ["tenant-admin", "auditor"] });
  const token = (await falaj.signIn(user, "demo").headers()).authorization.replace("Bearer ", "");
  const results = JSON.parse(
    await runPython([READ_EVERYTHING, baseUrl, "demo", "SHEET-1"], { PYTHONPATH: folder, FALAJ_TOKEN: token }),
  );

  const { paths } = (await falaj.anonymous.get("/docs-json")).body;
  const ids = Object.values(paths).flatMap((operations) => Object.values(operations).map((each) => each.operationId));
  const plain = (names) => names.map((name) => name.replaceAll("_", "").toLowerCase()).sort();
  expect(plain(Object.keys(results))).toEqual(plain(ids));
  expect(Object.entries(results).filter(([, result]) => result?.[1] === "NoneType")).toEqual([]);
  expect(results).toMatchObject({
    get_evidence: [200, "File"],
    get_file_template: [200, "File"],
    get_profile: [200, "Profile"],
  });
});
