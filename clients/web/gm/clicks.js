// Makes a double click act once.
//
// By the time of the second click the first may have been answered, and the screen drawn again: Undo then names an
// earlier deed, and Resume stands where Pause stood. So it is the clicks that are compared, and not the requests.

const DOUBLE_MS = 700;
const MOUSE_PX = 4;
const FINGER_PX = 24;

/** The last click, unless something has been typed since. @type {{event: MouseEvent, control: Element | null, spent: boolean} | undefined} */
let last;

/** Says that the last click has changed something, so that a second one on its heels is to be dropped. */
export function spendClick() {
  if (last) last.spent = true;
}

/** A click that a key makes has no place. @param {MouseEvent} first @param {MouseEvent} second */
function atOnePlace(first, second) {
  const reach = "pointerType" in second && second.pointerType === "touch" ? FINGER_PX : MOUSE_PX;
  return first.detail > 0 && second.detail > 0 && Math.hypot(second.x - first.x, second.y - first.y) <= reach;
}

addEventListener("click", (event) => {
  const control = /** @type {Element} */ (event.target).closest("button, input");
  const soon = last?.spent && event.timeStamp - last.event.timeStamp < DOUBLE_MS;
  if (last && soon && ((control && control === last.control) || atOnePlace(last.event, event))) {
    event.preventDefault();
    event.stopPropagation();
  } else last = { event, control, spent: false };
}, { capture: true });

addEventListener("beforeinput", () => (last = undefined));
