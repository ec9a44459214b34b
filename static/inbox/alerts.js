// The page of alerts: subscribes this browser as the form is saved, and gives the reminder its time zone.

export {};

const PATIENCE_MS = 15_000;
const form = /** @type {HTMLFormElement | null} */ (document.getElementById("alerts"));
const isAble = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

/** @param {string} state */
function say(state) {
  for (const line of document.querySelectorAll("[data-state]")) {
    line.toggleAttribute("hidden", line.getAttribute("data-state") !== state);
  }
}

/** @param {Record<string, string | undefined>} values */
function fillIn(values) {
  for (const [name, value] of Object.entries(values))
    form?.querySelector(`[name=${name}]`)?.setAttribute("value", value ?? "");
}

/** @param {DOMStringMap} site */
async function subscribe({ worker = "", key, endpoint }) {
  await navigator.serviceWorker.register(worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  const earlier = await pushManager.getSubscription();
  if (earlier && earlier.endpoint === endpoint) return earlier;
  // It may be an earlier person's, or made for another site's key.
  await earlier?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/**
 * Says whether the form now holds this browser's subscription.
 * @param {DOMStringMap} site
 */
async function addSubscription(site) {
  if ((await Notification.requestPermission()) !== "granted") {
    say("refused");
    return false;
  }
  /** @type {Promise<never>} */
  const tooLong = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  try {
    const { endpoint, keys } = (await Promise.race([subscribe(site), tooLong])).toJSON();
    fillIn({ endpoint, ...keys });
    return true;
  } catch {
    say("failed");
    return false;
  }
}

if (form) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  fillIn({ time_zone: timeZone });
  form.querySelector("[data-part=zone]")?.replaceChildren(timeZone.replaceAll("_", " "));
  if (!isAble) say("unable");
  else if (Notification.permission !== "granted") say("off");

  let askedWith = "";
  let isAsking = false;
  form.addEventListener("submit", async (event) => {
    const wantsPush = form.querySelector("[name=push]:checked") && !event.submitter?.matches("[name=stop_here]");
    // After a refusal, a second press goes on without, unless they have allowed it meanwhile.
    if (!isAble || !wantsPush || askedWith === Notification.permission) return;
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    event.submitter?.classList.add("waiting");
    const isSubscribed = await addSubscription(form.dataset);
    event.submitter?.classList.remove("waiting");
    isAsking = false;
    askedWith = Notification.permission;
    if (isSubscribed) setTimeout(() => form.requestSubmit());
  });
}
