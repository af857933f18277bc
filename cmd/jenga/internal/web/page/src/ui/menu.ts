import { api, type Catalog, type Order } from "../api";
import { bestScore, settings } from "../storage";
import { attempt, element, make, onClick, setText, showScreen } from "./dom";

export interface MenuActions {
  start(order: Order): Promise<void>;
  replay(record: File): Promise<void>;
}

export class Menu {
  private catalog: Catalog | undefined;

  constructor(private readonly actions: MenuActions) {
    for (const mode of ["zero", "solo", "local", "link"] as const)
      onClick(`play-${mode}`, () => actions.start({ mode }));
    onClick("watch", () => actions.start({ mode: "watch", player: element<HTMLSelectElement>("watched").value }));
    const file = element<HTMLInputElement>("record-file");
    onClick("replay", () => file.click());
    file.onchange = () => {
      const [record] = file.files ?? [];
      file.value = ""; // so that the same file can be chosen again
      if (record) attempt(() => actions.replay(record));
    };
  }

  async show(): Promise<void> {
    showScreen("menu");
    const catalog = (this.catalog = await api.catalog());
    this.showBestScores();
    const strengths = catalog.strengths.map(({ name, about, player }) => {
      const title = player ? about : "Needs a model: jenga train --rules classic";
      const button = make("button", { className: "chip", title, disabled: !player }, name);
      onClick(button, () => this.actions.start({ mode: "agent", player }));
      return button;
    });
    element("strengths").replaceChildren(...strengths);

    const watched = element<HTMLSelectElement>("watched");
    const chosen = watched.value || "zero";
    const options = catalog.models.map(({ id, rules }) => [id, id === rules ? id : `${id} (${rules})`] as const);
    watched.replaceChildren(
      ...[...options, ["loosest", "loosest (baseline)"] as const].map(([value, label]) =>
        make("option", { value, selected: value === chosen }, label),
      ),
    );
  }

  showBestScores(): void {
    for (const rules of ["zero", "solo"] as const) {
      const best = bestScore({ rules, layers: settings.layers || (this.catalog?.layers ?? 0) });
      setText(`best-${rules}`, best > 0 ? `Best ${best}` : "");
    }
  }
}
