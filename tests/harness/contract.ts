import { Ajv } from "ajv";
import type { Answer } from "./session.ts";

export type ContractCheck = (method: string, path: string, answer: Answer) => void;

interface Contract {
  paths: Record<string, Record<string, { responses: Record<string, { content?: Record<string, unknown> }> }>>;
}

/** Throws for an answer whose status or body the live contract does not allow. */
export async function contractCheck(url: string): Promise<ContractCheck> {
  const contract = (await (await fetch(`${url}/docs-json`)).json()) as Contract;
  const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false }).addSchema(contract, "contract");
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
