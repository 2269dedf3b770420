// A double tap counts as one tap, so that its second half cannot act on whatever the first brought up.
// The build puts this script into index.html.

/** A mouse's clicks are counted by the system. Not every browser counts a finger's, so these do. */
const [DOUBLE_TAP_MS, FINGER_PIXELS] = [420, 32];

/** Where each of several quick taps is meant: steps, the editor's seeds, and a move that waits to be confirmed. */
const REPEATABLE = "[data-repeatable], .editor [data-cell], main:has(.confirm) [data-cell]";

/** A hint cannot be taken back and takes a moment to read, so on its button even a slow second tap is dropped. */
const [HINT, HINT_MS] = ["[data-hint]", 1000];

/** @typedef {{ x: number, y: number, time: number, isFinger: boolean, control: Element | null }} Tap */

/** @type {Tap | undefined} The press that is under way. */
let pressed;
/** @type {Tap | undefined} The last press that went through. */
let first;
/** @type {Tap | undefined} The last press that gave a hint. */
let hinted;
let isDropped = false;

/** @param {{ x: number, y: number }} point */
function controlAt({ x, y }) {
  const element = document.elementFromPoint(x, y);
  return element?.closest("button, a, label, [data-cell], [data-move]") ?? element;
}

/** Whether the second half of a double tap is a tap in its own right. */
function isMeant() {
  if (!first || !pressed) return true;
  if (pressed.control === first.control) return Boolean(pressed.control?.matches(REPEATABLE));
  // A neighbour that was there all along may be tapped at once, as in quick play.
  return controlAt(first) === first.control;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPress(event) {
  const { x, y, timeStamp: time } = event;
  pressed = { x, y, time, isFinger: event.pointerType !== "mouse", control: controlAt(event) };
  const isSecond = first?.isFinger && time - first.time < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < FINGER_PIXELS;
  isDropped = pressed.isFinger && Boolean(isSecond) && !isMeant();
  if (isDropped) drop(event);
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A key or a screen reader clicks with no press, and a label passes its click on to its input.
  if (!pressed || event.detail === 0) return;
  isDropped ||= event.detail % 2 === 0 && !isMeant();
  isDropped ||= pressed.control === hinted?.control && pressed.time - hinted.time < HINT_MS;
  if (isDropped) drop(event);
  else if (pressed.control?.matches(HINT)) hinted = pressed;
  [first, pressed] = [isDropped ? undefined : pressed, undefined];
}

addEventListener("pointerdown", onPress, true);
addEventListener("click", onClick, true);

export {};
