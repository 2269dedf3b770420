import { readFileSync } from "node:fs";
import { listen } from "./support/site.mjs";
import { expect, show, test } from "./support/test.mjs";

const PUZZLE = readFileSync(new URL("../puzzles/oware.txt", import.meta.url), "utf8").split(" ");
const field = (player, name) => player.page.getByRole("textbox", { name, exact: true });

async function openAnalysis(player, movetext) {
  await player.visit("#/games");
  await player.pick(`[Variant "Oware Abapa"]\n[Mode "analysis"]\n\n${movetext}\n`);
  await expect(player.page.locator("main.analysis")).toBeVisible();
}

test("a shared analysis arrives with its variations and comments, and keeps them over a reload", async ({ player, stranger }) => {
  await openAnalysis(player, "1. F f (1... a 2. B {<b>sharp</b> & sound}) 2. C *");
  await player.share("Link");
  await stranger.page.goto(await field(player, "Link").inputValue());
  await expect(stranger.page).toHaveURL(/via=bar/);
  await stranger.page.reload();
  await stranger.share("Record");
  await expect(field(stranger, "Record")).toHaveValue(/1\. F f \(1\.\.\. a 2\. B \{<b>sharp<\/b> & sound\}\) 2\. C/);
  expect(await stranger.stored()).toEqual({});
});

test("an analysis that is too long for a link is offered as a file", async ({ page, player }) => {
  await openAnalysis(player, `1. F {${"long ".repeat(2000)}} *`);
  await player.share("Link");
  await expect(page.getByRole("dialog")).toContainText("more than 8000 characters");
  expect(await player.download(player.button("Download record"))).toContain("long long");
});

test("a puzzle is shared from its start, without the answer", async ({ player }) => {
  await player.visit(`#/puzzles/oware/${PUZZLE[0]}`);
  await player.press("Solution");
  await expect(player.board).not.toHaveAttribute("data-position", PUZZLE[2]);
  await player.share("Link");
  await expect(field(player, "Link")).toHaveValue(player.page.url());
});

/** The colours of a picture file at some points, each given as shares of its width and height. */
function colours(page, bytes, type, points) {
  return page.evaluate(async ([source, points]) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return points.map(([x, y]) => [...canvas.getImageData(x * image.width, y * image.height, 1, 1).data]);
  }, [`data:${type};base64,${bytes.toString("base64")}`, points]);
}

test("the PNG and the SVG show the position with no help from the page", async ({ page, player }) => {
  await player.open("rules=ringo&moves=a6-a5");
  const board = await player.board.boundingBox();
  const points = [];
  for (const piece of [".attacker .body", ".defender .body"]) {
    const besideEmblem = (body) => new DOMPoint(0, -26).matrixTransform(body.getScreenCTM()).toJSON();
    const { x, y } = await player.board.locator(piece).last().evaluate(besideEmblem);
    points.push([(x - board.x) / board.width, (y - board.y) / board.height]);
  }
  await player.share("Picture");
  for (const [name, type] of [["PNG", "image/png"], ["SVG", "image/svg+xml"]]) {
    const [file] = await Promise.all([page.waitForEvent("download"), player.press(name)]);
    expect(file.suggestedFilename()).toBe(`ringo-1.${name.toLowerCase()}`);
    const [dark, light, corner] = await colours(page, readFileSync(await file.path()), type, [...points, [0.01, 0.01]]);
    expect([dark[0] < 100, dark[3], light[0] > 225, light[2] > 200, corner[3]], name).toEqual([true, 255, true, true, 0]);
  }
});

test.describe("inside a page of another origin", () => {
  test.use({ serviceWorkers: "allow" });

  let blog;
  test.afterEach(() => blog?.close());

  /** Opens a blog that holds the snippet which `author` has on their screen. */
  async function embed(page, author) {
    const snippet = await field(author, "Embed").inputValue();
    blog = await listen((_, response) => response.setHeader("Content-Type", "text/html").end(`<div style="width:300px">${snippet}</div>`));
    const [frame, requests] = [page.frameLocator("iframe"), []];
    page.on("request", (request) => requests.push(request.url()));
    await page.clock.install();
    await page.goto(blog.origin);
    async function expectNothingKept() {
      await page.clock.runFor(10_000);
      const left = await frame.locator("html").evaluate(async (root) => ({
        overflow: root.scrollWidth - innerWidth + root.scrollHeight - innerHeight,
        settings: localStorage.length + sessionStorage.length,
        kept: [...(await indexedDB.databases()), ...(await caches.keys()), ...(await navigator.serviceWorker.getRegistrations())],
      }));
      expect(left).toEqual({ overflow: 0, settings: 0, kept: [] });
      expect(requests.filter((url) => /engine|offline/.test(url))).toEqual([]);
    }
    return { frame, expectNothingKept };
  }

  test("the snippet shows the board in 300 px, steps, keeps nothing and links to the full page", async ({ page, player, stranger }) => {
    await stranger.open("rules=sowing&moves=4,A,1");
    await stranger.press("Previous move");
    await stranger.share("Embed");
    const { frame, expectNothingKept } = await embed(page, stranger);
    const expectAfter = (...moves) => expect(frame.locator("[data-position]")).toHaveAttribute("data-position", show("sowing", moves).position);
    await expectAfter("4", "A");
    await frame.getByRole("button", { name: "Next move" }).click();
    await expectAfter("4", "A", "1");
    await page.keyboard.press("Home");
    await expectAfter();
    await expectNothingKept();

    const [full] = await Promise.all([page.waitForEvent("popup"), frame.getByRole("link").click()]);
    await expect(full.locator("main.analysis")).toBeVisible();
    expect(full.url()).toContain("moves=4,A,1");
    expect(player.errors).toEqual([]);
  });

  test("a puzzle is solved in 300 px after a wrong try, and keeps nothing", async ({ page, player, stranger }) => {
    await stranger.visit(`#/puzzles/oware/${PUZZLE[0]}`);
    await stranger.share("Embed");
    const { frame, expectNothingKept } = await embed(page, stranger);
    await frame.locator('[data-cell="A"]').click();
    await expect(frame.locator(".status")).toContainText("That is not the move");
    await frame.getByRole("button", { name: "Retry" }).click();
    await frame.locator('[data-cell="F"]').click();
    await expect(frame.locator(".status")).toContainText("Solved!");
    await expectNothingKept();
    await expect(frame.getByRole("link", { name: "Siege & Sow" })).toHaveAttribute("href", stranger.page.url());
    expect(player.errors).toEqual([]);
  });
});

test("an embed keeps an early result", async ({ page, player }) => {
  await player.open("rules=ringo&moves=a6-a5&end=second-resigned");
  await player.share("Embed");
  const [, source] = (await field(player, "Embed").inputValue()).match(/src="(.*?)"/);
  await page.goto(source.replaceAll("&amp;", "&"));
  await expect(page.getByRole("heading")).toHaveText("Attacker wins");
  await expect(page.locator("main")).toContainText("Defender resigned.");
});

test("an embedded link with a wrong move names it", async ({ page, player }) => {
  await player.visit("#/embed?rules=oware&moves=F,F");
  await expect(page.getByRole("alert")).toContainText("Move 2");
  await expect(page.getByRole("button")).toHaveCount(0);
});
