// Makes one touch act once, on the control that it was aimed at. Every button on every screen is behind this guard.
//
// By the time of a second tap the first may have been answered, and the screen drawn again: Undo then names an earlier
// deed, and Log off stands where a die's face stood. So it is the taps that are compared, and not the requests.

const DOUBLE_MS = 400;
const AFTER_A_CHANGE_MS = 700;
const MOUSE_PX = 4;
const FINGER_PX = 24;
const BUTTONS = "button, [role=button]";

/** The last tap, unless something has been typed since. @type {{event: MouseEvent, control: Element | null, deafMs: number} | undefined} */
let last;
/** Where the finger or the mouse went down. @type {{finger: boolean, button: Element | null} | undefined} */
let down;

/** Says that the last tap has changed something in the game, so that a second one is dropped for longer. */
export function spendTap() {
  if (last) last.deafMs = AFTER_A_CHANGE_MS;
}

/** @param {EventTarget | null} target @param {string} selector */
const around = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @param {MouseEvent} event @param {Element | null} control */
function isSecond(event, control) {
  if (!last || event.timeStamp - last.event.timeStamp >= last.deafMs) return false;
  if (control && control === last.control) return true;
  const placed = last.event.detail > 0 && event.detail > 0; // a click that a key makes has no place
  return placed && Math.hypot(event.x - last.event.x, event.y - last.event.y) <= (down?.finger ? FINGER_PX : MOUSE_PX);
}

/** Whether another button has taken the place of the pressed one before the finger was lifted. @param {MouseEvent} event @param {Element | null} button */
const hasSlipped = (event, button) => event.detail > 0 && button && down?.button && down.button !== button;

addEventListener("pointerdown", (event) => (down = { finger: event.pointerType === "touch", button: around(event.target, BUTTONS) }), { capture: true });

addEventListener("click", (event) => {
  const [button, control] = [around(event.target, BUTTONS), around(event.target, `${BUTTONS}, input`)];
  if (isSecond(event, control) || hasSlipped(event, button)) {
    event.preventDefault();
    event.stopPropagation();
  } else last = { event, control, deafMs: button && !button.hasAttribute("data-repeats") ? DOUBLE_MS : 0 };
  down = undefined;
}, { capture: true });

addEventListener("beforeinput", () => (last = undefined));
addEventListener("keydown", ({ key }) => ["Enter", " "].includes(key) || (last = undefined), { capture: true });
