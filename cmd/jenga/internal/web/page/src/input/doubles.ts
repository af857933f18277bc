// The second half of a double click, or of a held or doubled key, must not work what the first half uncovered.

const DOUBLE_MS = 500;
const DOUBLE_PIXELS = 24;
const DECISIVE_KEYS = ["Enter", "Escape"];

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? (target.closest("button, a, label, select") ?? target) : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubles(): void {
  ignoreDoublePresses();
  ignoreDoubleKeys();
}

function ignoreDoublePresses(): void {
  let first: { control: Element | null; x: number; y: number; ms: number } | undefined;
  let stray = false;
  const down = (event: PointerEvent): void => {
    const { clientX: x, clientY: y, timeStamp: ms } = event;
    const control = controlOf(event);
    const near = first && Math.hypot(x - first.x, y - first.y) < DOUBLE_PIXELS;
    stray = !!first && !!near && ms - first.ms < DOUBLE_MS && control !== first.control;
    if (stray) swallow(event);
    else first = { control, x, y, ms };
  };
  addEventListener("pointerdown", down, { capture: true });
  // A click that a key made has no detail.
  addEventListener("click", (event) => stray && event.detail > 0 && swallow(event), { capture: true });
}

function ignoreDoubleKeys(): void {
  let first: { key: string; control: Element | null; ms: number } | undefined;
  const down = (event: KeyboardEvent): void => {
    const { key, repeat, timeStamp: ms } = event;
    const control = controlOf(event);
    const sameButton = control === first?.control && control instanceof HTMLButtonElement;
    const doubled = key === "Enter" && first?.key === key && ms - first.ms < DOUBLE_MS && !sameButton;
    if (doubled || (repeat && DECISIVE_KEYS.includes(key))) swallow(event);
    else first = { key, control, ms };
  };
  addEventListener("keydown", down, { capture: true });
}
