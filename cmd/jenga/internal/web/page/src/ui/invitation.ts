import { api } from "../api";
import { attempt, element, setText, toast } from "./dom";

/** Shows the link to this room, at an address that the other player can reach. */
export function showInvitation(): void {
  const link = element<HTMLInputElement>("link");
  link.value = location.href;
  link.onfocus = () => link.select();
  element("copy-link").onclick = () =>
    attempt(async () => {
      link.select();
      if (!isSecureContext) return toast("the link is selected: copy it");
      await navigator.clipboard.writeText(link.value);
      toast("copied");
    });
  if (!["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) return;
  attempt(async () => {
    const { network } = await api.catalog();
    if (network) link.value = `${network}/${location.hash}`;
    const hint = "It works on this computer only. For others, start with: jenga serve --listen 0.0.0.0:5454";
    setText("link-note", network ? "" : hint);
  });
}
