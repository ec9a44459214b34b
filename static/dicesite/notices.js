// Shows why an htmx request failed, since htmx swaps in no error reply.

export const OFFLINE = "The site cannot be reached. Check your connection, then try again.";

export function notify(text, tone = "error") {
  const notice = Object.assign(document.createElement("p"), { className: `notice ${tone}`, textContent: text });
  document.getElementById("notices").replaceChildren(notice);
  return notice;
}

export function causeOf(xhr) {
  if (!xhr.status) return OFFLINE;
  const ours = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") && xhr.responseText.length < 600;
  return ours ? xhr.responseText : "The site did not answer properly. Try again in a moment.";
}

for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ target, detail }) => {
    if (!target.closest?.("[data-quiet]")) notify(causeOf(detail.xhr)).toggleAttribute("data-offline", !detail.xhr.status);
  });
}

// A refusal that comes as markup is the page itself, saying why.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const isMarkup = detail.xhr.getResponseHeader("Content-Type")?.startsWith("text/html");
  if (isMarkup && [409, 422].includes(detail.xhr.status)) Object.assign(detail, { shouldSwap: true, isError: false });
});

document.addEventListener("htmx:beforeOnLoad", () => {
  for (const notice of document.querySelectorAll(".notice[data-offline]")) notice.remove();
});
