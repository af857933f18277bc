import { type Input, isMyTurn, type State } from "../protocol";
import { verdict } from "../scene/looks";
import { bestScore, changeSettings, settings } from "../storage";
import { element, make, onClick, setText } from "./dom";
import { challengeWords, count, endingWords, prompt, expectedUnit, expectedNumber } from "./words";

/** Newtons that fill the force gauge. */
const FULL_GAUGE = 8;
/** Seconds left of a turn from which its clock is shown. */
const HURRY = 30;

/** Whether the next game is being counted down to. */
function counting(s: State): boolean {
  return s.countdown > 0 && !s.playback?.held;
}

/** What lies over the table during a game. */
export class Hud {
  private state: State | undefined;
  /** Whether this game has set a best score. */
  newBest = false;

  constructor(send: (input: Input) => void) {
    const simple = {
      stop: "stop",
      "push-back": "pushBack",
      again: "again",
      challenge: "challenge",
      step: "step",
      skip: "skip",
    } as const;
    for (const [id, type] of Object.entries(simple)) onClick(id, () => send({ type }));
    onClick("coach", () => send({ type: "coach", on: !this.state?.coach }));
    onClick("xray", () => send({ type: "xray", on: !this.state?.xray }));
    onClick("hold", () => send({ type: "hold", on: !this.state?.playback?.held }));
    onClick("assist", () => changeSettings({ assist: !settings.assist }));
    const name = element("own-name");
    name.onchange = () => name.blur();
    name.onblur = () => this.refresh();
    const speed = element<HTMLSelectElement>("speed");
    speed.onchange = () => send({ type: "speed", speed: Number(speed.value) });
    const seek = element<HTMLInputElement>("seek");
    seek.onchange = () => send({ type: "seek", move: seek.valueAsNumber });
  }

  refresh(): void {
    if (this.state) this.show(this.state);
  }

  show(s: State): void {
    this.showScore(s);
    this.state = s;
    this.showButtons(s);
    this.showPlayback(s);
    this.showKeys(s);
    setText("prompt", prompt(s));
    // The room that is kept under the tower depends on the kind of game, so the camera does not move in a turn.
    element("footer").classList.toggle("advised", s.coach || !!s.playback?.length);
    element("footer").classList.toggle("crowded", (s.flicks && s.seats.length === 1) || !!s.playback || !!s.shared);
    element("prompt").classList.toggle("routine", s.phase === "choosing" && s.seats.length === 1 && !s.playback);
    // A game by link asks for a missing name until both have moved. The settings have it after that.
    const asks = s.shared && settings.name === "" && s.game === 1 && s.moves < 2;
    element("own-name").hidden = !asks && document.activeElement !== element("own-name");
    element("invite").hidden = !s.shared?.waiting;
    element("gauge").hidden = !isMyTurn(s) || s.flicks || (s.phase !== "holding" && s.phase !== "pulling");

    const [title, text] = endingWords(s);
    element("banner").hidden = !s.ending;
    element("banner").classList.toggle("fell", s.ending?.cause === "collapse" && !s.duel);
    setText("banner-title", title);
    setText("banner-text", text + (this.newBest ? " A new best!" : ""));
    setText("banner-next", s.ending && counting(s) ? `${s.duel ? "It begins" : "New game"} in ${s.countdown}` : "");
  }

  showForce(newtons: number): void {
    element("gauge").style.setProperty("--share", String(Math.min(1, Math.sqrt(newtons / FULL_GAUGE))));
    setText("force", `${newtons.toFixed(1)} N`);
  }

  private showKeys(s: State): void {
    element("load-key").hidden = !s.xray || s.ending !== null;
    const estimates = s.blocks.flatMap((block) => block.estimate ?? []).sort((a, b) => a.expected - b.expected);
    const [worst, best] = [estimates[0], estimates.at(-1)];
    element("value-key").hidden = !worst;
    if (!worst || !best) return;
    setText("worst-value", expectedNumber(s, worst));
    setText("best-value", `${expectedNumber(s, best)} ${expectedUnit(s, best)}`);
    // The key has only the colours that the tower has.
    const colours = [worst.badness, (worst.badness + best.badness) / 2, best.badness].map((b) => verdict(b).getStyle());
    element("value-key").style.setProperty("--colours", colours.join());
  }

  private showScore(s: State): void {
    const alone = s.seats.length === 1;
    element("scorecard").hidden = !alone;
    element("seats").hidden = alone;
    setText("score", String(s.score));
    setText("score-unit", s.rules === "zero" ? "points" : s.score === 1 ? "turn" : "turns");
    const best = s.aided ? "Aided, so no new best" : `Best ${bestScore(s)}`;
    setText("best", s.playback ? (s.seats[0]?.name ?? "") : s.mode && best);
    const toBeat = s.playback ? s.duel?.personScore : s.duel?.agentScore;
    setText("to-beat", toBeat == null ? "" : `To beat: ${toBeat}`);
    if (this.state && s.score > this.state.score) {
      element("score").animate(
        { scale: [1.35, 1], color: ["#ffc95c", "#fbf1df"] },
        { duration: 450, easing: "ease-out" },
      );
    }
    const chips = s.seats.map(({ name, wins }, seat) => {
      const acting = seat === s.actor && !s.ending;
      const hurry = acting && s.shared && s.shared.turnLeft <= HURRY;
      const gone = s.shared?.away && s.shared.you !== seat;
      const detail = hurry ? `${s.shared?.turnLeft} s left` : gone ? "gone" : count(wins, "win");
      const you = s.shared?.you === seat ? " (you)" : "";
      return make(
        "li",
        { className: acting ? "acting" : "" },
        make("b", {}, name + you),
        make("small", {}, s.playback?.length ? "" : detail),
      );
    });
    element("seats").replaceChildren(...chips);
  }

  private showButtons(s: State): void {
    const toggle = (id: string, offered: boolean, on: boolean): void => {
      element(id).hidden = !offered;
      element(id).setAttribute("aria-pressed", String(on));
    };
    toggle("assist", !s.playback && !s.flicks, settings.assist);
    toggle("coach", s.can.coach, s.coach);
    toggle("xray", s.can.xray, s.xray);
    const stop = element<HTMLButtonElement>("stop");
    const betweenMoves = s.phase === "choosing" || s.phase === "settling" || (s.flicks && s.phase === "pulling");
    stop.hidden = s.seats.length > 1 || s.score === 0 || s.playback !== null || !betweenMoves;
    stop.disabled = !s.can.stop;
    stop.textContent = `Stop ${s.rules === "zero" ? "and keep" : "at"} ${s.score}`;
    element("skip").hidden = !s.can.skip || s.playback?.skipping === true;
    element("push-back").hidden = !s.can.pushBack;
    const halfTime = s.duel !== null && s.countdown > 0;
    const again = halfTime ? "Begin" : s.duel ? "New tower" : "Play again";
    setText("again", s.ending && s.can.again && (halfTime || !counting(s)) ? again : "");
    setText("challenge", s.can.challenge ? challengeWords(s) : "");
    element("to-training").hidden = s.playback?.length !== 0 || s.mode !== "";
  }

  private showPlayback({ playback, moves }: State): void {
    element("playback").hidden = !playback;
    if (!playback) return;
    setText("hold", playback.held ? "Play" : "Pause");
    element<HTMLSelectElement>("speed").value = String(playback.speed);
    const seek = element<HTMLInputElement>("seek");
    seek.hidden = playback.length === 0;
    seek.max = String(playback.length);
    if (!seek.matches(":active")) seek.value = String(moves);
  }
}
