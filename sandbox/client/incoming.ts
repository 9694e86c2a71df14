// What a client does with each message from the server.
import { applyOperation, type Operation } from "../shared/operation";
import type { ToClient } from "../shared/protocol";
import { toUuid } from "../shared/world";
import { applyTargets } from "./api/canvas";
import { Hooks } from "./api/hooks";
import { settingChanged } from "./api/settings";
import { deliver } from "./api/socket";
import { announce } from "./changes";
import { Combat, turnState } from "./documents/combat";
import { documentAt, forget, lookUp } from "./documents/registry";
import { TokenDocument } from "./documents/scene";
import { session, settle } from "./session";
import { strict } from "./strict";

function store(operation: Operation): void {
  applyOperation(session.world, operation);
  session.revision += 1;
}

/** A world setting is a document, which its first change creates. Its hooks get only its key. */
function applySettings(operation: Operation, userId: string): void {
  const known = Object.keys(session.world.settings);
  store(operation);
  for (const { _id: key } of operation.entries) {
    const setting = strict("Setting", { key });
    settingChanged(key);
    if (known.includes(key)) Hooks.callAll("updateSetting", setting, strict("changed", {}), operation.options, userId);
    else Hooks.callAll("createSetting", setting, operation.options, userId);
  }
}

function applyWrite(operation: Operation, userId: string): void {
  const { action, type, parent, entries, options } = operation;
  if (type === "Setting") return applySettings(operation, userId);
  const uuids = entries.map(({ _id }) => toUuid({ parent, type, id: _id }));
  const before = uuids.map(documentAt);
  const combat = parent ? documentAt(parent) : before[0];
  const priorTurn = combat instanceof Combat ? turnState(combat) : undefined;
  for (const each of before) if (each instanceof TokenDocument) TokenDocument.beforeUpdate(each);
  store(operation);
  uuids.forEach((uuid, index) => {
    const changes = action === "update" ? [entries[index]] : [];
    Hooks.callAll(action + type, before[index] ?? documentAt(uuid), ...changes, options, userId);
  });
  if (combat instanceof Combat && combat.started && JSON.stringify(priorTurn) !== JSON.stringify(turnState(combat))) {
    Hooks.callAll("combatTurnChange", combat, priorTurn, turnState(combat));
  }
  announce(type, uuids);
  if (action === "delete") uuids.forEach(forget);
}

export function receive(message: ToClient): void {
  switch (message.kind) {
    case "written":
      applyWrite(message.operation, message.userId);
      return message.requestId === null ? undefined : settle(message.requestId);
    case "refused":
      return settle(message.requestId, message.reason);
    case "emit":
      return deliver(message.channel, [...message.payload, message.userId]);
    case "targets":
      return applyTargets(message.userId, message.tokenIds);
    case "presence":
      session.activeUsers = session.activeUsers.filter((id) => id !== message.userId);
      if (message.active) session.activeUsers.push(message.userId);
      Hooks.callAll("userConnected", lookUp("User", message.userId), message.active);
  }
}
