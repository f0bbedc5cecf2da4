/** Enough of a browser to sign in: it keeps cookies, submits forms and follows redirects within the provider. */
export class Browser {
  #cookies = new Map();
  #origin;

  constructor(issuer) {
    this.#origin = new URL(issuer).origin;
  }

  async open(address, form?) {
    const url = new URL(address);
    if (url.origin !== this.#origin) return { url, html: "" };
    const response = await fetch(url, {
      redirect: "manual",
      headers: { accept: "text/html", cookie: [...this.#cookies].map((pair) => pair.join("=")).join("; ") },
      ...(form && { method: "POST", body: new URLSearchParams(form) }),
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie);
      this.#cookies.set(name, value);
    }
    const html = await response.text();
    const location = response.headers.get("location");
    return location
      ? this.open(new URL(location, url))
      : { url, html, status: response.status, headers: response.headers };
  }

  submit(page, fields) {
    const action = /<form[^>]* action="([^"]+)"/.exec(page.html)?.[1].replaceAll("&amp;", "&") ?? "";
    const hidden = [...page.html.matchAll(/type="hidden" name="([^"]+)" value="([^"]*)"/g)].map((match) =>
      match.slice(1),
    );
    return this.open(new URL(action, page.url), { ...Object.fromEntries(hidden), ...fields });
  }
}
