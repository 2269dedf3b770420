// Players in browser profiles of their own, on a site whose relays run on the loopback address.
import { startRelay } from "./relay.mjs";
import { DIST, serve } from "./site.mjs";
import { Player, test as base, cellsOf, expect, show } from "./test.mjs";

export class OnlinePlayer extends Player {
  constructor(page, site) {
    super(page, site);
    this.banner = page.locator(".trouble");
    /** Each socket that the page has opened since it loaded, and all that it has sent. */
    [this.sockets, this.sent] = [[], []];
    // A socket that a reload has ended is never reported as closed.
    page.on("request", (request) => request.isNavigationRequest() && (this.sockets = []));
    page.on("websocket", (socket) => {
      this.sockets.push(socket);
      socket.on("framesent", ({ payload }) => this.sent.push(payload));
    });
  }

  async giveName(name) {
    if (name) await this.page.getByLabel("Your name").fill(name);
  }

  /** Returns the invitation. */
  async invite(query, name) {
    await this.visit(`#/invite?${query}`);
    await this.giveName(name);
    await this.page.locator("[data-online=create]").click();
    return this.page.locator("[data-invitation]").getAttribute("data-invitation");
  }

  async join(invitation, name) {
    await this.page.goto(invitation);
    await this.giveName(name);
    await this.page.locator("[data-online=join]").click();
  }

  async move(move) {
    const cells = cellsOf(move);
    await expect(this.cell(cells[0])).toHaveAttribute("data-movable");
    await this.click(...cells);
    if (await this.page.locator("[data-move]").count()) await this.choose(move);
  }

  async expectAfter(rules, moves) {
    await expect(this.board).toHaveAttribute("data-position", show(rules, moves).position);
  }

  /** The rooms in this browser's storage. */
  async rooms() {
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    return entries.filter(([name]) => name.includes(".room.")).map(([, text]) => JSON.parse(text));
  }

  /** Cuts short the wait before the next try at each relay. */
  async regainNetwork() {
    await this.page.evaluate(() => dispatchEvent(new Event("online")));
  }

  async expectNoSocket() {
    await expect.poll(() => this.sockets.every((socket) => socket.isClosed())).toBe(true);
  }

  /** Moves the installed clock on until something shows, in steps too short to count as a sleep. */
  async passTimeUntil(locator) {
    const step = () => this.page.clock.fastForward(2_000).then(() => locator.isVisible());
    await expect.poll(step, { intervals: [100] }).toBe(true);
  }

  async end(way) {
    await this.press("End");
    await this.page.getByRole("button", { name: way }).click();
  }
}

/** Stands between a player and the real relay. `down` and `up` decide what is passed on. */
export async function intercept({ page }, { down = (text, pass) => pass(text), up = (text, pass) => pass(text) }) {
  await page.routeWebSocket(/127\.0\.0\.1/, (socket) => {
    const relay = socket.connectToServer();
    relay.onMessage((text) => down(text, (passed) => socket.send(passed)));
    socket.onMessage((text) => up(text, (passed) => relay.send(passed), (answer) => socket.send(answer)));
  });
}

/** Plays `moves` from the `from`th on. The first of the players has the first move. */
export async function playOn(players, rules, moves, from = 0) {
  for (const [ply, move] of moves.entries()) {
    if (ply < from || move === "pass") continue;
    await expect(players[ply % 2].page.locator(".moves [data-ply]")).toHaveCount(ply);
    await players[ply % 2].move(move);
  }
  for (const player of players) await player.expectAfter(rules, moves);
}

export const test = base.extend({
  relayCount: [1, { option: true }],
  relays: async ({ relayCount }, use) => {
    const relays = await Promise.all(Array.from({ length: relayCount }, () => startRelay()));
    await use(relays);
    await Promise.all(relays.map((relay) => relay.stop()));
  },
  /** Makes a new player. Given another, it is a second tab of theirs. */
  arrive: async ({ browser, relays, viewport }, use) => {
    const { url, close } = await serve(DIST, { dev: true }, relays.map((relay) => relay.url));
    const players = [];
    await use(async (sameProfileAs) => {
      const context = sameProfileAs?.page.context() ?? (await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce", viewport }));
      players.push(new OnlinePlayer(await context.newPage(), url));
      return players.at(-1);
    });
    for (const player of players) await player.page.context().close();
    close();
    expect(players.flatMap((player) => player.errors)).toEqual([]);
  },
  /** Seats Ana, who moves first, and Ben. `prepare` gets them before their first page. */
  meet: async ({ arrive }, use) => {
    await use(async (query, prepare = async () => {}) => {
      const [ana, ben] = [await arrive(), await arrive()];
      await prepare(ana, ben);
      const invitation = await ana.invite(query, "Ana");
      await ben.join(invitation, "Ben");
      for (const player of [ana, ben]) await expect(player.board).toBeVisible();
      return [ana, ben, invitation];
    });
  },
});
