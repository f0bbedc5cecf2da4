const SIGNED_OUT = "falaj.signed-out";
const TENANT = "falaj.tenant";

/** Each sign-out leaves a new mark for all tabs, and a tab notes the one that it found as it signed in. */
export function noteSignIn(): void {
  sessionStorage.setItem(SIGNED_OUT, localStorage.getItem(SIGNED_OUT) ?? "");
}

export function markSignOut(): void {
  localStorage.setItem(SIGNED_OUT, crypto.randomUUID());
}

export function hasSignedOut(): boolean {
  return (sessionStorage.getItem(SIGNED_OUT) ?? "") !== (localStorage.getItem(SIGNED_OUT) ?? "");
}

export function onSignOutElsewhere(end: () => void): void {
  addEventListener("storage", () => hasSignedOut() && end());
}

/** A tab keeps its own tenant. A new one starts with the last that was chosen in any. */
export function chosenTenant(): string | null {
  return sessionStorage.getItem(TENANT) ?? localStorage.getItem(TENANT);
}

export function keepTenant(tenantId: string): void {
  sessionStorage.setItem(TENANT, tenantId);
}

export function chooseTenant(tenantId: string): void {
  keepTenant(tenantId);
  localStorage.setItem(TENANT, tenantId);
}
