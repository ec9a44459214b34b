// In the service worker: shows what dicesite/alerts/delivery.py pushes, and opens the page that it is about.

{
  /** @type {any} TypeScript knows either a page's globals or a worker's, and the other scripts are for pages. */
  const worker = self;

  worker.addEventListener("push", (/** @type {any} */ event) => {
    const { title, body, address, tag } = event.data.json();
    const options = { body, tag, renotify: true, icon: worker.site.icon, data: address };
    event.waitUntil(worker.registration.showNotification(title, options));
  });

  /** @param {string} address */
  const open = async (address) => {
    const { href } = new URL(address, location.origin);
    const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    // A game's page catches up by itself once it is in view.
    const same = pages.find((/** @type {any} */ page) => page.url === href && /\/five-dice\/\w+\/$/.test(href));
    return same ? same.focus() : worker.clients.openWindow(href);
  };

  worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.data));
  });
}
