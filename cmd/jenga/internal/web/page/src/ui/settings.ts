import { changeSettings, onStorageChange, type Settings, settings } from "../storage";
import { element } from "./dom";

/** Ties each control that has a name to the setting of that name, and works the dialogs' buttons. */
export function bindSettings(): void {
  const controls = [...document.querySelectorAll<HTMLInputElement>(":is(input, select)[name]")];
  const show = (): void => {
    for (const control of controls) {
      const value = settings[control.name as keyof Settings];
      if (typeof value === "boolean") control.checked = value;
      else if (control.value !== String(value)) control.value = String(value);
    }
  };
  for (const control of controls) {
    const key = control.name as keyof Settings;
    control.oninput = () => {
      const values = { boolean: control.checked, number: Number(control.value), string: control.value };
      changeSettings({ [key]: values[typeof settings[key] as keyof typeof values] });
    };
  }
  show();
  onStorageChange(show);
  for (const opener of document.querySelectorAll("[data-opens]")) {
    opener.addEventListener("click", () =>
      element<HTMLDialogElement>(opener.getAttribute("data-opens") ?? "").showModal(),
    );
  }
  for (const closer of document.querySelectorAll<HTMLButtonElement>("[data-closes]")) {
    closer.addEventListener("click", () => closer.closest("dialog")?.close(closer.value));
  }
}
