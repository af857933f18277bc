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
  ended(reason: string): Promise<void>;
}

/** A socket to one room, which reconnects by itself. */
export class Connection {
  private socket: WebSocket;
  private retryMs = FIRST_RETRY_MS;
  /** The timer of the next attempt to connect, or of giving up a socket that has gone silent. */
  private timer = 0;
  /** How long the server may be silent, as its last heartbeat said. */
  private silenceMs = 20_000;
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
    this.expectMessage();
    socket.onopen = () => {
      socket.send(JSON.stringify({ token: this.ticket.token }));
      this.retryMs = FIRST_RETRY_MS;
      this.listener.online(true);
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      this.expectMessage();
      if (typeof data !== "string") return this.listener.frame(decodeFrame(data));
      const message = JSON.parse(data) as Message;
      if (message.type === "state") this.listener.state(message);
      else if (message.type === "refusal") this.listener.refusal(message.reason);
      else this.expectMessage(message.withinMs);
    };
    socket.onclose = ({ code, reason }) => (code === REFUSED ? this.listener.ended(reason) : this.redial());
    return socket;
  }

  /** A socket that slept, or whose network changed, may never report that it is dead. */
  private expectMessage(withinMs = this.silenceMs): void {
    this.silenceMs = withinMs;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.redial(), withinMs);
  }

  private redial(): void {
    this.close();
    this.listener.online(false);
    this.timer = setTimeout(() => (this.socket = this.dial()), this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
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
    clearTimeout(this.timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
