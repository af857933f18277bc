/** Returns an element of index.html. */
export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as T;
}

/** Makes an element. Strings among its children become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Sets an element's text, and hides it if there is none. An unchanged text is not read out again. */
export function setText(id: string, text: string): void {
  const target = element(id);
  if (target.textContent !== text) target.textContent = text;
  target.hidden = text === "";
}

/** Runs an action on a click, and shows its failure. After a mouse click the keys go back to the game. */
export function onClick(target: string | HTMLElement, action: () => unknown): void {
  const button = typeof target === "string" ? element(target) : target;
  button.addEventListener("click", (event) => {
    if (event.detail > 0) button.blur();
    attempt(action);
  });
}

export function attempt(action: () => unknown): void {
  new Promise((resolve) => resolve(action())).catch((error: unknown) => toast(reasonOf(error)));
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function sentence(text: string): string {
  const trimmed = text.trim();
  return trimmed.charAt(0).toUpperCase() + trimmed.slice(1) + (/[.?!]$/.test(trimmed) ? "" : ".");
}

let toastTimer = 0;

/** Shows a message for long enough to read it, over any dialog. */
export function toast(message: string): void {
  const box = element("toast");
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(box);
  setText("toast", sentence(message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => setText("toast", ""), 2000 + 45 * message.length);
}

export type Screen = "menu" | "hud" | "training" | "notice";

export function showScreen(screen: Screen): void {
  for (const id of ["menu", "hud", "training", "notice"]) element(id).hidden = id !== screen;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Fills the page with a message, and a way back to the menu if there is one. */
export function showNotice(title: string, text: string, hasWayBack: boolean): void {
  showScreen("notice");
  setText("notice-title", title);
  setText("notice-text", sentence(text));
  element("notice-saving").hidden = true;
  element("notice-back").hidden = !hasWayBack;
  element("notice-back").focus();
}
