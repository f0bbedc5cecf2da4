import type { Example } from "./examples.ts";

interface Exemplified {
  examples?: Record<string, { summary: string; value: unknown }>;
}

interface Message {
  readonly content?: Readonly<Record<string, Exemplified>>;
}

export interface Operation {
  readonly parameters: readonly (Exemplified & { readonly name: string })[];
  readonly requestBody?: Message;
  readonly responses: Readonly<Record<string, Message>>;
}

/** An example's parameters, body and answer each stand in their own place, under the one name. */
export function addExamples(operation: Operation, examples: Readonly<Record<string, Example>>): void {
  for (const [name, { summary, parameters, body, status, answer }] of Object.entries(examples)) {
    const add = (place: Exemplified | undefined, value: unknown): void => {
      if (place && value !== undefined) place.examples = { ...place.examples, [name]: { summary, value } };
    };
    const values: Example["parameters"] = { "x-tenant-id": "demo", ...parameters };
    for (const parameter of operation.parameters) add(parameter, values[parameter.name]);
    add(operation.requestBody?.content?.[typeof body === "string" ? "text/csv" : "application/json"], body);
    add(operation.responses[status]?.content?.["application/json"], answer);
  }
}
