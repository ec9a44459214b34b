// In the service worker: stores what dicesite/offline/ draws, and shows it when the site cannot be reached.

{
  /** @type {any} TypeScript knows either a page's globals or a worker's, and the other scripts are for pages. */
  const worker = self;
  const PREFIX = "dicesite ";
  // It is stored last, so a cache that has it is whole.
  const INDEX = "/";
  const DAILIES_KEPT = 2;
  // With a signal too weak to carry a page, one that is stored is shown after this.
  const PATIENCE_MS = 8000;
  // A proxy's, for a site that is down. The site's own always have its content policy.
  const GATEWAY_ERRORS = [502, 503, 504];
  const POLICY = "Content-Security-Policy";
  const HASHED = /^\/static\/.*\.[0-9a-f]{12}\.\w+$/;

  let storing = Promise.resolve();

  /** @param {string} address */
  const fetchPages = async (address) => {
    const reply = await fetch(address);
    const headers = { "Content-Type": "text/html; charset=utf-8", [POLICY]: reply.headers.get(POLICY) ?? "" };
    const { version, pages, files } = await reply.json();
    /** @type {[string, Response][]} */
    const replies = Object.entries(pages).map(([page, markup]) => [page, new Response(markup, { headers })]);
    return { name: PREFIX + version, replies, files };
  };

  /** An earlier version serves until this one is whole, and then goes. */
  const storeTheSite = async () => {
    const { name, replies, files } = await fetchPages(worker.site.pages);
    const cache = await caches.open(name);
    await cache.addAll(files);
    for (const [page, reply] of replies.sort(([a], [b]) => Number(a === INDEX) - Number(b === INDEX))) {
      await cache.put(page, reply);
    }
    for (const other of await caches.keys()) if (other !== name && other.startsWith(PREFIX)) await caches.delete(other);
  };

  const storeTheDaily = async () => {
    const { name, replies } = await fetchPages(worker.site.daily);
    if (!(await caches.match(INDEX, { cacheName: name }))) return;
    const cache = await caches.open(name);
    for (const [page, reply] of replies) await cache.put(page, reply);
    const dailies = (await cache.keys()).filter(({ url }) => new URL(url).pathname.startsWith("/daily/"));
    for (const old of dailies.slice(0, -DAILIES_KEPT)) await cache.delete(old);
  };

  /** @param {{ version: string, daily?: string }} wanted */
  const store = async ({ version, daily }) => {
    if (!(await caches.match(INDEX, { cacheName: PREFIX + version }))) await storeTheSite();
    if (daily && !(await caches.match(daily))) await storeTheDaily();
  };

  /** @param {string} address From the oldest whole cache, so that a page and its files are of one version. */
  const stored = async (address) => {
    for (const cacheName of await caches.keys()) {
      if (await caches.match(INDEX, { cacheName })) return caches.match(address, { cacheName });
    }
    return undefined;
  };

  /** @param {Request} request */
  const page = async (request) => {
    const fromTheSite = fetch(request).catch(() => undefined);
    const copy = request.method === "GET" ? await stored(new URL(request.url).pathname) : undefined;
    /** @type {Promise<undefined>[]} */
    const tooLong = copy ? [new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))] : [];
    const reply = await Promise.race([fromTheSite, ...tooLong]);
    if (reply && (!GATEWAY_ERRORS.includes(reply.status) || reply.headers.has(POLICY))) return reply;
    return copy ?? (await stored(INDEX)) ?? reply ?? Response.error();
  };

  /** @param {Request} request */
  const file = async (request) => {
    const { pathname } = new URL(request.url);
    const copy = await caches.match(pathname, { ignoreVary: true });
    return copy && HASHED.test(pathname) ? copy : fetch(request).catch(() => copy ?? Response.error());
  };

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));

  // What fails is asked for again by the next page.
  worker.addEventListener("message", (/** @type {any} */ event) => {
    storing = storing.then(() => store(event.data)).catch(() => {});
    event.waitUntil(storing);
  });

  worker.addEventListener("fetch", (/** @type {any} */ event) => {
    const { request } = event;
    if (request.mode === "navigate") event.respondWith(page(request));
    else if (new URL(request.url).pathname.startsWith("/static/")) event.respondWith(file(request));
  });
}
