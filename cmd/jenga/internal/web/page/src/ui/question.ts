import { element, setText } from "./dom";
import { count } from "./words";

/** Asks before points are thrown away. With a way to keep them, it offers that too. */
export async function mayDiscard(points: number, keep?: () => void): Promise<boolean> {
  if (points === 0) return true;
  const dialog = element<HTMLDialogElement>("question");
  setText("question-title", `Throw away ${count(points, "point")}?`);
  setText("question-keep", keep ? `Stop and keep ${points}` : "");
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  if (dialog.returnValue === "keep") keep?.();
  return dialog.returnValue === "discard";
}
