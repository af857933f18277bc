import type { Ticket } from "./api";
import { decodeFrame, type Frame, type Input, type Message, type State } from "./protocol";

/** The server closes with this code when reconnecting would not help. */
const REFUSED = 4000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const DRAG_INTERVAL_MS = 1000 / 60;

export interface Listener {
  state(state: State): void;
  frame(frame: Frame): void;
  refusal(reason: string): void;
  online(online: boolean): void;
  ended(reason: string): void;
}

/** A socket to one room, which reconnects by itself. */
export class Connection {
  private socket: WebSocket;
  private retryMs = FIRST_RETRY_MS;
  private retry = 0;
  private heldDrag: Input | null = null;
  private dragTimer = 0;

  constructor(
    readonly ticket: Ticket,
    private readonly listener: Listener,
  ) {
    this.socket = this.dial();
  }

  private dial(): WebSocket {
    const url = new URL(`api/rooms/${this.ticket.room}/socket`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      socket.send(JSON.stringify({ token: this.ticket.token }));
      this.retryMs = FIRST_RETRY_MS;
      this.listener.online(true);
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      if (typeof data !== "string") return this.listener.frame(decodeFrame(data));
      const message = JSON.parse(data) as Message;
      if (message.type === "state") this.listener.state(message);
      else this.listener.refusal(message.reason);
    };
    socket.onclose = ({ code, reason }) => {
      if (code === REFUSED) return this.listener.ended(reason);
      this.listener.online(false);
      this.retry = setTimeout(() => (this.socket = this.dial()), this.retryMs);
      this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
    };
    return socket;
  }

  /** Sends an input. Drags are thinned to 60 a second, and the last one always goes. */
  send(input: Input): void {
    if (input.type === "drag") {
      this.heldDrag = input;
      this.dragTimer ||= setTimeout(() => this.flushDrag(), DRAG_INTERVAL_MS);
      return;
    }
    this.flushDrag();
    this.write(input);
  }

  private flushDrag(): void {
    clearTimeout(this.dragTimer);
    if (this.heldDrag) this.write(this.heldDrag);
    this.heldDrag = null;
    this.dragTimer = 0;
  }

  private write(input: Input): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(input));
  }

  /** Disconnects. The room keeps the seat for a while. */
  close(): void {
    const { socket } = this;
    clearTimeout(this.retry);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
