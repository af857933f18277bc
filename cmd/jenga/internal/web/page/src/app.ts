import { api, type Order, type Ticket } from "./api";
import { unbanked } from "./protocol";
import { Stage } from "./scene/stage";
import { Tower } from "./scene/tower";
import { Session } from "./session";
import { keepTicket, settings, tokenFor, tokensFor } from "./storage";
import { attempt, element, onClick, reasonOf, showNotice } from "./ui/dom";
import { Menu } from "./ui/menu";
import { mayDiscard } from "./ui/question";
import { Training } from "./ui/training";

const NO_WEBGL =
  "the game needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration in its " +
  "settings, or use a recent Chrome, Firefox or Safari. The training page works without it, and " +
  "“jenga play --human” plays in the terminal";

/** The same width as in menu.css. */
const wide = matchMedia("(min-width: 760px)");

/** Goes between the menu, the training page and a room, by the fragment of the address. */
export class App {
  /** Undefined without WebGL. */
  readonly session = openSession();
  private readonly training = new Training((player) => this.start({ mode: "watch", player, layers: 0 }));
  private readonly menu = new Menu({
    start: (order) => this.start(order),
    replay: (record) => this.open(() => api.replay(record)),
  });
  private opening = false;
  /** The game that the browser's Back has left waiting. A tab has one game, so the next ends it. */
  private waiting: { ticket: Ticket; points: number } | undefined;

  constructor() {
    for (const id of ["to-menu", "notice-back", "cancel-invite"]) onClick(id, () => this.leaveFor(""));
    onClick("to-training", () => this.leaveFor("#training"));
    for (const id of ["quit", "pause-quit"]) onClick(id, () => this.quit());
    addEventListener("hashchange", () => attempt(() => this.route()));
    wide.addEventListener("change", () => element("menu").hidden || this.showBackdrop());
    attempt(() => this.route());
  }

  private async route(): Promise<void> {
    const { ticket, lastState } = this.session ?? {};
    if (ticket) this.waiting = { ticket, points: unbanked(lastState) };
    this.session?.close();
    const room = /^#room=(\w+)$/.exec(location.hash)?.[1];
    if (location.hash === "#training") return this.training.show();
    element("notice-training").hidden = this.session !== undefined;
    if (!this.session) return showNotice("No 3-D here", NO_WEBGL, false);
    if (room) return this.join(this.session, room);
    this.showBackdrop();
    return this.menu.show(this.waiting?.ticket.room);
  }

  private showBackdrop(): void {
    this.session?.tower.pose(wide.matches ? 0.22 : 0.3);
  }

  private async join(session: Session, room: string): Promise<void> {
    try {
      const token = tokenFor(room) ?? (await api.sit(room, settings.name, tokensFor(room))).token;
      keepTicket({ room, token });
      if (this.waiting?.ticket.room === room) this.waiting = undefined;
      if (location.hash === `#room=${room}`) session.join({ room, token });
    } catch (error) {
      showNotice("Cannot join", reasonOf(error), true);
    }
  }

  private start(order: Order): Promise<void> {
    const names = [settings.name, order.mode === "local" ? settings.secondName : ""];
    return this.open(() => api.open({ layers: settings.layers, ...order }, names));
  }

  private async open(ask: () => Promise<Ticket>): Promise<void> {
    if (!this.session) throw new Error(NO_WEBGL);
    if (this.opening || !(await mayDiscard(this.waiting?.points ?? 0))) return;
    this.opening = true;
    const ticket = await ask().finally(() => (this.opening = false));
    void this.endGames();
    keepTicket(ticket);
    location.hash = `room=${ticket.room}`;
  }

  /** Ends this tab's games for good. If the server does not hear, it frees them in time. */
  private async endGames(): Promise<void> {
    const tickets = [this.session?.ticket, this.waiting?.ticket].filter((ticket) => ticket !== undefined);
    this.waiting = undefined;
    this.session?.close();
    await Promise.allSettled(tickets.map((ticket) => api.leave(ticket)));
  }

  private async mayEndGames(): Promise<boolean> {
    return (await mayDiscard(this.waiting?.points ?? 0)) && ((await this.session?.pause.mayDiscard()) ?? true);
  }

  private async leaveFor(fragment: string): Promise<void> {
    if (this.session?.ticket) {
      if (!(await this.mayEndGames())) return;
      void this.endGames();
    }
    history.replaceState(null, "", location.pathname + fragment);
    await this.route();
  }

  private async quit(): Promise<void> {
    if (!(await this.mayEndGames())) return;
    await this.endGames();
    history.replaceState(null, "", location.pathname);
    const answer = await api.quit().catch(() => undefined);
    let server = "The server did not answer, so it may still be running; Ctrl-C in its terminal stops it.";
    if (answer) server = answer.stopped ? "The server has stopped." : "The server goes on, as others may be using it.";
    showNotice("Thanks for playing", `${server} You can close this tab.`, !answer?.stopped);
  }
}

function openSession(): Session | undefined {
  let stage: Stage;
  try {
    stage = new Stage(element<HTMLCanvasElement>("table"));
  } catch {
    return undefined;
  }
  return new Session(new Tower(stage));
}
