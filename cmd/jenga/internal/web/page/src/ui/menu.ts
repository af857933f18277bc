import { ALONE, api, type Catalog, type MatchRequest } from "../api";
import { bestScore, onStorageChange, settings } from "../storage";
import { attempt, element, make, onClick, setText, showScreen } from "./dom";

const BASELINE = "loosest";

export interface MenuActions {
  start(match: MatchRequest): Promise<void>;
  replay(record: File): Promise<void>;
}

export class Menu {
  private catalog: Catalog | undefined;

  constructor(private readonly actions: MenuActions) {
    for (const mode of [...ALONE, "local", "link"] as const) onClick(`play-${mode}`, () => actions.start({ mode }));
    onClick("watch", () => {
      const player = element<HTMLSelectElement>("watched").value;
      return actions.start({ mode: "watch", player, layers: player === BASELINE ? settings.layers : 0 });
    });
    onStorageChange(() => this.showBestScores());
    const file = element<HTMLInputElement>("record-file");
    onClick("replay", () => file.click());
    file.onchange = () => {
      const [record] = file.files ?? [];
      file.value = ""; // so that the same file can be chosen again
      if (record) attempt(() => actions.replay(record));
    };
  }

  /** Offers a way back to a room that waits, if there is one. */
  offerReturn(room: string | undefined): void {
    Object.assign(element("go-on"), { hidden: !room, href: `#room=${room}` });
  }

  async show(): Promise<void> {
    showScreen("menu");
    const catalog = (this.catalog = await api.catalog());
    this.showBestScores();
    const levels = catalog.levels.map(({ name, about }) => {
      const button = make("button", { className: "chip", title: about }, name);
      onClick(button, () => this.actions.start({ mode: "agent", player: name }));
      return button;
    });
    element("levels").replaceChildren(...levels);

    const watched = element<HTMLSelectElement>("watched");
    const chosen = watched.value || "zero";
    const options = catalog.models.map(({ id, rules }) => [id, id === rules ? id : `${id} (${rules})`] as const);
    watched.replaceChildren(
      ...[...options, [BASELINE, `${BASELINE} (baseline)`] as const].map(([value, label]) =>
        make("option", { value, selected: value === chosen }, label),
      ),
    );
  }

  private showBestScores(): void {
    for (const mode of ALONE) {
      const best = bestScore({ mode, layers: settings.layers || (this.catalog?.layers ?? 0) });
      setText(`best-${mode}`, best > 0 ? `Best ${best}` : "");
    }
  }
}
