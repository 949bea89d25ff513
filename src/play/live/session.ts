// Holds the live screen's model, and carries out its commands on the game. No I/O.

import { type Game, type Mode, type Tool, WAIT_SECONDS } from "../../game/game.ts";
import { classicRules, hasCustomBoss, openGame, type Settings } from "../../game/open_game.ts";
import type { PlayerReply } from "../../story/reply.ts";
import type { Key } from "./keyboard.ts";
import { type Command, firstSafeMove, LOBBY, type Model } from "./model.ts";
import { update } from "./update.ts";

const REPLIES_KEPT = 13;

/** One use of the live screen, from the choice of a mode to leaving. */
export class Session {
  readonly #end = Promise.withResolvers<void>();
  /** Resolves when the player leaves, and rejects if a break fails after its wait. */
  readonly ended: Promise<void> = this.#end.promise;
  readonly #open: (mode: Mode) => Promise<Game>;
  /** The card of each finished try, by its day and number. */
  readonly #cards = new Map<string, readonly string[]>();
  #game: Game;
  #model: Model;
  #wait = new AbortController();

  private constructor(game: Game, settings: Settings, open: (mode: Mode) => Promise<Game>) {
    this.#open = open;
    this.#game = game;
    this.#model = {
      script: game.script,
      tools: game.tools,
      status: game.status(),
      classicRules: classicRules(game.script, settings),
      isInLobby: true,
      cursor: LOBBY.indexOf(hasCustomBoss(settings) ? "classic" : "shift"),
      page: 0,
      replies: [],
    };
  }

  /** Goes straight into the mode of the settings, or else into the lobby. */
  static async start(settings: Settings, openWith = openGame): Promise<Session> {
    const remember = settings.remember ?? true;
    const open = (mode: Mode): Promise<Game> => openWith({ ...settings, mode, remember });
    const session = new Session(await open(settings.mode ?? "shift"), settings, open);
    if (settings.mode) await session.#enter();
    return session;
  }

  /** The model at this moment. A shift stays as it was shown, even if another window plays on. */
  async read(): Promise<Model> {
    const { status, replies: [latest, ...earlier] } = this.#model;
    if (status.mode === "shift") return this.#model;
    // The classic levels change with time, so the reply of check_status is refreshed too.
    if (latest?.tool === "check_status") {
      const look = await this.#game.use(latest.tool);
      this.#set({ replies: [{ ...look, notice: look.notice ?? latest.notice }, ...earlier] });
    }
    this.#set({ status: this.#game.status() });
    return this.#model;
  }

  /** Acts on a key. A break that has to wait goes on after this resolves. */
  async press(key: Key): Promise<void> {
    const [model, command] = update(this.#model, key);
    this.#model = model;
    if (command) await this.#carryOut(command);
  }

  /** What is printed after leaving: the card of each finished try, or else the report of the day. */
  report(): string {
    if (this.#model.isInLobby) return "";
    const reports = this.#cards.size > 0 ? [...this.#cards.values()] : [this.#game.report()];
    return reports.map((lines) => `${lines.join("\n")}\n`).join("\n");
  }

  async #carryOut(command: Command): Promise<void> {
    switch (command.to) {
      case "open":
        // The lobby's own shift is not reused, since the date may have changed.
        this.#game = await this.#open(command.mode);
        return await this.#enter();
      case "use":
        return await this.#use(command.tool);
      case "showRoute":
        return await this.#showRoute();
      case "callOff":
        return this.#wait.abort();
      case "leave":
        return this.#end.resolve();
    }
  }

  async #enter(): Promise<void> {
    this.#set({ tools: this.#game.tools, isInLobby: false, cursor: 0 });
    this.#refreshStatus();
    // A remembered day may have begun, and clocking in would then start another try.
    const { status } = this.#model;
    if (status.mode === "shift" && status.tries === 0) await this.#use("clock_in");
  }

  /** Resolves with the reply, or as soon as a wait begins. */
  async #use(tool: Tool["name"]): Promise<void> {
    this.#wait = new AbortController();
    const { signal } = this.#wait;
    const waitBegins = Promise.withResolvers<void>();
    const onProgress = (second: number, message: string): void => {
      this.#set({ wait: { secondsLeft: WAIT_SECONDS - second, message } });
      waitBegins.resolve();
    };
    // With the position, a move is refused if another window has changed the board on show.
    const args = { position: this.#model.status.position };
    const told = this.#game.use(tool, { args, signal, onProgress })
      .then((reply) => this.#tell(reply))
      .catch((error) => {
        if (!signal.aborted) this.#end.reject(error);
      });
    await Promise.race([told, waitBegins.promise]);
  }

  /** Calls `check_status`, so that the game records that the route was seen. */
  async #showRoute(): Promise<void> {
    await this.#game.use("check_status");
    this.#refreshStatus();
    const { status } = this.#model;
    if (status.mode === "shift" && status.ending) this.#set({ reading: "route" });
    else this.#set({ replies: [] }); // Another window has begun another try.
  }

  #tell(reply: PlayerReply): void {
    const startsAfresh = reply.tool === "clock_in" || (reply.mode === "shift" && reply.stale);
    const earlier = startsAfresh ? [] : this.#model.replies.filter(({ refused }) => !refused);
    const replies = [reply, ...earlier].slice(0, REPLIES_KEPT);
    this.#set({ replies, wait: undefined, wasCalledOff: false });
    this.#refreshStatus();
  }

  #refreshStatus(): void {
    const status = this.#game.status();
    this.#set({ status });
    if (status.mode === "classic") return;
    this.#set({ cursor: firstSafeMove(status) });
    if (status.card) this.#cards.set(`${status.seed} ${status.tries}`, status.card);
  }

  #set(change: Partial<Model>): void {
    this.#model = { ...this.#model, ...change };
  }
}
