// The questions that come before a game is given up.
import type { State } from "../protocol";
import { element, setText } from "./dom";
import { count } from "./words";

/** The empty answer is to go back. */
type Answer = "keep" | "discard" | "";

async function ask(words: Record<"title" | "text" | "keep" | "discard", string>): Promise<Answer> {
  const dialog = element<HTMLDialogElement>("question");
  for (const [part, text] of Object.entries(words)) setText(`question-${part}`, text);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  return dialog.returnValue as Answer;
}

/** Offers to keep the points at stake only if the game can be stopped as it stands. */
export function askAboutPoints({ stake, can }: State, offline: boolean): Promise<Answer> {
  const canKeep = can.stop && !offline;
  const remedy = offline ? " and wait for the connection" : ", finish your move and let the tower come to rest";
  return ask({
    title: `Throw away ${count(stake, "point")}?`,
    text: `Points count only once you stop.${canKeep ? "" : ` To keep them, go back${remedy}.`}`,
    keep: canKeep ? `Stop and keep ${stake}` : "",
    discard: "Throw them away",
  });
}

export async function askToLeave({ seats, shared }: State): Promise<boolean> {
  const other = seats.find((_, seat) => seat !== shared?.you)?.name;
  const text = `It ends for ${other} too, and its link stops working.`;
  return (await ask({ title: "End the game for both?", text, keep: "", discard: "End the game" })) === "discard";
}
