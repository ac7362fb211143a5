// Which key presses move to another figure, and which belong to what has the focus.

// A clicker sends PageUp and PageDown.
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
};
const FIELDS =
  "input:not([type=checkbox], [type=file]), select, textarea, .cm-editor";

/** Whether an arrow key would scroll `box`, or a box around it. */
function scrolls(box: Element | null, key: string): boolean {
  if (!box) return false;
  const { overflowX, overflowY } = getComputedStyle(box);
  const can = key === "ArrowLeft" || key === "ArrowRight"
    ? overflowX === "auto" && box.scrollWidth > box.clientWidth
    : overflowY === "auto" && box.scrollHeight > box.clientHeight;
  return can || scrolls(box.parentElement, key);
}

/** -1 for the previous figure, 1 for the next, and 0 for a key that is not ours. */
export function stepFor(event: KeyboardEvent, item: HTMLElement): number {
  const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
  const target = event.target as Element;
  // A field of one line, such as a quiz's answer, has no use for a clicker's keys.
  const spare = key.startsWith("Page") && target.matches("input[type=text]");
  // A lab that takes a key, as the stepper takes the arrows, prevents its default.
  if (event.defaultPrevented || target.closest(FIELDS) && !spare) return 0;
  if (altKey || ctrlKey || metaKey || shiftKey) return 0;
  const scrolling = key.startsWith("Arrow") && item.contains(target) &&
    scrolls(target, key);
  return scrolling ? 0 : STEPS[key] ?? 0;
}
