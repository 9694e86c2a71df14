import { type Data, getProperty } from "../../shared/data";
import type { Action } from "../../shared/operation";
import { mayModify, ownershipLevel } from "../../shared/permissions";
import { type DocumentName, OWNERSHIP, type Source, type TypedSource } from "../../shared/sources";
import { findSource, parseUuid, toUuid } from "../../shared/world";
import { Hooks } from "../api/hooks";
import { session } from "../session";
import { strictClass } from "../strict";
import { currentUser, type DocumentContext } from "./registry";
import type { User } from "./user";
import { createDocuments, deleteDocuments, submit, updateDocuments } from "./writing";

export const flagScopes = new Set(["core", "world"]);
const workingCopies = new WeakMap<object, object>();

/** What a module reads is a copy, so that changing it in place stores nothing. */
export function workingCopy<T extends object>(stored: T): T {
  if (!workingCopies.has(stored)) workingCopies.set(stored, structuredClone(stored));
  return workingCopies.get(stored) as T;
}

function checkScope(scope: string): void {
  if (!flagScopes.has(scope)) throw new Error(`The flag scope "${scope}" is not valid or not active.`);
}

export class ClientDocument<Stored extends Source = Source> {
  static readonly documentName: DocumentName;
  readonly parent: ClientDocument | null;
  readonly id: string;
  #source: Stored;
  #revision = session.revision;

  constructor(source: Stored, { parent }: DocumentContext) {
    this.#source = source;
    this.id = source._id;
    this.parent = parent;
  }

  static async create(data: Data, options?: Data): Promise<ClientDocument | undefined> {
    return (await createDocuments(this.documentName, null, [data], options))[0];
  }

  /** A deleted document keeps the data that it last had. */
  get _source(): Stored {
    if (this.#revision !== session.revision) this.#source = findSource(session.world, this.uuid) ?? this.#source;
    this.#revision = session.revision;
    return this.#source;
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof ClientDocument).documentName;
  }

  get uuid(): string {
    return toUuid({ parent: this.parent?.uuid ?? null, type: this.documentName, id: this.id });
  }

  get flags(): Data {
    return workingCopy(this._source.flags);
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  testUserPermission(user: User, level: keyof typeof OWNERSHIP): boolean {
    return ownershipLevel(session.world, user._source, parseUuid(this.uuid)) >= OWNERSHIP[level];
  }

  canUserModify(user: User, action: Action, data: Data = {}): boolean {
    return mayModify(session.world, user._source, action, parseUuid(this.uuid), data);
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<this> {
    checkScope(scope);
    const { documentName: type, parent, id: _id } = this;
    const unset = `flags.${scope}.${key}`;
    if (Hooks.call(`preUpdate${type}`, this, { _id }, {}, session.userId))
      await submit({ action: "update", type, parent: parent?.uuid ?? null, entries: [{ _id }], options: {}, unset });
    return this;
  }

  async update(changes: Data, options?: Data): Promise<this | undefined> {
    const updated = await updateDocuments(this.documentName, this.parent, [{ ...changes, _id: this.id }], options);
    return updated.length > 0 ? this : undefined;
  }

  async delete(options?: Data): Promise<this | undefined> {
    const deleted = await deleteDocuments(this.documentName, this.parent, [this.id], options);
    return deleted.length > 0 ? this : undefined;
  }

  createEmbeddedDocuments(type: DocumentName, list: Data[], options?: Data): Promise<ClientDocument[]> {
    return createDocuments(type, this, list, options);
  }

  updateEmbeddedDocuments(type: DocumentName, list: Data[], options?: Data): Promise<ClientDocument[]> {
    return updateDocuments(type, this, list, options);
  }

  deleteEmbeddedDocuments(type: DocumentName, ids: string[], options?: Data): Promise<ClientDocument[]> {
    return deleteDocuments(type, this, ids, options);
  }

  toObject(): Stored {
    return structuredClone(this._source);
  }

  toJSON(): Stored {
    return this.toObject();
  }
}

strictClass("Document", ClientDocument);

export class TypedDocument<Stored extends TypedSource = TypedSource> extends ClientDocument<Stored> {
  get name(): string {
    return this._source.name;
  }

  get img(): string {
    return this._source.img;
  }

  get type(): string {
    return this._source.type;
  }

  get system(): Data {
    return workingCopy(this._source.system);
  }
}
