import { readFileSync } from "node:fs";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A setting's name, meaning and form, declared once: in a file named `settings.ts`, where the reference finds it. */
export interface Setting<Value> {
  readonly name: string;
  readonly description: string;
  readonly form: Form<Value>;
  /** As an operator would write it. */
  readonly fallback: string | undefined;
  readonly required: boolean;
}

export interface Form<Value> {
  /** Ends the sentence "It must be ...". */
  readonly expected: string;
  parse(text: string): Value | undefined;
}

/** Required, unless it has a fallback. */
export function setting<Value>(
  name: string,
  form: Form<Value>,
  description: string,
  fallback?: string,
): Setting<Value> {
  return { name, form, description, fallback, required: fallback === undefined };
}

export function optional<Value>(declared: Setting<Value>): Setting<Value | undefined> {
  return { ...declared, required: false };
}

export type Values<Settings> = {
  readonly [Key in keyof Settings]: Settings[Key] extends Setting<infer Value> ? Value : never;
};

export class SettingsError extends Error {}

/** Names every wrong setting at once, and never repeats a value, which may be a secret. */
export function readSettings<Settings extends Record<string, Setting<unknown>>>(
  settings: Settings,
  env: Environment,
): Values<Settings> {
  const problems: string[] = [];
  const values = Object.entries(settings).map(([key, { name, form, fallback, required }]) => {
    const text = textOf(name, env) ?? fallback;
    const value = text === undefined ? undefined : form.parse(text);
    if (text === undefined && required) problems.push(`${name} is not set. It must be ${form.expected}.`);
    if (text !== undefined && value === undefined) problems.push(`${name} must be ${form.expected}.`);
    return [key, value];
  });
  if (problems.length > 0) throw new SettingsError(problems.join("\n"));
  return Object.fromEntries(values) as Values<Settings>;
}

/** `NAME_FILE` names a file that holds the value, which is how containers are given secrets. */
function textOf(name: string, env: Environment): string | undefined {
  const file = env[`${name}_FILE`];
  if (env[name] || !file) return env[name] || undefined;
  try {
    return readFileSync(file, "utf8").trim();
  } catch (cause) {
    throw new SettingsError(`${name}_FILE names ${file}, which cannot be read.`, { cause });
  }
}
