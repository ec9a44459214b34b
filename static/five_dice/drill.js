// Tells the server the player's time zone, so that a drill comes back at the start of their own day.

const utcOffset = document.querySelector("input[name=utc_offset]");

if (utcOffset instanceof HTMLInputElement) utcOffset.value = String(-new Date().getTimezoneOffset());
