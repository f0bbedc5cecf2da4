import { Ajv } from "ajv";
import type { Answer } from "./session.ts";

export type ContractCheck = (method: string, path: string, answer: Answer) => void;

interface Contract {
  paths: Record<string, Record<string, { responses: Record<string, { content?: Record<string, unknown> }> }>>;
}

/** By the contract's text. Compiling its schemas again for each file would cost more than most files' tests. */
const checks = new Map<string, ContractCheck>();

/** Throws for an answer whose status or body the live contract does not allow. */
export async function contractCheck(url: string): Promise<ContractCheck> {
  const text = await (await fetch(`${url}/docs-json`)).text();
  const check = checks.get(text) ?? checkOf(JSON.parse(text));
  checks.set(text, check);
  return check;
}

function checkOf(contract: Contract): ContractCheck {
  const options = { strict: false, validateFormats: false, validateSchema: false, code: { optimize: false } };
  const ajv = new Ajv(options).addSchema(contract, "contract");
  const templates = Object.keys(contract.paths)
    .sort((one, other) => one.split("{").length - other.split("{").length)
    .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, "[^/?]+")}(\\?|$)`) }));

  return (method, path, { status, body }) => {
    const verb = method.toLowerCase();
    const template = templates.find(
      (each) => each.pattern.test(path) && contract.paths[each.template]?.[verb],
    )?.template;
    if (!template) return;
    const name = `${method} ${template} answered ${status}`;
    if (!contract.paths[template]?.[verb]?.responses[status])
      throw new Error(`${name}, which its contract lacks: ${JSON.stringify(body)}`);
    if (body === undefined) return;
    const steps = ["paths", template, verb, "responses", `${status}`, "content", "application/json", "schema"];
    const isValid = ajv.getSchema(
      `contract#/${steps.map((step) => encodeURIComponent(step.replaceAll("/", "~1"))).join("/")}`,
    );
    if (!isValid?.(body)) throw new Error(`${name} outside its contract: ${ajv.errorsText(isValid?.errors)}`);
  };
}
