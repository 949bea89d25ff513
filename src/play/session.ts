// What each key does on the live screen. No I/O.

import { type Game, type Tool, WAIT_SECONDS } from "../game/game.ts";
import { openGame, type Settings } from "../game/open_game.ts";
import type { Reply } from "../story/reply.ts";
import { begin } from "./begin.ts";
import { type Choice, choicesOf, type Day, type Mode, MODE_ORDER, type State } from "./state.ts";

/** The keys that leave, whatever is on the screen. */
export const WAYS_OUT = ["q", "ctrl-c", "ctrl-d"];
/** The classic menu has this many columns at every size. */
export const MENU_COLUMNS = 3;
const REPLIES_KEPT = 12;

/** One sitting at the live screen, from the choice of a mode to leaving. */
export class Session {
  readonly #settings: Settings;
  readonly #open: typeof openGame;
  readonly #end = Promise.withResolvers<void>();
  /** Resolves when the player leaves, and rejects if a break fails after its wait. */
  readonly ended: Promise<void> = this.#end.promise;
  #state: State;
  #game?: Game;
  #rules: readonly string[] = [];
  #wait = new AbortController();
  #cards: string[] = [];

  private constructor(settings: Settings, open: typeof openGame, state: State) {
    this.#settings = settings;
    this.#open = open;
    this.#state = state;
  }

  /** Goes straight into the mode of the settings. Without one, offers both, `suggested` selected. */
  static async start(settings: Settings, suggested: Mode, open = openGame): Promise<Session> {
    const { script } = await open(settings);
    const selected = MODE_ORDER.indexOf(suggested);
    const session = new Session(settings, open, { script, selected, page: 0 });
    if (settings.mode) await session.#choose(settings.mode);
    return session;
  }

  /** The state at this moment: the levels move by themselves, and so does a look around. */
  async read(): Promise<State> {
    const { reply, tools } = this.#state.day ?? {};
    const look = tools?.find(({ name, readOnly }) => readOnly && name === reply?.tool);
    this.#update(look ? { reply: await this.#game?.use(look.name) } : {});
    return this.#state;
  }

  /** What stays behind: the card of each finished try, or else the report of the day. */
  report(): readonly string[] {
    return this.#cards.length > 0 ? this.#cards : this.#game?.report() ?? [];
  }

  /** Acts on a key. A break that has to wait goes on after this resolves. */
  async press(key: string): Promise<void> {
    const { day, rules, selected, page } = this.#state;
    const choices = choicesOf(this.#state);
    const across = day && !("turn" in day.status) ? Math.ceil(choices.length / MENU_COLUMNS) : 1;
    const step = { up: -1, down: 1, tab: 1, left: -across, right: across }[key];
    const isEnter = key === "return" || key === "enter";
    const choice = isEnter ? choices[selected] : choices.find((choice) => choice.key === key);

    if (WAYS_OUT.includes(key)) this.#end.resolve();
    else if (day?.wait) {
      if (key !== "escape") return;
      this.#wait.abort();
      this.#update({ wait: undefined, showing: "cancelled" });
    } else if (key === "space") this.#set({ page: page + 1 });
    else if (rules) this.#set({ rules: undefined, page: 0 });
    else if (key === "?") this.#set({ rules: await this.#rulesOnOffer(), page: 0 });
    else if (step) this.#set({ selected: (selected + step + choices.length) % choices.length });
    else if (choice) {
      this.#set({ selected: choices.indexOf(choice), page: 0 });
      await this.#choose(choice.action);
    }
  }

  async #choose(action: Choice["action"]): Promise<void> {
    if (action === "leave") this.#end.resolve();
    else if (action === "route") {
      this.#update({ showing: this.#state.day?.showing ? undefined : "route" });
    } else if (action === "shift" || action === "classic") {
      const game = await this.#open({ ...this.#settings, mode: action });
      const { reply, rules } = await begin(game, this.#settings);
      [this.#game, this.#rules] = [game, rules];
      const day = { tools: game.tools, status: game.status(), reply, earlier: [] };
      this.#set({ day, selected: 0 });
    } else await this.#use(action);
  }

  /** Resolves with the reply, or as soon as a wait begins. */
  #use(name: Tool["name"]): Promise<void> {
    const { signal } = this.#wait = new AbortController();
    return new Promise((resolve) => {
      const onProgress = (second: number, message: string): void => {
        this.#update({ wait: { secondsLeft: WAIT_SECONDS - second, message } });
        resolve();
      };
      this.#game?.use(name, { signal, onProgress }).then((reply) => this.#tell(reply))
        .catch((error) => signal.aborted || this.#end.reject(error)).finally(resolve);
    });
  }

  #tell(reply: Reply): void {
    const { reply: last, earlier = [] } = this.#state.day ?? {};
    const kept = reply.rules ? [] : [...last ? [last] : [], ...earlier].slice(0, REPLIES_KEPT);
    this.#update({ reply, earlier: kept, wait: undefined, showing: undefined });
    this.#rules = reply.rules ?? this.#rules;
    if (reply.board) this.#set({ selected: 0 });
    if (reply.board?.ending) {
      this.#cards.push(...this.#cards.length > 0 ? [""] : [], ...this.#game?.report() ?? []);
    }
  }

  /** The rules of the game, or before there is one, of the selected mode. */
  async #rulesOnOffer(): Promise<readonly string[]> {
    if (this.#game) return this.#rules;
    const sample = await this.#open({ ...this.#settings, mode: MODE_ORDER[this.#state.selected] });
    return (await begin(sample, this.#settings)).rules;
  }

  #set(change: Partial<State>): void {
    this.#state = { ...this.#state, ...change };
  }

  #update(change: Partial<Day>): void {
    const { day } = this.#state;
    if (day && this.#game) this.#set({ day: { ...day, ...change, status: this.#game.status() } });
  }
}
