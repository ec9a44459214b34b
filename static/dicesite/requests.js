// Sends requests through htmx, always with the current CSRF token.

// The cookie is read each time because signing in, in any tab, changes it.
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "get") return;
  detail.formData.delete("csrfmiddlewaretoken");
  detail.headers["X-CSRFToken"] = csrfToken();
});

/** Resolves with the finished request, whose status is 0 if nothing answered. Only out-of-band parts swap. */
export function post(address, values) {
  const source = document.createElement("span");
  source.hidden = true;
  source.dataset.quiet = "";
  document.body.append(source);
  return new Promise((resolve) => {
    source.addEventListener("htmx:afterRequest", ({ detail }) => {
      resolve(detail.xhr);
      setTimeout(() => source.remove());
    });
    htmx.ajax("POST", address, { source, target: source, swap: "none", values }).catch(() => {});
  });
}

export const succeeded = (xhr) => xhr.status >= 200 && xhr.status < 300;

/** Waits before another try, but no longer than it takes the connection to return. */
export function pause(failures) {
  return new Promise((resolve) => {
    setTimeout(resolve, Math.min(500 * 2 ** failures, 5000));
    addEventListener("online", resolve, { once: true });
  });
}
