import { changeSettings, type Settings, settings } from "../storage";
import { element } from "./dom";

/** Ties each control of the settings dialog to the setting of its name. */
export function bindSettings(onChange: () => void): void {
  const dialog = element<HTMLDialogElement>("settings");
  const controls = [...dialog.querySelectorAll<HTMLInputElement>("[name]")];
  for (const control of controls) {
    const key = control.name as keyof Settings;
    control.oninput = () => {
      const values = { boolean: control.checked, number: Number(control.value), string: control.value };
      changeSettings({ [key]: values[typeof settings[key] as keyof typeof values] });
      onChange();
    };
  }
  for (const opener of document.querySelectorAll("[data-opens]")) {
    opener.addEventListener("click", () => {
      for (const control of controls) {
        const value = settings[control.name as keyof Settings];
        if (typeof value === "boolean") control.checked = value;
        else control.value = String(value);
      }
      element<HTMLDialogElement>(opener.getAttribute("data-opens") ?? "").showModal();
    });
  }
  for (const closer of document.querySelectorAll("[data-closes]")) {
    closer.addEventListener("click", () => closer.closest("dialog")?.close());
  }
}
