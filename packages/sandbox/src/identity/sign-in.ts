import { text } from "node:stream/consumers";
import type Provider from "oidc-provider";
import type { Directory } from "./directory.ts";
import { noticePage, show, signInPage } from "./pages.ts";

const SIGN_IN_PATH = "/sign-in/";
const LARGEST_FORM_BYTES = 8192;

/** The address holds the way back, which is needed once the sign-in itself is forgotten. */
export function signInPath(uid: string, back: string): string {
  return `${SIGN_IN_PATH}${uid}?${new URLSearchParams({ back })}`;
}

/** Serves the sign-in form, to which the provider sends a browser that has no session. */
export function serveSignIn(provider: Provider, directory: Directory, isConsole: (url: string) => boolean): void {
  provider.use(async (ctx, next) => {
    if (!ctx.path.startsWith(SIGN_IN_PATH)) return next();
    if (!(await provider.interactionDetails(ctx.req, ctx.res).catch(() => undefined))) {
      // The browser's Back leads here after signing in.
      const back = String(ctx.query.back);
      if (isConsole(back)) {
        ctx.status = 303;
        ctx.redirect(back);
        return;
      }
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
