import { api, type MatchRequest, type Ticket } from "./api";
import { CurrentGame } from "./current-game";
import { Stage } from "./scene/stage";
import { Tower } from "./scene/tower";
import { Session } from "./session";
import { currentTicket, settings, tokenFor, tokensFor } from "./storage";
import { attempt, element, onClick, reasonOf, showNotice } from "./ui/dom";
import { Menu } from "./ui/menu";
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
  private readonly game = new CurrentGame(this.session);
  private readonly training = new Training((player) => this.start({ mode: "watch", player, layers: 0 }));
  private readonly menu = new Menu({
    start: (match) => this.start(match),
    replay: (record) => this.open(() => api.replay(record)),
  });
  private opening = false;

  constructor() {
    for (const id of ["to-menu", "notice-back", "cancel-invite"]) onClick(id, () => this.leaveFor(""));
    onClick("to-training", () => this.leaveFor("#training"));
    for (const id of ["quit", "pause-quit"]) onClick(id, () => this.quit());
    onClick(
      "restart",
      async () => (await this.game.mayRestart()) && this.session?.pause.resumeWith({ type: "restart" }),
    );
    addEventListener("hashchange", () => attempt(() => this.route()));
    wide.addEventListener("change", () => element("menu").hidden || this.showBackdrop());
    attempt(() => this.route());
  }

  private async route(): Promise<void> {
    this.session?.close();
    const room = /^#room=(\w+)$/.exec(location.hash)?.[1];
    if (location.hash === "#training") return this.training.show();
    element("notice-training").hidden = this.session !== undefined;
    if (!this.session) return showNotice("No 3-D here", NO_WEBGL, false);
    if (room) return this.join(this.session, room);
    this.showBackdrop();
    this.menu.offerReturn(currentTicket()?.room);
    const [state] = await Promise.all([this.game.state(), this.menu.show()]);
    if (!state) this.menu.offerReturn(undefined);
  }

  private showBackdrop(): void {
    this.session?.tower.pose(wide.matches ? 0.22 : 0.3);
  }

  private async join(session: Session, room: string): Promise<void> {
    const stillWanted = (): boolean => location.hash === `#room=${room}`;
    if (room !== currentTicket()?.room && !(await this.game.mayEnd()))
      return stillWanted() ? this.leaveFor("") : undefined;
    try {
      // If this browser has a seat here already, this tab is its second player.
      const held = tokensFor(room);
      const name = held.length > 0 ? settings.secondName : settings.name;
      const ticket = { room, token: tokenFor(room) ?? (await api.sit(room, name, held)).token };
      void this.game.replace(ticket);
      if (stillWanted()) session.join(ticket);
    } catch (error) {
      showNotice("Cannot join", reasonOf(error), true);
    }
  }

  private start(match: MatchRequest): Promise<void> {
    const names = [settings.name, match.mode === "local" ? settings.secondName : ""];
    return this.open(() => api.open({ layers: settings.layers, flick: settings.flickForTwo, ...match }, names));
  }

  private async open(request: () => Promise<Ticket>): Promise<void> {
    if (!this.session) throw new Error(NO_WEBGL);
    if (this.opening) return;
    this.opening = true;
    try {
      if (!(await this.game.mayEnd())) return;
      const ticket = await request();
      void this.game.replace(ticket);
      location.hash = `room=${ticket.room}`;
    } finally {
      this.opening = false;
    }
  }

  private async leaveFor(fragment: string): Promise<void> {
    if (this.session?.ticket) {
      if (!(await this.game.mayEnd())) return;
      void this.game.replace();
    }
    history.replaceState(null, "", location.pathname + fragment);
    await this.route();
  }

  private async quit(): Promise<void> {
    if (!(await this.game.mayEnd())) return;
    await this.game.replace();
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
