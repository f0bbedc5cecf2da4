import { intern } from "@falaj/xml";

/** Picks one of several elements of a name by what stands at `path` inside it. */
export interface Test {
  readonly path: string;
  readonly value: string;
  readonly negated: boolean;
}

export interface Step {
  /** The step as written, which tells it from its siblings. */
  readonly key: string;
  readonly name: string;
  readonly test?: Test;
}

const STEP = /([\w:]+)(?:\[(.+?)(!?)=(.+?)\])?/g;

/** Splits a path of the model into its elements and, if it ends in one, its attribute. */
export function parsePath(path: string): { steps: Step[]; attribute?: string } {
  const [, elements = "", attribute] = /^(.*?)(?:@(\w+))?$/.exec(path) ?? [];
  const steps = Array.from(elements.matchAll(STEP), ([key, name = "", testPath, not, value = ""]) => ({
    key,
    name: intern(name),
    test: testPath === undefined ? undefined : { path: testPath, value, negated: not === "!" },
  }));
  return { steps, attribute: attribute && intern(attribute) };
}
