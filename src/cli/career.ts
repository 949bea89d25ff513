// `chillmcp career`, and its export, import and forget.

import { localDate } from "../career/dates.ts";
import { shiftCounts, total } from "../career/figures.ts";
import { FormatError, formatExport, parseExport } from "../career/format.ts";
import { StoreError } from "../career/storage.ts";
import { Store } from "../career/store.ts";
import { hash } from "../hash.ts";
import { readLines } from "../read_lines.ts";
import { drain, write } from "../stdout.ts";
import { careerReport } from "../story/career_report.ts";
import type { CareerScript } from "../story/career_script.ts";
import { storySoFar } from "../story/real_work/serial.ts";
import { type Lang, LANGUAGES } from "../words/languages.ts";
import type { CareerCommand } from "./command_line.ts";
import { explainDamage, explainStoreError, IMPORT_COMMAND, storeFolder } from "./store_advice.ts";

/** ㅛ is what the Y key types on a Korean keyboard. */
const YES = ["y", "yes", "ㅛ", "네", "예"];

const MAX_IMPORT_MIB = 16;

/** Runs a command on the stored career, and gives the exit code. */
export async function runCareer(command: CareerCommand, lang: Lang, yes: boolean): Promise<number> {
  const { script } = await LANGUAGES[lang].load();
  const { careerScript } = await LANGUAGES[lang].loadCareer();
  const store = new Store();
  try {
    const career = store.read();
    if (command === "career forget") return await forget(store, careerScript, yes);
    if (command === "career import") return await importInto(store, careerScript);
    if (command === "career export") {
      await print(formatExport({ ...career, history: store.readHistory() }));
    } else if (command === "career story") {
      const { workScript } = await LANGUAGES[lang].loadWork();
      const story = storySoFar({ script, workScript }, (key) => career.heard.has(hash(key)));
      await print(story.join("\n\n"));
    } else {
      const report = careerReport(career, localDate(new Date()), script, careerScript);
      await print([...report, "", `💾 ${careerScript.keptIn(storeFolder())}`].join("\n"));
      store.checkWritable(); // A game that cannot save sends its player here to learn why.
    }
    return store.damaged.size > 0 ? complain(explainDamage(store.damaged.size)) : 0;
  } catch (error) {
    if (error instanceof StoreError) return complain(explainStoreError(error));
    if (error instanceof FormatError) return complain(`nothing was imported: ${error.message}`);
    throw error;
  }
}

async function importInto(store: Store, careerScript: CareerScript): Promise<number> {
  if (Deno.stdin.isTerminal()) return complain(`give it an export: ${IMPORT_COMMAND}`);
  const career = store.import(parseExport(await readText(await readStdin())));
  const { played } = shiftCounts(career, localDate(new Date()));
  return await print(careerScript.imported(total(career, "breaks"), played));
}

async function readStdin(): Promise<Blob> {
  const chunks = [];
  let bytes = 0;
  try {
    for await (const chunk of Deno.stdin.readable) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_IMPORT_MIB * 1024 * 1024) break;
    }
  } catch (error) {
    throw new FormatError(`it cannot be read: ${error instanceof Error ? error.message : error}`);
  }
  if (bytes <= MAX_IMPORT_MIB * 1024 * 1024) return new Blob(chunks);
  throw new FormatError(`it is over the limit of ${MAX_IMPORT_MIB} MiB`);
}

/** Unlike `Blob.text`, a `FileReader` heeds a byte-order mark: PowerShell's `>` saves UTF-16. */
function readText(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(blob);
  return new Promise((resolve) => reader.onload = () => resolve(String(reader.result)));
}

async function forget(store: Store, careerScript: CareerScript, yes: boolean): Promise<number> {
  if (!yes) {
    write(careerScript.askToForget);
    const { value: answer } = await readLines(Deno.stdin).next();
    if (!YES.includes(answer?.toLowerCase())) {
      await print(careerScript.notForgotten);
      return 1;
    }
  }
  store.forget();
  return await print(careerScript.forgotten);
}

async function print(text: string): Promise<0> {
  write(`${text}\n`);
  await drain();
  return 0;
}

function complain(message: string): 1 {
  console.error(`chillmcp: ${message}`);
  return 1;
}
