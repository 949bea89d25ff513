// @ts-check
// What a panel knows, and how each event changes that. It uses no page, host or clock.

/** @import { Call, Config, DayPlan, Panel, PanelEvent, PartialReply, Status } from "./types.ts" */

/** @type {(config: Pick<Config, "mode" | "plan">) => Panel} */
export function start({ mode, plan }) {
  return { mode, plan, updatedMs: -Infinity, polledMs: -Infinity };
}

/** @type {(panel: Panel, event: PanelEvent, nowMs: number) => Panel} */
export function update(panel, event, nowMs) {
  const { userCall, modelCall } = panel;
  switch (event.type) {
    case "polled":
      return { ...panel, polledMs: nowMs };
    case "status":
      if (event.requestedMs < panel.updatedMs) return panel; // A newer reply has already arrived.
      if (event.status.mode !== panel.mode) return { ...panel, isOtherMode: true };
      return withStatus({ ...panel, updatedMs: event.requestedMs }, event.status);
    case "boardAccepted":
      return { ...panel, acceptedPosition: panel.state?.position };
    case "pressed": {
      const call = { tool: event.tool, startMs: nowMs };
      return { ...panel, userCall: call, hasReplySincePress: false, polledMs: -Infinity };
    }
    case "progress":
      return { ...panel, userCall: { ...userCall, progress: event.progress, progressMs: nowMs } };
    case "cancelRequested":
    case "failed": {
      // The call may have had its effect or not, so the levels are stale until the next status.
      const call = { ...userCall, outcome: event.type, breaks: panel.state?.breaks };
      return { ...panel, userCall: call, updatedMs: -Infinity, polledMs: -Infinity };
    }
    case "reply": {
      const { refused, position, streak, todaySeed } = event.reply;
      /** @type {Call | undefined} */
      const call = refused ? { ...userCall, outcome: "boardChanged" } : undefined;
      const next = { ...panel, userCall: call, isFromHost: false, hasReplySincePress: !refused };
      const fromServer = { acceptedPosition: position, streak, todaySeed };
      return withReply({ ...next, ...fromServer }, event.reply, nowMs);
    }
    case "hostInput":
      return { ...panel, modelCall: { tool: event.tool, startMs: nowMs } };
    case "hostReply": {
      const next = { ...panel, isFromHost: true, hasReplySincePress: true };
      return withReply(next, event.reply, nowMs);
    }
    case "hostCancelled":
    case "noResult":
      return { ...panel, modelCall: { ...modelCall, outcome: event.type } };
  }
}

/** @type {(panel: Panel, status: Status) => Panel} */
function withStatus(panel, status) {
  const next = { ...panel, isFromHost: false, isOtherMode: false, isBoardUnknown: false };
  const isReplyOutdated = panel.isReplyOutdated || !describes(panel.reply, status);
  if (status.mode === "classic") return { ...next, isReplyOutdated, state: status };

  const known = { ...next, streak: status.career?.streak, todaySeed: status.todaySeed };
  const { seed, tries = 0, turn = 0 } = panel.state?.board ?? {};
  // No shift has begun on the server. The panel keeps its board, and a move can restore it there.
  if (tries > 0 && status.tries === 0) {
    return {
      ...known,
      plan: panel.plan?.seed === seed ? panel.plan : status,
      isBoardUnknown: true,
    };
  }

  const state = { ...status, board: status };
  const updated = { ...known, state, plan: status, isReplyOutdated, acceptedPosition: undefined };
  const isBehind = status.tries < tries || (status.tries === tries && status.turn < turn);
  if (tries === 0 || (status.seed === seed && !isBehind)) return updated;
  return { ...updated, reply: undefined, modelCall: { outcome: "boardReplaced" } };
}

/** @type {(reply: PartialReply | undefined, status: Status) => boolean} */
function describes(reply, { stress, bossAlert, position }) {
  const hasSameLevels = reply?.after.stress === stress && reply.after.alert === bossAlert;
  // A reply without `_meta` has no position.
  return hasSameLevels && (!reply.position || reply.position === position);
}

/** @type {(panel: Panel, reply: PartialReply, nowMs: number) => Panel} */
function withReply(panel, reply, nowMs) {
  if (reply.mode && reply.mode !== panel.mode) return panel;
  const { after, report } = reply;
  const levels = { stress: after.stress, bossAlert: after.alert };
  const onlyInStatus = { secondsToCooldown: undefined, waiting: undefined };
  const state = { ...panel.state, ...onlyInStatus, ...reply, ...levels, card: report };
  const plan = planAfter(reply, panel.plan);
  const next = { ...panel, reply, state, plan, isReplyOutdated: false, isBoardUnknown: false };
  return { ...next, updatedMs: nowMs, polledMs: -Infinity };
}

/** @type {(reply: PartialReply, plan?: DayPlan) => DayPlan | undefined} */
function planAfter({ board, rules, tool }, plan) {
  const sameDay = plan?.seed === board?.seed ? plan : undefined;
  if (board && "calendar" in board) return { ...board, rules: rules ?? sameDay?.rules };
  if (!board || !sameDay) return plan;
  const calendar = sameDay.calendar.map((slot, turn) =>
    turn === board.turn - 1 ? { ...slot, played: tool } : slot
  );
  return { ...sameDay, calendar };
}
