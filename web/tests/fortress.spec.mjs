import { expect, test } from "./support/test.mjs";

test("choosing Perfect in Ringo makes you the attacker of the traditional game, and it answers inside its rings", async ({ page, player }) => {
  await player.visit("#/new/ringo");
  await page.getByRole("radio", { name: "Perfect" }).check();
  await expect(page.getByText("cannot be beaten on the board")).toBeVisible();
  await page.locator("button[type=submit]").click();
  await expect(page).toHaveURL(/rules=ringo&.*computer=second&level=9/);
  await expect(player.status).toContainText("I cannot be beaten");
  await player.click("d6", "d5");
  await expect.poll(() => player.moves.join(), { timeout: 30_000 }).toMatch(/^d6-d5,\w1-\w[12]$/);
});

test("a look at Perfect leaves the rules and the side as they were", async ({ page, player }) => {
  await player.visit("#/new/ringo");
  for (const name of ["Perfect", "Pip"]) await page.getByRole("radio", { name }).check();
  await player.press("Start");
  await expect(page).toHaveURL(/rules=ringo,must-capture&.*computer=first&level=1/);
});

test("the start is analysed as a proved draw, also after a failed download of the proof", async ({ page, player }) => {
  await page.context().route("**/ringo.txt", (route) => route.abort());
  await player.visit("#/analyse?rules=ringo");
  await expect(page.getByText("The computer could not be downloaded")).toBeVisible();
  await page.context().unrouteAll();
  await player.press("Retry");
  await expect(page.locator(".best-lines li.proved").first()).toContainText("draws");
});
