import { App } from "./app";
import { ignoreDoubles } from "./input/doubles";
import { wakeSound } from "./sound";
import { bindSettings } from "./ui/settings";

ignoreDoubles();
bindSettings();
for (const type of ["pointerup", "keydown"]) addEventListener(type, wakeSound, { capture: true });

// The browser tests ask the tower for its state, and where on the screen a block is.
Object.assign(window, { tower: new App().session?.tower });
