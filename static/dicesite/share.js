// Buttons that open the device's share sheet, shown only where there is one.

for (const button of document.querySelectorAll("button[data-share]")) {
  if (!(button instanceof HTMLElement && "share" in navigator)) continue;
  const { share: url, title } = button.dataset;
  button.hidden = false;
  // Closing the sheet rejects, and is no fault.
  button.addEventListener("click", () => navigator.share({ url, title }).catch(() => {}));
}
