import { useState } from "react";
import { useLocation } from "react-router";
import { useSession } from "../session/gate.tsx";

const STORED = "falaj.unsent";

/** Stored only between two loads of the console, so that a form does not go to a copy of the tab. */
const forms = new Map<string, unknown>(JSON.parse(sessionStorage.getItem(STORED) ?? "[]"));
sessionStorage.removeItem(STORED);
addEventListener("pagehide", () => sessionStorage.setItem(STORED, JSON.stringify([...forms])));

type Texts<State> = { [Name in keyof State]: State[Name] extends string ? Name : never }[keyof State];

interface Bound {
  readonly name: string;
  readonly value: string;
  onChange(event: { target: { value: string } }): void;
}

export interface Unsent {
  /** Issued again under it, the form gets the number that it got before. */
  readonly uuid: string;
  /** The same content, as another document. */
  renew(): void;
  clear(): void;
}

export interface UnsentForm<State> extends Unsent {
  readonly values: State;
  set(change: Partial<State>): void;
  /** The props of a field that shows and changes one value. */
  bound(name: Texts<State> & string): Bound;
}

/** Outlives a visit to another page, a change of language, a reload and a new sign-in in the same tab. */
export function useUnsentForm<State extends object>(blank: () => State): UnsentForm<State> {
  const { subject, tenantId } = useSession().me;
  const { pathname, search } = useLocation();
  const key = `${subject} ${tenantId} ${pathname}${search}`;
  const fresh = (): State & { uuid: string } => ({ ...blank(), uuid: crypto.randomUUID() });
  const [values, setValues] = useState(() => ({ ...fresh(), ...(forms.get(key) as object) }));
  const set = (change: object): void => {
    const changed = { ...values, ...(forms.get(key) as object), ...change };
    forms.set(key, changed);
    setValues(changed);
  };
  return {
    values,
    uuid: values.uuid,
    set,
    renew: () => set({ uuid: crypto.randomUUID() }),
    clear: () => {
      forms.delete(key);
      setValues(fresh());
    },
    bound: (name) => ({ name, value: String(values[name]), onChange: ({ target }) => set({ [name]: target.value }) }),
  };
}
