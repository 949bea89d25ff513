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
      const call = { ...userCall, outcome: event.type };
      return { ...panel, userCall: call, updatedMs: -Infinity, polledMs: -Infinity };
    }
    case "reply": {
      const { refused, position, streak } = event.reply;
      /** @type {Call | undefined} */
      const call = refused ? { ...userCall, outcome: "boardChanged" } : undefined;
      const next = { ...panel, userCall: call, acceptedPosition: position, streak };
      return withReply(
        { ...next, isFromHost: false, hasReplySincePress: !refused },
        event.reply,
        nowMs,
      );
    }
    case "hostInput":
      return { ...panel, modelCall: { tool: event.tool, startMs: nowMs } };
    case "hostReply":
      return withReply(
        { ...panel, isFromHost: true, hasReplySincePress: true },
        event.reply,
        nowMs,
      );
    case "hostCancelled":
    case "noResult":
      return { ...panel, modelCall: { ...modelCall, outcome: event.type } };
  }
}

/** @type {(panel: Panel, status: Status) => Panel} */
function withStatus(panel, status) {
  const next = { ...panel, isFromHost: false, isOtherMode: false, unstartedDay: undefined };
  const isReplyOutdated = panel.isReplyOutdated || !describes(panel.reply, status);
  if (status.mode === "classic") return { ...next, isReplyOutdated, state: status };

  const streak = status.career?.streak;
  const board = panel.state?.board;
  if (status.tries > 0 || !board?.tries) {
    return { ...next, isReplyOutdated, streak, state: { ...status, board: status }, plan: status };
  }
  // No shift has begun on the server. The panel keeps its board, and a move can restore it there.
  const plan = panel.plan?.seed === board.seed ? panel.plan : status;
  return { ...next, streak, plan, unstartedDay: status };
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
  const next = {
    ...panel,
    reply,
    isReplyOutdated: false,
    state,
    plan: planAfter(reply, panel.plan),
  };
  return { ...next, unstartedDay: undefined, updatedMs: nowMs, polledMs: -Infinity };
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
