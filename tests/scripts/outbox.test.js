// The outbox against a site and a network that the test plays. Run with: node --test tests/scripts/

import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../static/dicesite/outbox.js";

/**
 * @import { Entry, Reply } from "../../static/dicesite/outbox.js"
 * @typedef {{ entry: Entry, age: number, answer: (reply: Reply) => void }} Request
 */

const turn = () => new Promise((resolve) => setImmediate(resolve));
/** @type {(entry: Entry, verdict: string) => Reply} */
const receipt = (entry, verdict) => ({ status: 200, text: "", receipt: `${entry.id} ${verdict}` });

/** One browser: its storage, its clock and the requests under way, which any number of tabs share. */
function newBrowser() {
  /** @type {Map<string, string>} */
  const stored = new Map();
  /** @type {Request[]} */
  const requests = [];
  /** @type {number[]} */
  const pauses = [];
  const clock = { now: 0 };
  const openTab = (player = "1") =>
    new Outbox({
      identity: { owner: player, answersTo: [player, "nobody"] },
      storage: {
        keysStarting: (prefix) => [...stored.keys()].filter((key) => key.startsWith(prefix)),
        recall: (key) => JSON.parse(stored.get(key) ?? "null"),
        keep: (key, value) => stored.set(key, JSON.stringify(value)),
        forget: (key) => stored.delete(key),
      },
      post: (entry, age) => new Promise((answer) => requests.push({ entry, age, answer })),
      pause: async (milliseconds) => pauses.push(milliseconds),
      now: () => clock.now,
    });
  /** @param {(entry: Entry) => Reply} reply */
  async function answerNext(reply) {
    const [request] = requests.splice(0, 1);
    request.answer(reply(request.entry));
    await turn();
  }
  return { pauses, stored, requests, clock, openTab, answerNext };
}

const WIN = { slot: "win", address: "/a/", values: { route: "NE" } };

test("only the site's own verdict on that entry lets it leave", async () => {
  const { openTab, answerNext } = newBrowser();
  const outbox = openTab();
  outbox.put(WIN);
  outbox.send("/a/");
  await answerNext(() => ({ status: 0, text: "" }));
  await answerNext(() => ({ status: 200, text: "Welcome to the Wi-Fi" }));
  await answerNext(() => ({ status: 404, text: "No such upstream" }));
  await answerNext(() => ({ status: 200, text: "", receipt: "another accepted" }));
  await answerNext((entry) => receipt(entry, "later"));
  assert.equal(outbox.entries().length, 1);
  await answerNext((entry) => receipt(entry, "accepted"));
  assert.deepEqual(outbox.entries(), []);
});

test("an entry is sent with its player and its age, and waits while another is signed in", () => {
  const { openTab, clock, requests } = newBrowser();
  openTab("1").put(WIN);
  clock.now = 90_500;
  openTab("2").send("/a/");
  assert.equal(requests.length, 0);
  openTab("1").send("/a/");
  assert.deepEqual([requests[0].entry.player, requests[0].age], ["1", 90]);
});

test("nobody's entry goes to whoever asks next", () => {
  const { openTab } = newBrowser();
  openTab("nobody").put(WIN);
  assert.equal(openTab("2").waiting().length, 1);
});

test("what the site holds back is sent ever more seldom, also by later pages", async () => {
  const { openTab, answerNext, pauses, requests } = newBrowser();
  openTab().put(WIN);
  for (let page = 0; page < 12; page++) {
    openTab().send("/a/");
    await answerNext((entry) => ({ ...receipt(entry, "later"), status: 403 }));
    requests.length = 0;
  }
  assert.deepEqual([pauses[0], pauses[3], pauses[11]], [1000, 8000, 600_000]);
});

test("a lost connection is tried again within five seconds", async () => {
  const { openTab, answerNext, pauses } = newBrowser();
  const outbox = openTab();
  outbox.put(WIN);
  outbox.send("/a/");
  for (let tries = 0; tries < 12; tries++) await answerNext(() => ({ status: 0, text: "" }));
  assert.equal(Math.max(...pauses), 5000);
});

test("a refused drawing stays for its maker, and is not sent again", async () => {
  const { openTab, answerNext, requests } = newBrowser();
  const outbox = openTab();
  outbox.put({ ...WIN, work: "a drawing" });
  outbox.send("/a/");
  await answerNext((entry) => receipt(entry, "refused"));
  assert.deepEqual([requests.length, outbox.entries()[0].work], [0, "a drawing"]);
});

/** @param {number} seed */
function seeded(seed) {
  let state = seed;
  return (/** @type {number} */ below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

test("under lost, repeated, late and foreign replies, the last entry of every slot reaches the site", async () => {
  for (let seed = 1; seed <= 150; seed++) {
    const pick = seeded(seed * 7919);
    const { openTab, requests, stored, clock } = newBrowser();
    const players = ["1", "1", "2"];
    const tabs = players.map(openTab);
    /** @type {Map<string, number>} */
    const latest = new Map();
    /** @type {Set<unknown>} */
    const arrived = new Set();
    /** @type {Reply[]} */
    const earlierReplies = [{ status: 0, text: "" }];

    /** @param {Entry} entry */
    const deliver = (entry) => {
      assert.equal(entry.values.maker, entry.player);
      arrived.add(entry.values.step);
      earlierReplies.push(receipt(entry, "accepted"));
      return receipt(entry, "accepted");
    };
    /** @type {((entry: Entry) => Reply)[]} */
    const fates = [
      deliver,
      (entry) => deliver(entry) && { status: 0, text: "" },
      () => ({ status: [0, 200, 404, 502][pick(4)], text: "" }),
      () => earlierReplies[pick(earlierReplies.length)],
      (entry) => receipt(entry, "later"),
    ];

    for (let step = 0; step < 60; step++) {
      clock.now += pick(2000);
      const [tab, address] = [pick(3), `/${pick(2)}/`];
      if (requests.length && pick(2)) {
        const [{ entry, answer }] = requests.splice(pick(requests.length), 1);
        answer(fates[pick(fates.length)](entry));
      } else if (pick(8)) {
        const slot = `${address} ${pick(3)}`;
        tabs[tab].put({ slot, address, values: { step, maker: players[tab] } });
        latest.set(`${players[tab]} ${slot}`, step);
        tabs[tab].send(address);
      } else {
        tabs[tab] = openTab(players[tab]);
      }
      await turn();
      const held = [...stored.values()].map((text) => JSON.parse(text).values.step);
      for (const made of latest.values()) assert.ok(held.includes(made) || arrived.has(made), `seed ${seed}`);
    }

    for (const tab of tabs) for (const address of ["/0/", "/1/"]) tab.send(address);
    for (let request = requests.shift(); request; request = requests.shift()) {
      request.answer(deliver(request.entry));
      await turn();
    }
    assert.equal(stored.size, 0, `seed ${seed}`);
    for (const made of latest.values()) assert.ok(arrived.has(made), `seed ${seed}`);
  }
});

/** @param {ReturnType<typeof newBrowser>} browser */
function winThreeBoards({ openTab, clock }) {
  const outbox = openTab();
  for (const address of ["/1/", "/2/", "/3/"]) {
    clock.now += 1000;
    outbox.put({ slot: `win ${address}`, address, values: {} });
  }
  for (const address of ["/3/", "/2/", "/1/"]) outbox.send(address);
  return outbox;
}

test("wins go one at a time, in the order in which they were made", async () => {
  const browser = newBrowser();
  const outbox = winThreeBoards(browser);
  await browser.answerNext(() => ({ status: 0, text: "" }));
  for (const address of ["/1/", "/2/", "/3/"]) {
    assert.deepEqual(
      browser.requests.map(({ entry }) => entry.address),
      [address],
    );
    await browser.answerNext((entry) => receipt(entry, "accepted"));
  }
  assert.deepEqual(outbox.entries(), []);
});

for (const status of [403, 500]) {
  test(`a win that meets a ${status} holds no later one back`, async () => {
    const browser = newBrowser();
    winThreeBoards(browser);
    await browser.answerNext((entry) => ({ ...receipt(entry, "later"), status }));
    assert.ok(browser.requests.some(({ entry }) => entry.address === "/2/"));
  });
}
