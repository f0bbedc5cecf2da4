import { text } from "node:stream/consumers";
import type Provider from "oidc-provider";
import type { Directory } from "./directory.ts";
import { noticePage, show, signInPage } from "./pages.ts";

export const SIGN_IN_PATH = "/sign-in/";
const LARGEST_FORM_BYTES = 8192;

/** Serves the sign-in form, to which the provider sends a browser that has no session. */
export function serveSignIn(provider: Provider, directory: Directory): void {
  provider.use(async (ctx, next) => {
    if (!ctx.path.startsWith(SIGN_IN_PATH)) return next();
    if (!(await provider.interactionDetails(ctx.req, ctx.res).catch(() => undefined))) {
      ctx.status = 400;
      show(ctx, noticePage("This sign-in has expired", "Go back to the console and sign in again."));
      return;
    }
    if (ctx.method !== "POST") {
      show(ctx, signInPage());
      return;
    }
    if (!(ctx.request.length <= LARGEST_FORM_BYTES)) ctx.throw(413);
    const form = new URLSearchParams(await text(ctx.req));
    const username = form.get("username") ?? "";
    const user = await directory.signIn(username.trim(), form.get("password") ?? "");
    if (!user) {
      show(ctx, signInPage(username));
      return;
    }
    ctx.status = 303;
    ctx.redirect(await provider.interactionResult(ctx.req, ctx.res, { login: { accountId: user.id } }));
  });
}
