// When the element with the focus is removed or disabled, gives the focus to whatever takes its
// place, so that a keyboard or a screen reader is not sent back to the top of the document.
// The build puts this script into index.html.

const FOCUSABLE = "a[href], button:enabled:not([tabindex='-1']), input:enabled:not([hidden]), [tabindex='0']";

/** @type {{ parent: Element, index: number }[]} The way up from the focused element. */
let trail = [];
/** @type {Element | undefined} */
let focused;

/** The first control at or after the lost element's place, or else the screen's heading. */
function successor() {
  for (const { parent, index } of trail) {
    if (!parent.isConnected || !parent.closest("main")) continue;
    const children = [...parent.children];
    for (const child of [...children.slice(index), ...children.slice(0, index).reverse()]) {
      const controls = [child, ...child.querySelectorAll(FOCUSABLE)];
      const control = controls.find((each) => each.matches(FOCUSABLE) && each.getClientRects().length > 0);
      if (control && !control.closest(".typing")) return control;
    }
  }
  const heading = document.querySelector("main h1");
  heading?.setAttribute("tabindex", "-1");
  return heading;
}

addEventListener("focusin", ({ target }) => {
  if (!(target instanceof Element)) return;
  focused = target;
  trail = [];
  for (let child = target; child.parentElement; child = child.parentElement) {
    trail.push({ parent: child.parentElement, index: [...child.parentElement.children].indexOf(child) });
  }
});

new MutationObserver(() => {
  const isLost = focused && (!focused.isConnected || focused.matches(":disabled"));
  if (isLost && [focused, document.body].some((element) => element === document.activeElement)) {
    /** @type {HTMLElement | null} */ (successor())?.focus({ preventScroll: true });
  }
}).observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });

export {};
