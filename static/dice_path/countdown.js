// Counts down to the next daily board, by the server's clock.

const clock = document.querySelector("[data-seconds-left]");
const ends = Date.now() + Number(clock?.dataset.secondsLeft) * 1000;

function tick() {
  const left = Math.max(0, ends - Date.now());
  clock.textContent = new Date(left).toISOString().slice(11, 19);
  if (left) setTimeout(tick, 1000);
  else {
    clock.parentNode.textContent = "The day has turned. If you had begun this board, it still counts for its day.";
    document.querySelector("[data-new-day]").hidden = false;
  }
}

if (clock) tick();
