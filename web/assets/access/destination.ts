/** Where the visitor of a sign-in page was going, as long as that is on the same site. */
export function destination(page: string): string {
  const { origin, searchParams, hash } = new URL(page);
  try {
    const next = new URL(searchParams.get("next") ?? "/", origin);
    // The server never sees a fragment, but the browser keeps it through the redirect.
    next.hash ||= hash;
    return next.origin === origin && next.protocol !== "blob:" ? next.href : "/";
  } catch {
    return "/";
  }
}
