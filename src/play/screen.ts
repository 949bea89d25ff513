import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { type Game, MAX_ALERT, MAX_STRESS, WAIT_SECONDS } from "../game/game.ts";
import { gauge } from "../story/reply.ts";

const COLUMNS = 80;
const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
const ERASE_LINE = "\r\x1b[K";

/** Draws the game. With `ansi` off it writes no escape code. */
export class Screen {
  readonly #game: Game;
  readonly #write: (text: string) => void;
  readonly #ansi: boolean;

  constructor(game: Game, options: { write: (text: string) => void; ansi: boolean }) {
    this.#game = game;
    this.#write = options.write;
    this.#ansi = options.ansi;
  }

  /** A paragraph, over whatever was on the current line. */
  say(text: string, style?: keyof typeof STYLES): void {
    const wrapped = wrapAnsi(text, COLUMNS, { hard: true });
    this.#write(`${this.#ansi ? ERASE_LINE : ""}\n${this.#paint(wrapped, style)}\n`);
  }

  menu(): void {
    const { stress, bossAlert: alert } = this.#game.status();
    const ui = this.#game.script.play;
    const cells = this.#game.tools.map(({ name, emoji, title }, index) =>
      `${this.#paint(String(index + 1).padStart(2), "cyan")} ${emoji} ${pad(title, 15)}` +
      this.#paint(name, "dim")
    );
    const right = cells.splice(Math.ceil(cells.length / 2));
    const rows = [
      [this.#gauge(ui.stress, stress, MAX_STRESS, 20), this.#gauge(ui.alert, alert, MAX_ALERT, 5)],
      ...cells.map((cell, row) => [cell, right[row]]),
    ].map(([left = "", right = ""]) => pad(left, COLUMNS / 2) + right);
    this.#write(`\n${this.#paint("─".repeat(COLUMNS - 2), "dim")}\n${rows.join("\n")}\n`);
  }

  prompt(): void {
    this.#write(`${this.#paint(this.#game.script.play.howToChoose, "dim")}\n> `);
  }

  /** One second of a wait: redrawn in place, or a line of its own. */
  progress(second: number, message: string): void {
    const bar = this.#paint(gauge(second + 1, WAIT_SECONDS, WAIT_SECONDS), "red");
    const line = `${bar} ${String(WAIT_SECONDS - second).padStart(2)}s ${message}`;
    this.#write(this.#ansi ? ERASE_LINE + line : `${line}\n`);
  }

  #gauge(label: string, value: number, max: number, cells: number): string {
    const colour = value >= max * 0.8 ? "red" : value >= max * 0.4 ? "yellow" : "green";
    return ` ${label} ${this.#paint(gauge(value, max, cells), colour)} ${value}/${max}`;
  }

  #paint(text: string, style?: keyof typeof STYLES): string {
    return this.#ansi && style ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  }
}

/** Pads by columns, since Hangul and emoji take two each. */
function pad(text: string, columns: number): string {
  return text + " ".repeat(Math.max(0, columns - stringWidth(text)));
}
