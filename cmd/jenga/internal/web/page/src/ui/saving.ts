import { api, type Ticket } from "../api";
import type { State } from "../protocol";
import { element, make, onClick, setText } from "./dom";
import { count } from "./words";

type Game = keyof State["recorded"];
const GAMES = ["current", "earlier"] as const;

/** The buttons that save records. They go with the player from the pause menu to the notice of a closed game. */
export class Saving {
  private fetch: ((game: Game) => Promise<Blob> | Blob | undefined) | undefined;

  constructor() {
    for (const game of GAMES) onClick(`save-${game}`, () => this.save(game));
  }

  /** Offers the records of a room that is open. */
  offerLive(room: string, state: State): void {
    this.fetch = (game) => api.record(room, game);
    this.show("pause-saving", state);
  }

  /** Copies a closed room's records while the server still has them, and returns a function that offers the copies. */
  async rescue(ticket: Ticket): Promise<() => void> {
    const state = await api.state(ticket);
    const copies = new Map<Game, Blob>();
    for (const game of GAMES) if (state.recorded[game] > 0) copies.set(game, await api.record(ticket.room, game));
    return () => {
      this.fetch = (game) => copies.get(game);
      this.show("notice-saving", state);
    };
  }

  withdraw(): void {
    element("pause-saving").hidden = true;
  }

  private show(place: "pause-saving" | "notice-saving", { recorded, ending }: State): void {
    setText("save-current", recorded.current > 0 ? `Save this game${ending ? "" : " so far"}` : "");
    setText("save-earlier", recorded.earlier > 0 ? `Save earlier game (${count(recorded.earlier, "move")})` : "");
    const holder = element(place);
    if (holder.childElementCount === 0) holder.append(...GAMES.map((game) => element(`save-${game}`)));
    holder.hidden = false;
  }

  private async save(game: Game): Promise<void> {
    const record = await this.fetch?.(game);
    if (!record) return;
    const href = URL.createObjectURL(record);
    make("a", { href, download: "jenga-game.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
