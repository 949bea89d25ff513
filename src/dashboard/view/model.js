// @ts-check
// What a panel knows, and how each event changes that. Pure: no page, host or clock.

/** @import { Config, PanelEvent, Panel, Remark, DayPlan, Status, PartialReply } from "./types.ts" */

/** @type {(config: Pick<Config, "mode" | "plan">) => Panel} */
export function start({ mode, plan }) {
  return { mode, plan, updatedMs: -Infinity, polledMs: -Infinity };
}

/** @type {(panel: Panel, event: PanelEvent, nowMs: number) => Panel} */
export function update(panel, event, nowMs) {
  const own = panel.call?.own ? panel.call : undefined;
  switch (event.type) {
    case "polled":
      return { ...panel, polledMs: nowMs };
    case "status":
      if (event.askedMs < panel.updatedMs) return panel; // Something newer has overtaken it.
      return learn({ ...panel, updatedMs: event.askedMs }, event.status);
    case "pressed": {
      const call = { tool: event.tool, own: true, sinceMs: nowMs };
      return { ...panel, call, remark: undefined, polledMs: -Infinity };
    }
    case "progress": {
      if (!own) return panel;
      const sinceMs = own.waiting ? own.sinceMs : nowMs;
      return { ...panel, call: { ...own, waiting: true, sinceMs, message: event.message } };
    }
    case "calledOff":
      if (!own) return panel;
      // Only a status that is asked for from now on can tell what came of it.
      return { ...panel, call: { ...own, calledOff: true }, updatedMs: nowMs, polledMs: -Infinity };
    case "result":
      if (!event.reply) return end({ ...panel, source: undefined, updatedMs: nowMs }, "failed");
      return end(hear(panel, event.reply, nowMs, "server"), event.reply.refused && "boardChanged");
    case "hostInput":
      if (own || panel.reply) return panel;
      return { ...panel, call: { tool: event.tool, own: false, sinceMs: nowMs } };
    case "hostResult":
      if (own) return panel;
      return event.reply ? end(hear(panel, event.reply, nowMs)) : end(panel, "noResult");
    case "hostCancelled":
      return own || panel.reply ? panel : end(panel, "hostCancelled");
  }
}

/** @type {(panel: Panel, kind?: Remark["kind"] | false) => Panel} */
function end(panel, kind) {
  const remark = kind ? { kind, tool: panel.call?.tool } : undefined;
  return { ...panel, call: undefined, remark, polledMs: -Infinity };
}

/** @type {(panel: Panel, status: Status) => Panel} */
function learn(panel, status) {
  if (status.mode !== panel.mode) return { ...panel, remark: { kind: "otherMode" } };
  const remark = panel.remark?.kind === "otherMode" ? undefined : panel.remark;
  /** @type {Panel} */
  const next = { ...panel, remark, source: "server" };
  if (status.mode === "classic") return followBreak({ ...next, state: status });

  const board = panel.state?.board;
  if (status.tries === 0 && board?.tries) {
    // The server has started afresh. It takes this day up from the position of the next move.
    return {
      ...next,
      source: "panel",
      plan: panel.plan?.seed === board.seed ? panel.plan : status,
    };
  }
  const overtaken = panel.call?.calledOff && status.position !== panel.state?.position;
  const state = { ...status, board: status, streak: status.career?.streak };
  return { ...next, state, plan: status, call: overtaken ? undefined : panel.call };
}

/**
 * What the status says of the person's break. A cancelled one drops out of the count of its kind.
 * @type {(panel: Panel) => Panel}
 */
function followBreak(panel) {
  const { call, state, updatedMs } = panel;
  if (!call?.own || !call.tool) return panel;
  const waiting = state?.waiting?.[call.tool] ?? 0;
  const count = waiting + (state?.breaksByKind?.[call.tool] ?? 0);
  if (call.calledOff && call.ordinal !== undefined) {
    if (count < call.ordinal) return call.waiting ? end(panel, "calledOff") : panel;
    if (waiting === 0) return end(panel, "tooLate");
  }
  if (waiting > 0) {
    const sinceMs = call.waiting ? call.sinceMs : updatedMs;
    return { ...panel, call: { ...call, waiting: true, sinceMs, ordinal: count } };
  }
  return call.calledOff ? panel : { ...panel, call: { ordinal: count + 1, ...call } };
}

/** @type {(panel: Panel, reply: PartialReply, nowMs: number, source?: "server") => Panel} */
function hear(panel, reply, nowMs, source) {
  if (reply.mode && reply.mode !== panel.mode) return panel;
  const { after, report } = reply;
  const levels = { stress: after.stress, bossAlert: after.alert, secondsToCooldown: undefined };
  const state = { ...panel.state, ...reply, ...levels, card: report };
  return {
    ...panel,
    reply,
    state,
    source,
    updatedMs: nowMs,
    plan: planAfter(reply, panel.plan),
  };
}

/** @type {(reply: PartialReply, plan?: DayPlan) => DayPlan | undefined} */
function planAfter({ board, rules, tool }, plan) {
  const kept = plan?.seed === board?.seed ? plan : undefined;
  if (board && "calendar" in board) return { ...board, rules: rules ?? kept?.rules };
  if (!board || !kept) return plan;
  const calendar = kept.calendar.map((slot, turn) =>
    turn === board.turn - 1 ? { ...slot, played: tool } : slot
  );
  return { ...kept, calendar };
}
