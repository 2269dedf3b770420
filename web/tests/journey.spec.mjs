import { expect, test, wholeGame } from "./support/test.mjs";

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

test("Home shows all three games at once, and a first game opens with my side and the goal", async ({ page, player }) => {
  await player.visit("");
  const offers = page.getByRole("link", { name: "Play Pip" });
  await expect(offers).toHaveCount(3);
  for (const offer of await offers.all()) await expect(offer).toBeInViewport({ ratio: 1 });
  await offers.first().click();
  await page.getByRole("link", { name: /^Defend/ }).click();
  await expect(player.status).toHaveText("Your moveYou are white. Guard the centre, and capture six attackers to win.");
  await expect(page.locator(".near bdi")).toHaveText("You");
});

test("the coach offers to take a blunder back, and stays off once it is turned off", async ({ page, player }) => {
  const game = "rules=oware&computer=second&level=7&position=2-2-0-5-5-5-4-4-4-4-0-2-5-6-S";
  await player.open(game);
  await expect(player.status).toContainText("I threaten to capture 6 seeds by the red path.");
  await player.click("D");
  await expect(player.status).toContainText("Your move let me take 6 seeds.");
  await player.press("Take it back");
  await player.expectMoves("");
  await player.press("Menu", "Turn the coach off");
  await page.reload();
  await expect(player.status).toHaveText("Your move");
  await player.press("Menu", "Turn the coach on");
  await expect(player.status).toContainText("I threaten");
});

test.describe("a whole game against a computer whose replies are set", () => {
  const { moves, result } = wholeGame("oware", 20);
  const [south, north] = result.split("-").map(Number);
  const own = south > north ? 0 : 1;

  async function win(player, withHelp) {
    const { page } = player;
    const worker = `onmessage = ({ data }) => {
      if (data.Load) postMessage("Loaded");
      const { id, game, task } = data.Ask ?? {};
      if (id && !task.Judge) postMessage({ Answer: { id, answer: { Move: { oware: ${JSON.stringify(moves)}[game.moves.length] } } } });
    };`;
    await page.context().route("**/engine-loader.js", (route) => route.fulfill({ contentType: "text/javascript", body: worker }));
    await page.clock.install();
    await player.open(`rules=oware&computer=${own ? "first" : "second"}&level=1`);
    for (let ply = own; ply < moves.length; ply += 2) {
      await expect.poll(() => page.clock.fastForward(2000).then(() => player.moves.length), { intervals: [20] }).toBe(ply);
      if (withHelp && ply === own) await player.press("Hint");
      await player.click(moves[ply]);
    }
    await expect.poll(() => page.clock.fastForward(2000).then(() => player.result.count())).toBe(1);
    await expect(player.result).toContainText(`You won ${Math.max(south, north)}–${Math.min(south, north)}!`);
  }

  test("an unaided win earns a tick, and leads to the next opponent", async ({ page, player }) => {
    await win(player, false);
    await expect(player.result).toContainText("You beat Pip all by yourself.");
    await player.visit("");
    await expect(page.locator(".suggestion")).toHaveText(["Today’s practiceStart a streak", "ProgressWhat to work on"]);
    await player.visit("#/new/oware");
    await expect(page.getByRole("radio", { name: /beaten/ })).toHaveAccessibleName(/^Pip/);
    await expect(page.getByRole("radio", { name: /^Dot/ })).toBeChecked();
  });

  test("a win with a hint earns none, though nothing is locked", async ({ page, player }) => {
    await win(player, true);
    await player.expectSaved('[Helped "yes"]');
    await player.press("Next: Dot");
    await expect(page.locator(".far bdi")).toHaveText("Dot");
    await player.visit("#/new/oware");
    await expect(page.getByRole("radio", { name: /^Pip/ })).toHaveAccessibleName("Pip Level 1");
  });
});

test("a loss gets a kind word, and leads to the move on which the game turned", async ({ page, player }) => {
  await player.open("rules=oware&computer=second&level=2&position=2-2-0-5-5-5-4-4-4-4-0-2-5-6-S&moves=D,f");
  await player.press("Menu", "End");
  await page.getByRole("button", { name: "Resign" }).click();
  await expect(player.result).toContainText(/^Dot wins.*You resigned.*Good try!/);
  await player.press("Where it turned");
  await player.press("Next");
  await expect(player.status).toHaveText("This lets Dot take 6 seeds.");
});

test("a custom time is checked, remembered, and runs against the computer", async ({ page, player }) => {
  await player.visit("#/new/oware");
  await player.press("More");
  await page.getByLabel("Custom").check();
  await page.getByLabel("Minutes each").fill("0");
  await player.press("Start");
  await expect(page.locator("input:invalid")).toBeFocused();
  await page.getByLabel("Minutes each").fill("7");
  await page.getByLabel("Seconds a move").fill("20");
  await page.reload();
  await expect(page.getByRole("button", { name: "More" })).toContainText("7+20");
  await player.press("Start");
  await expect(page.getByRole("timer")).toHaveText(["7:00", "7:00"]);
  await player.click("A");
  await expect.poll(() => player.moves.length).toBe(2);
  await expect(page.locator(".near .clock")).toHaveClass(/running/);
  await expect(page.locator(".far .clock")).toHaveText(/^7:[012]/);
});
