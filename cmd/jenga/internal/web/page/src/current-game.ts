import { api, type Ticket } from "./api";
import type { State } from "./protocol";
import type { Session } from "./session";
import { currentTicket, offerScore, setCurrentTicket } from "./storage";
import { askAboutPoints, askToLeave } from "./ui/question";

/** A tab's one game. It outlasts the browser's Back and a reload, and nothing of worth in it is lost unasked. */
export class CurrentGame {
  constructor(private readonly session: Session | undefined) {}

  /** Returns its state, or undefined if there is no game that could go on. */
  async state(): Promise<State | undefined> {
    if (this.session?.ticket && this.session.lastState) return this.session.lastState;
    const ticket = currentTicket();
    const state = ticket && (await api.state(ticket).catch(() => undefined));
    return state?.closed ? undefined : state;
  }

  /** Asks first if ending the game would cost points, or end it for another player. */
  async mayEnd(): Promise<boolean> {
    const state = await this.state();
    return state?.shared && !state.shared.waiting ? askToLeave(state) : this.mayDiscardPoints(state);
  }

  async mayRestart(): Promise<boolean> {
    return this.mayDiscardPoints(await this.state());
  }

  /** Asks about any points at stake, and stops the game if they are to be kept. */
  private async mayDiscardPoints(state: State | undefined): Promise<boolean> {
    const ticket = currentTicket();
    if (!ticket || !state || state.stake === 0 || state.playback || state.ending) return true;
    const answer = await askAboutPoints(state, this.session?.offline ?? false);
    if (answer === "keep") offerScore(await api.stop(ticket));
    return answer !== "";
  }

  /** Ends the game for good, and takes up the next if there is one. A server that does not hear frees it in time. */
  async replace(next?: Ticket): Promise<void> {
    const ticket = currentTicket();
    this.session?.close();
    setCurrentTicket(next);
    if (ticket && ticket.room !== next?.room) await api.leave(ticket).catch(() => {});
  }
}
