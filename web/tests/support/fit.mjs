/** Runs in the page: the texts that are cut off, stick out of their button or the screen, or lie on other text or the round board. */
export function misfits() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  // These hide or scroll away what does not fit, on purpose.
  const EXEMPT = "svg, style, script, option, .unseen, .typing, .list, .line, .paper, #notice";
  const texts = [];
  for (const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const [node, holder] = [walker.currentNode, walker.currentNode.parentElement];
    if (!node.data.trim() || holder.closest(EXEMPT) || !holder.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(node);
    // A line's box is taller than its letters.
    const letters = (box) => new DOMRect(box.x + 1, box.y + box.height / 4, box.width - 2, box.height / 2);
    texts.push(...[...range.getClientRects()].map((box) => ({ text: node.data.slice(0, 40), holder, box: letters(box) })));
  }
  const isWithin = (inner, outer, [start, end]) => inner[start] >= outer[start] && inner[end] <= outer[end];
  const [ACROSS, DOWN] = [["left", "right"], ["top", "bottom"]];
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const faults = [];
  const shown = texts.filter(({ text, holder, box }) => {
    if (box.left < 0 || box.right > innerWidth) faults.push(`off the screen: ${text}`);
    for (let around = holder; around !== scope.parentElement && around !== document.body; around = around.parentElement) {
      const [style, frame] = [getComputedStyle(around), around.getBoundingClientRect()];
      for (const [axis, overflow] of [[ACROSS, style.overflowX], [DOWN, style.overflowY]]) {
        if (isWithin(box, frame, axis)) continue;
        if (overflow === "auto" && axis === DOWN) return false;
        if (overflow !== "visible" || around.matches("button, .button, .choices span")) faults.push(`cut: ${text}`);
      }
    }
    return !holder.closest(".setup footer, .toast");
  });
  shown.forEach((one, index) => {
    const other = shown.slice(index + 1).find(({ box }) => overlap(one.box, box));
    if (other) faults.push(`overlapping: ${one.text} and ${other.text}`);
    const cover = [...scope.querySelectorAll(".pair")].find((pair) => !pair.contains(one.holder));
    if (cover && one.holder.closest(".clock") && overlap(one.box, cover.getBoundingClientRect())) faults.push(`covered: ${one.text}`);
    const disc = scope.querySelector(".stage .ringo")?.getBoundingClientRect();
    const gap = (centre, [start, end]) => Math.max(one.box[start] - centre, centre - one.box[end], 0);
    if (disc && Math.hypot(gap(disc.x + disc.width / 2, ACROSS), gap(disc.y + disc.height / 2, DOWN)) < disc.width / 2) faults.push(`on the board: ${one.text}`);
  });
  for (const label of scope.querySelectorAll("svg .choice text")) {
    const [box, plate] = [label, label.previousElementSibling].map((part) => part.getBoundingClientRect());
    if (!isWithin(box, plate, ACROSS) || box.left < 0 || box.right > innerWidth) faults.push(`cut: ${label.textContent}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return [...new Set(faults)];
}

/** Runs in the page: the controls that a finger cannot be sure to hit, and the disabled ones that give no reason. */
export function poorTargets() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const faults = [];
  for (const control of scope.querySelectorAll("a[href], button, input, select, summary, textarea")) {
    // A label takes the taps of its field. A link within a sentence is as high as its line.
    const target = control.closest("label") ?? control;
    const isInSentence = getComputedStyle(control).display === "inline" && control.closest("p");
    if (isInSentence || control.closest(".typing") || !target.checkVisibility({ visibilityProperty: true })) continue;
    const { width, height } = target.getBoundingClientRect();
    const name = control.ariaLabel ?? target.textContent.slice(0, 30);
    if (Math.round(Math.min(width, height)) < 44) faults.push(`${Math.round(width)}×${Math.round(height)}: ${name}`);
    // A game's list of moves keeps its greyed steps, whose reason is the list itself.
    const reason = document.getElementById(control.getAttribute("aria-describedby"))?.textContent;
    if (control.matches(":disabled") && !reason && !control.closest(".moves")) faults.push(`disabled: ${name}`);
  }
  return faults;
}
