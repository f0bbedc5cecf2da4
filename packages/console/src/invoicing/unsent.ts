import { type Dispatch, type SetStateAction, useEffect, useState } from "react";
import { useLocation } from "react-router";
import { useSession } from "../session/gate.tsx";

/** State that outlives a load of the same page in the same tab: a change of language, a reload, a new sign-in. */
export function useUnsent<State>(name: string, blank: () => State): [State, Dispatch<SetStateAction<State>>] {
  const { subject, tenantId } = useSession().me;
  const { pathname, search } = useLocation();
  const key = `falaj.unsent.${name} ${subject} ${tenantId} ${pathname}${search}`;
  const [state, setState] = useState<State>(() => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? blank());
  useEffect(() => {
    const keep = (): void => sessionStorage.setItem(key, JSON.stringify(state));
    addEventListener("pagehide", keep);
    return () => removeEventListener("pagehide", keep);
  }, [key, state]);
  // It is stored only between two loads, so that it cannot come back once it is issued, nor go to a copy of the tab.
  useEffect(() => {
    const forget = (): void => sessionStorage.removeItem(key);
    forget();
    return forget;
  }, [key]);
  return [state, setState];
}

type Texts<State> = { [Name in keyof State]: State[Name] extends string ? Name : never }[keyof State];

interface Bound {
  readonly name: string;
  readonly value: string;
  onChange(event: { target: { value: string } }): void;
}

export interface UnsentForm<State> {
  readonly values: State;
  set(change: Partial<State>): void;
  /** The props of a field that shows and changes one value. */
  bound(name: Texts<State> & string): Bound;
}

export function useUnsentForm<State extends object>(blank: () => State): UnsentForm<State> {
  const [values, setValues] = useUnsent("form", blank);
  const set = (change: object): void => setValues((earlier) => ({ ...earlier, ...change }));
  return {
    values,
    set,
    bound: (name) => ({ name, value: String(values[name]), onChange: ({ target }) => set({ [name]: target.value }) }),
  };
}
