// @ts-check
// What a panel knows, and how each event changes that. Pure: no page, no host and no clock.

/** @import { Call, Event, Known, Notice, Rules, Standing, State, Told } from "./types.ts" */

const LOOK_EVERY_MS = 5_000;
/** A panel on screen that nobody has touched for this long is taken to be unwatched. */
const ATTENTION_MS = 120_000;
/** Allowed for a call to get through the host. */
const TRANSIT_MS = 2_000;

/** @type {(rules: Rules) => State} */
export function start(rules) {
  const never = -Infinity;
  const times = { knownMs: never, changedMs: never, lookedMs: never, attendedMs: never };
  return { rules, confirmed: false, onScreen: false, ...times };
}

/** @type {(state: State, event: Event, nowMs: number) => State} */
export function update(state, event, nowMs) {
  const { call } = state;
  const own = call?.stage === "heardOf" ? undefined : call;
  switch (event.type) {
    case "screen":
      return { ...state, onScreen: event.onScreen, attendedMs: nowMs };
    case "attended":
      return { ...state, attendedMs: nowMs };
    case "looked":
      return { ...state, lookedMs: nowMs };
    case "status":
      if (event.askedMs < state.knownMs) return state; // Something newer has overtaken it.
      return followCall({ ...learn(state, event.known, nowMs), knownMs: event.askedMs });
    case "clicked": {
      const { tool } = event;
      const stage = onlyReads(tool) ? "sent" : "checking";
      return begin(state, { tool, stage, sinceMs: nowMs, seen: state.known });
    }
    case "checked":
      return own ? admit(learn(state, event.known, nowMs), own, event.known, nowMs) : state;
    case "progress":
      return own ? { ...state, call: { ...own, stage: "waiting", beat: event.beat } } : state;
    case "calledOff":
      return own?.stage === "waiting" ? { ...state, call: { ...own, stage: "calledOff" } } : state;
    case "result":
      return event.reply ? end(hear(state, event.reply, true, nowMs)) : end(state, "silent");
    case "failed":
      return end({ ...state, confirmed: false }, "silent");
    case "hostInput":
      if (own || state.reply) return state;
      return begin(state, { tool: event.tool, stage: "heardOf", sinceMs: nowMs });
    case "hostResult":
      if (own) return state;
      return event.reply ? end(hear(state, event.reply, false, nowMs)) : end(state, "noResult");
    case "hostCancelled":
      return own || state.reply ? state : end(state, "hostCancelled");
  }
}

/**
 * Whether it is time to ask for the status. It never is while nobody is looking.
 * @type {(state: State, nowMs: number) => boolean}
 */
export function wantsLook({ onScreen, attendedMs, lookedMs }, nowMs) {
  return onScreen && nowMs - attendedMs < ATTENTION_MS && nowMs - lookedMs >= LOOK_EVERY_MS;
}

/** @type {(tool?: string) => boolean} */
export function onlyReads(tool) {
  return tool === "check_status";
}

/** @type {(known?: Known) => Standing | undefined} */
export function standingIn(known) {
  return known && "turn" in known ? known : undefined;
}

/** @type {(a?: Known, b?: Known) => boolean} */
export function sameBoard(a, b) {
  return positionOf(standingIn(a)) === positionOf(standingIn(b));
}

/** @type {(board?: Standing) => string | undefined} */
function positionOf(board) {
  if (!board) return undefined;
  const { seed, best, tries, turn, stress, bossAlert, tickets, points, bossAtDesk } = board;
  return [seed, best, tries, turn, stress, bossAlert, tickets, points, bossAtDesk].join();
}

/** @type {(state: State, call: Call) => State} */
function begin(state, call) {
  return { ...state, call, notice: undefined };
}

/** @type {(state: State, kind?: Notice) => State} */
function end(state, kind) {
  const notice = kind && { kind, tool: state.call?.tool };
  return { ...state, call: undefined, notice, lookedMs: -Infinity };
}

/** @type {(state: State, known: Known, nowMs: number) => State} */
function learn(state, known, nowMs) {
  const changedMs = sameBoard(state.known, known) ? state.changedMs : nowMs;
  return { ...state, known, confirmed: true, knownMs: nowMs, changedMs };
}

/**
 * Lets a click through to the server, unless it would be a move on a board that was not on show.
 * @type {(state: State, call: Call, known: Known, nowMs: number) => State}
 */
function admit(state, call, known, nowMs) {
  if (state.rules.shift !== Boolean(standingIn(known))) return end(state, "noBoard");
  if (!sameBoard(call.seen, known)) return end(state, "movedOn");
  const count = countOf(known, call);
  return followCall({ ...state, call: { ...call, stage: "sent", sinceMs: nowMs, count } });
}

/**
 * What the status says of the person's call. Only the tally can tell if a cancellation arrived.
 * @type {(state: State) => State}
 */
function followCall(state) {
  const { call, known, knownMs, rules } = state;
  if (!call || !known || onlyReads(call.tool) || rules.waitMs === 0) return state;
  const count = countOf(known, call);
  if (call.stage === "sent" && count === call.count && known.bossAlert === rules.maxAlert) {
    return { ...state, call: { ...call, stage: "waiting" } };
  }
  if (call.stage !== "calledOff" || count === undefined || call.count === undefined) return state;
  if (count > call.count) return end(state, "tooLate");
  return knownMs >= call.sinceMs + rules.waitMs + TRANSIT_MS ? end(state, "calledOff") : state;
}

/** @type {(known: Known, call: Call) => number | undefined} */
function countOf(known, { tool = "" }) {
  return "breaksByKind" in known ? known.breaksByKind[tool] : undefined;
}

/** @type {(state: State, reply: Told, own: boolean, nowMs: number) => State} */
function hear(state, reply, own, nowMs) {
  const known = knownAfter(reply, own ? state.known : undefined);
  // A reply without its board leaves the last one on show, which may be a turn behind.
  const confirmed = own && Boolean(reply.board || !standingIn(known));
  const briefing = reply.rules ? reply : state.briefing;
  return { ...learn(state, known, nowMs), reply, briefing, confirmed };
}

/**
 * What a reply tells of the office. A move's has no calendar, so the one before it is carried on.
 * @type {(reply: Told, before?: Known) => Known}
 */
export function knownAfter({ after, board, tool }, before) {
  if (!board) return { ...standingIn(before), stress: after.stress, bossAlert: after.alert };
  if ("calendar" in board || !before || !("calendar" in before)) return board;
  const played = before.moves.find((move) => move.tool === tool)?.tool;
  const calendar = before.calendar.map((slot, turn) =>
    played && turn === before.turn && turn < board.turn ? { ...slot, played } : slot
  );
  return { ...board, calendar };
}
