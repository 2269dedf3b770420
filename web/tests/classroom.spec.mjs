import { expect, test } from "./support/test.mjs";

const pages = async (page) => (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/MediaBox \[0 0 59[45]\S* 84[12]/g)?.length;

test("a board and its rules print on two A4 pages, or three with the large board", async ({ player, page }) => {
  for (const game of ["ringo", "sowing"]) {
    await player.visit(`#/print/${game}`);
    await expect(page.getByRole("heading", { name: new RegExp(`${game}: the rules`, "i") })).toBeVisible();
    expect(await pages(page)).toBe(2);
    await page.emulateMedia({ media: "print" });
    const { width, height } = await page.locator(".tabletop").boundingBox();
    expect(Math.round((Math.max(width, height) / 96) * 25.4), "millimetres").toBe(game === "ringo" ? 194 : 265);
    await page.emulateMedia({ media: null });
    await page.getByRole("radio", { name: "Two sheets" }).check();
    await expect(page.locator(".drawn")).toHaveCount(2);
    expect(await pages(page)).toBe(3);
    await page.getByRole("radio", { name: "One sheet" }).check();
  }
  await expect(page.getByText("80 × 18 cm")).toBeVisible();
});

test("in the longest languages, the rules take one page, in pictures or in full, and a worksheet two", async ({ player, page }) => {
  for (const [game, language] of [["ringo", "fr"], ["ringo", "eu"], ["sowing", "eu"], ["oware", "de"]]) {
    await player.visit(`#/print/${game}?sheet=rules&lang=${language}`);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page.locator(".handout .qr")).toBeVisible();
    expect.soft(await pages(page), `${game} rules in ${language}`).toBe(1);
    await page.getByRole("radio").first().check();
    await expect(page.locator(".written")).toBeVisible();
    expect.soft(await pages(page), `${game} board and rules in ${language}`).toBe(2);
    await page.getByRole("radio").nth(2).check();
    await page.locator(".order fieldset").first().getByRole("radio").last().check();
    await expect(page.locator(".worksheet h3 i").first()).toHaveText("91");
    expect.soft(await pages(page), `${game} puzzles in ${language}`).toBe(2);
  }
});

test("a worksheet's answer solves the puzzle of that number on the screen", async ({ player, page }) => {
  await player.visit("#/print/oware?sheet=puzzles");
  await page.getByRole("radio", { name: "2", exact: true }).check();
  const [questions, answers] = [0, 1].map((sheet) => page.locator(".worksheet").nth(sheet));
  await expect(questions.locator("h3 i")).toHaveText(["7", "8", "9", "10", "11", "12"]);
  await expect(questions.locator(".spotlit")).toHaveCount(0);
  await expect(answers.locator(".spotlit")).toHaveCount(6);
  const pit = (await answers.locator("h3").first().textContent()).at(-1);
  await player.visit("#/puzzles/oware");
  await page.locator("a.tile").nth(6).click();
  await player.click(pit);
  await expect(player.status).toContainText(/Solved|Right/);
});

test("a custom clock takes only whole numbers, written plainly", async ({ player, page }) => {
  await player.visit("#/new/oware");
  await player.press("More");
  await page.getByRole("radio", { name: "Custom" }).check();
  const minutes = page.getByLabel("Minutes each");
  await minutes.fill("1e1");
  await player.press("Start");
  await expect(minutes).toHaveJSProperty("validationMessage", "Type a whole number from 1 to 180.");
  await minutes.fill("12");
  await player.press("Start");
  await expect(page).toHaveURL(/clock=720,0/);
});

test("a class link fixes the language and withholds help, through a reload and a rematch", async ({ player, page, stranger }) => {
  await player.visit("#/print/oware?sheet=link");
  await page.getByRole("radio", { name: "A friend" }).check();
  await page.getByRole("combobox", { name: "Language" }).selectOption("de");
  const link = page.getByRole("textbox", { name: "Link" });
  await expect(link).toHaveValue(/lang=de$/);

  const expectClassSetUp = async () => {
    await expect(stranger.page.locator(".controls button")).toHaveText(["Drehen", "Beenden"]);
  };
  await stranger.visit("#/");
  await expect(stranger.page.locator(".home")).toBeVisible();
  await stranger.page.goto(await link.inputValue());
  await stranger.click("F");
  await stranger.expectSaved('[Strict "yes"]');
  await expectClassSetUp();
  await stranger.page.reload();
  await expectClassSetUp();
  await stranger.press("Beenden");
  await stranger.page.locator("dialog .actions button").last().click();
  await stranger.page.locator(".steps .primary").click();
  await stranger.expectMoves("");
  await expectClassSetUp();

  const otherTab = await stranger.page.context().newPage();
  await otherTab.goto(`${stranger.site}#/play?rules=oware`);
  await expect(otherTab.getByRole("button", { name: "Hint" })).toBeVisible();
});

test("the teacher's choices outlast a reload, and a pupil's language outlasts the class link", async ({ player, page, stranger }) => {
  await page.context().grantPermissions(["clipboard-write"]);
  await player.visit("#/print/oware?sheet=link");
  await player.press("Copy link");
  await expect(page.getByRole("status")).toContainText("copied");
  await page.getByRole("group", { name: "The link opens" }).getByLabel("Puzzles").check();
  await expect(page.getByRole("status")).toBeEmpty();
  await page.reload();
  const link = page.getByRole("textbox", { name: "Link" });
  await expect(link).toHaveValue(/#\/puzzles\/oware\?lang=en$/);

  await stranger.page.goto(await link.inputValue());
  await stranger.page.getByRole("combobox", { name: "Language" }).selectOption("it");
  await expect(stranger.page.getByRole("heading", { level: 1 })).toHaveText("Problemi");
  const nextDay = await stranger.page.context().newPage();
  await nextDay.goto(await link.inputValue());
  await expect(nextDay.locator(".tiles").first()).toBeVisible();
  await expect(nextDay.getByRole("heading", { level: 1 })).toHaveText("Problemi");
});
