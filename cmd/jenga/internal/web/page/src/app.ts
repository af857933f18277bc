import { api, type Order, type Ticket } from "./api";
import { Stage } from "./scene/stage";
import { Tower } from "./scene/tower";
import { Session } from "./session";
import { keepToken, settings, tokenFor } from "./storage";
import { attempt, element, onClick, reasonOf, showNotice } from "./ui/dom";
import { Menu } from "./ui/menu";
import { bindSettings } from "./ui/settings";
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
  private readonly training = new Training((player) => this.start({ mode: "watch", player }));
  private readonly menu = new Menu({
    start: (order) => this.start(order),
    replay: async (record) => this.enter(await api.replay(record)),
  });
  private starting = false;

  constructor() {
    bindSettings(() => {
      this.menu.showBestScores();
      this.session?.hud.refresh();
    });
    for (const id of ["to-menu", "notice-back", "cancel-invite"]) onClick(id, () => this.toMenu());
    for (const id of ["quit", "pause-quit"]) onClick(id, () => this.quit());
    addEventListener("hashchange", () => attempt(() => this.route()));
    wide.addEventListener("change", () => element("menu").hidden || this.showBackdrop());
    attempt(() => this.route());
  }

  private async route(): Promise<void> {
    void this.session?.close();
    const room = /^#room=(\w+)$/.exec(location.hash)?.[1];
    if (location.hash === "#training") return this.training.show();
    element("notice-training").hidden = this.session !== undefined;
    if (!this.session) return showNotice("No 3-D here", NO_WEBGL, false);
    if (room) return this.join(this.session, room);
    this.showBackdrop();
    return this.menu.show();
  }

  private showBackdrop(): void {
    this.session?.tower.pose(wide.matches ? 0.22 : 0.3);
  }

  private async join(session: Session, room: string): Promise<void> {
    try {
      const token = tokenFor(room) ?? (await api.sit(room, settings.name)).token;
      keepToken(room, token);
      if (location.hash === `#room=${room}`) session.join({ room, token });
    } catch (error) {
      showNotice("Cannot join", reasonOf(error), true);
    }
  }

  private async start(order: Order): Promise<void> {
    if (!this.session) throw new Error(NO_WEBGL);
    if (this.starting) return;
    this.starting = true;
    const names = [settings.name, order.mode === "local" ? settings.secondName : ""];
    this.enter(await api.open(order, settings.layers, names).finally(() => (this.starting = false)));
  }

  private enter({ room, token }: Ticket): void {
    keepToken(room, token);
    location.hash = `room=${room}`;
  }

  private async toMenu(): Promise<void> {
    void this.session?.leave();
    history.replaceState(null, "", location.pathname);
    await this.route();
  }

  private async quit(): Promise<void> {
    await this.session?.leave();
    history.replaceState(null, "", location.pathname);
    const { stopped } = await api.quit().catch(() => ({ stopped: true }));
    const server = stopped ? "The server has stopped." : "The server goes on, as others may be using it.";
    showNotice("Thanks for playing", `${server} You can close this tab.`, !stopped);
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
