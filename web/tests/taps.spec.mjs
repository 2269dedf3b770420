import { expect, test } from "./support/test.mjs";

const game = (round) => `[Id "g${round}"]\n[Title "Game ${round}"]\n[Updated "${1000 - round}"]\n\n1. A a\n`;

for (const hasTouch of [true, false]) {
  test.describe(hasTouch ? "by touch" : "by mouse", () => {
    test.use({ hasTouch, viewport: { width: 390, height: 844 }, contextOptions: { reducedMotion: "reduce" } });

    test("a double tap deletes one game, which can be restored after a reload", async ({ page, player }) => {
      await player.visit("#/games");
      await player.pick([1, 2, 3].map(game).join("\n"));
      await player.press("Close");
      await player.doubleTap(player.button("Delete").first(), () => expect(player.rows).toHaveCount(2));
      await page.reload();
      await expect(player.rows.locator("b")).toHaveText(["Game 2", "Game 3"]);
      await player.press("Recently deleted");
      await player.press("Restore");
      await expect(page.locator(".games > ul b")).toHaveText(["Game 1", "Game 2", "Game 3"]);
    });

    test("a double tap that starts a game sows nothing", async ({ page, player }) => {
      // The board is moved to wherever the button was.
      const coverPage = async () => {
        await expect(player.board).toBeVisible();
        await player.cell("C").locator(".reach").evaluate((reach) => reach.setAttribute("r", "5000"));
        await page.addStyleTag({ content: "main * { pointer-events: none } [data-cell=C] .reach { pointer-events: all }" });
      };
      await player.visit("#/new/oware");
      await player.doubleTap(player.button("Start"), coverPage);
      expect(player.moves).toEqual([]);
      await page.mouse.click(195, 800);
      await expect.poll(() => player.moves[0]).toBe("C");
    });

    test("in a lesson a double tap neither presses Hint, nor skips two steps, nor clears an explanation", async ({ page, player }) => {
      await player.visit("#/learn/oware");
      await player.doubleTap(player.cell("A").locator(".rim"), () => expect(player.status).toHaveAttribute("data-phase", "missed"));
      await expect(player.status).toHaveAttribute("data-phase", "missed");
      await player.press("Try again");
      await player.click("F");
      await player.doubleTap(player.button("Next"), () => expect(player.button("Hint")).toBeVisible());
      await expect(page.locator(".spotlit")).toHaveCount(0);
      await player.doubleTap(player.button("Skip"), () => expect(page).toHaveURL(/run$/));
      await expect(page).toHaveURL(/run$/);
    });

    test("a double tap spends one hint, even a slow one", async ({ page, player }) => {
      await player.visit("#/puzzles/ringo");
      await page.locator("a.tile").first().click();
      await player.doubleTap(player.button("Hint"), undefined, 0.7);
      await expect(player.status).toContainText("Look at the marked piece");
    });

    test("two quick taps on Undo take back two moves", async ({ player }) => {
      await player.open("rules=oware&moves=A,a,B");
      await player.doubleTap(player.button("Undo"));
      await player.expectMoves("A");
    });
  });
}

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a finger on a piece never snaps to another cell, and one on a leap's victim captures", async ({ page, player }) => {
    const tap = async (cell, down = 0) => {
      const { x, y, width } = await player.board.boundingBox();
      const radius = cell === "o" ? 0 : (50 + 64 * cell[1]) / 1000;
      const angle = (("abcdefg".indexOf(cell[0]) + 1) * Math.PI) / 4;
      await page.touchscreen.tap(x + width * (0.5 + radius * Math.sin(angle)), y + width * (0.5 - radius * Math.cos(angle)) + down);
    };
    await player.open("rules=ringo&position=....AA../......../......../...A..../......../...D....-0-D");
    await tap("d1");
    await tap("d3", -5);
    await expect(player.status).toContainText(/one step at a time|long leap/);
    expect(player.moves).toEqual([]);

    await player.visit("#/learn/ringo/leap-over");
    await player.expectMarked("data-movable", ["b1"]);
    await tap("b1");
    await tap("o");
    await expect(player.status).toHaveAttribute("data-phase", "done");
  });
});
