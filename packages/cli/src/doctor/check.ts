export interface Diagnosis {
  /** A `note` is worth knowing, and stops nothing. */
  readonly state: "ok" | "note" | "problem";
  readonly message: string;
}

export interface Check extends Diagnosis {
  readonly subject: string;
}

export const ok = (message: string): Diagnosis => ({ state: "ok", message });
export const note = (message: string): Diagnosis => ({ state: "note", message });
export const problem = (message: string): Diagnosis => ({ state: "problem", message });
