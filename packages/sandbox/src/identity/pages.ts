import { hash } from "node:crypto";
import type { KoaContextWithOIDC } from "oidc-provider";

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { margin: 0; min-height: 100vh; display: grid; place-items: center; background: light-dark(#f2f5f5, #101818); }
main { box-sizing: border-box; width: min(24rem, 100vw - 2rem); padding: 2rem; border-radius: .75rem;
  background: light-dark(#fff, #1b2626); box-shadow: 0 1px 4px #0003; }
header { display: flex; justify-content: space-between; align-items: center; font-size: 1.25rem; font-weight: 700; }
mark { padding: .1rem .6rem; border-radius: 1rem; font-size: .8rem; color: #5c3d00; background: #ffe8a3; }
h1 { margin: 1.5rem 0 .5rem; font-size: 1.1rem; }
p { margin: .5rem 0; font-size: .9rem; overflow-wrap: anywhere; }
[role=alert] { padding: .5rem .75rem; border-radius: .4rem; color: #8a1414; background: #fde7e7; }
label { display: block; margin-top: 1rem; font-size: .9rem; font-weight: 600; }
input, button { box-sizing: border-box; width: 100%; padding: .6rem .75rem; border-radius: .4rem; font: inherit; }
input { margin-top: .25rem; border: 1px solid #7d8c8c; font-size: 1rem; font-weight: 400; }
button { margin-top: 1.5rem; border: 0; font-weight: 600; color: #fff; background: #0b6b66; cursor: pointer; }
`;
const PRESS_THE_BUTTON = `document.querySelector("button").click()`;

const allowed = (source: string): string => `'sha256-${hash("sha256", source, "base64")}'`;
const POLICY = `default-src 'none'; img-src data:; style-src ${allowed(STYLE)}; script-src ${allowed(PRESS_THE_BUTTON)}; frame-ancestors 'none'`;

export function show(ctx: Pick<KoaContextWithOIDC, "set" | "body">, html: string): void {
  ctx.set({ "content-security-policy": POLICY, "cache-control": "no-store" });
  ctx.body = html;
}

/** `refusedUsername` is given when the page comes back after a failed attempt. */
export function signInPage(refusedUsername?: string): string {
  return page(
    "Sign in",
    `<p>The sandbox's first users are in <code>credentials.json</code>, in the data folder.</p>
    ${refusedUsername === undefined ? "" : `<p role="alert">The username or the password is wrong.</p>`}
    <form method="post">
      <label>Username <input id="username" name="username" value="${asText(refusedUsername ?? "")}"
        autocomplete="username" autocapitalize="none" required autofocus></label>
      <label>Password <input id="password" name="password" type="password" autocomplete="current-password" required></label>
      <button type="submit">Sign in</button>
    </form>`,
  );
}

/** As Keycloak does, it asks only when the request has not shown whose session it ends. */
export function signOutPage(form: string, { ask }: { ask: boolean }): string {
  return page(
    "Sign out",
    `${form}<button type="submit" form="op.logoutForm" name="logout" value="yes">Sign out</button>
    ${ask ? "" : `<script>${PRESS_THE_BUTTON}</script>`}`,
  );
}

export function noticePage(title: string, message: string): string {
  return page(title, `<p>${asText(message)}</p>`);
}

function page(title: string, content: string): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,">
    <title>${title} · Falaj sandbox</title>
    <style>${STYLE}</style>
  </head>
  <body><main><header>Falaj <mark>sandbox</mark></header><h1>${title}</h1>${content}</main></body>
</html>`;
}

function asText(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
