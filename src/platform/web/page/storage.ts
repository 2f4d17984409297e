// The data folder is in memory, and this mirrors it in IndexedDB. Each call of `keep` is one
// transaction, so what is stored is always the folder as it stood at some moment.

import type { FileNode, Files } from "game";

export const home = "/home/wonderland";

const databaseName = "wonderland";
const storeName = "pieces";
/** A browser writes a larger value at its leisure, and loses it if the tab closes first. */
const pieceSize = 32 * 1024;
const retryInterval = 3000;

/** A file is stored as `time PATH`, and as `0 PATH`, `1 PATH` and so on for its bytes. */
type Piece = number | Uint8Array;

interface KnownFile {
  node: FileNode | undefined;
  modified: number;
  seenAt: number;
  pieces: Uint8Array[];
}

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Opens the database at a new version, which the browser allows only once every other tab has
 * finished its writes and closed it. So just one tab ever has the saves.
 */
async function claim(onWait: () => void): Promise<IDBDatabase> {
  for (;;) {
    const current = await outcome(indexedDB.open(databaseName));
    current.close();
    const request = indexedDB.open(databaseName, current.version + 1);
    let isOurs = false;
    request.onblocked = onWait;
    request.onupgradeneeded = () => {
      isOurs = true;
      if (request.result.objectStoreNames.length === 0) request.result.createObjectStore(storeName);
    };
    const database = await outcome(request).catch((error: DOMException) => {
      if (error.name !== "VersionError") throw error;
    });
    if (database && isOurs) return database;
    database?.close(); // Another tab asked at the same moment.
  }
}

function areAlike(first: Uint8Array, second: Uint8Array | undefined): boolean {
  return first.length === second?.length && first.every((byte, at) => byte === second[at]);
}

export class Storage {
  /** Why nothing is being kept, in words that follow "while". */
  trouble = "";
  /** Called when another tab wants the saves. What is kept before it returns is not lost. */
  onTaken = (): void => {};

  private database: IDBDatabase | undefined;
  private readonly known = new Map<string, KnownFile>();
  /** Every write repeats those that aren't known to have landed, since they may yet fail. */
  private readonly unconfirmed = new Map<string, { piece: Piece | undefined }>();
  private hasNews = false;
  private retryAt = Number.POSITIVE_INFINITY;

  /** Never fails: where the browser refuses, the game starts with nothing, and with `trouble`. */
  async open(onWait: () => void): Promise<void> {
    try {
      const database = await claim(onWait);
      database.onversionchange = () => {
        this.onTaken();
        database.close();
      };
      await this.read(database.transaction(storeName).objectStore(storeName));
      this.database = database;
    } catch (error) {
      this.report(error);
    }
  }

  /** Writes what was stored into the folder. */
  restore(files: Files): void {
    files.mkdirTree(home);
    for (const [path, { pieces, modified }] of this.known) {
      const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
      for (const [index, piece] of pieces.entries()) bytes.set(piece, index * pieceSize);
      files.mkdirTree(home + path.slice(0, path.lastIndexOf("/")));
      files.writeFile(home + path, bytes);
      files.utime(home + path, modified, modified);
    }
  }

  /** Stores whatever has changed in the folder. Says whether anything had. */
  keep(files: Files): boolean {
    const gone = new Set(this.known.keys());
    const visit = (path: string, node: FileNode): void => {
      if (node.usedBytes === undefined) {
        for (const [name, child] of Object.entries(node.contents)) visit(`${path}/${name}`, child);
      } else {
        gone.delete(path);
        this.compare(path, node);
      }
    };
    visit("", files.lookupPath(home).node);
    for (const path of gone) {
      this.note(`time ${path}`, undefined);
      this.known.get(path)?.pieces.forEach((_, index) => {
        this.note(`${index} ${path}`, undefined);
      });
      this.known.delete(path);
    }

    const hadNews = this.hasNews;
    if (hadNews || performance.now() >= this.retryAt) this.write();
    return hadNews;
  }

  private async read(store: IDBObjectStore): Promise<void> {
    const [keys, values] = await Promise.all([
      outcome(store.getAllKeys()),
      outcome<Piece[]>(store.getAll()),
    ]);
    for (const [at, piece] of values.entries()) {
      const key = String(keys[at]);
      const file = this.knownFile(key.slice(key.indexOf(" ") + 1));
      if (typeof piece === "number") file.modified = piece;
      else file.pieces[Number.parseInt(key, 10)] = piece;
    }
  }

  private knownFile(path: string): KnownFile {
    const file = this.known.get(path) ?? { node: undefined, modified: 0, seenAt: 0, pieces: [] };
    this.known.set(path, file);
    return file;
  }

  private compare(path: string, node: FileNode & { usedBytes: number }): void {
    const file = this.knownFile(path);
    // A file that was looked at in the millisecond of a write may have been written again since.
    if (file.node === node && file.modified === node.mtime && file.seenAt > node.mtime) return;
    if (file.modified !== node.mtime) this.note(`time ${path}`, node.mtime);
    Object.assign(file, { node, modified: node.mtime, seenAt: Date.now() });

    const { buffer, byteOffset } = node.contents ?? new Uint8Array();
    const bytes = new Uint8Array(buffer, byteOffset, node.usedBytes);
    const count = Math.ceil(bytes.length / pieceSize);
    for (let index = 0; index < Math.max(count, file.pieces.length); ++index) {
      const piece = bytes.subarray(index * pieceSize, (index + 1) * pieceSize);
      if (!areAlike(piece, file.pieces[index])) {
        file.pieces[index] = piece.slice();
        this.note(`${index} ${path}`, index < count ? file.pieces[index] : undefined);
      }
    }
    file.pieces.length = count;
  }

  private note(key: string, piece: Piece | undefined): void {
    this.unconfirmed.set(key, { piece });
    this.hasNews = true;
  }

  private write(): void {
    this.hasNews = false;
    this.retryAt = Number.POSITIVE_INFINITY;
    if (!this.database) return;
    const batch = [...this.unconfirmed];
    let transaction: IDBTransaction | undefined;
    try {
      transaction = this.database.transaction(storeName, "readwrite", { durability: "strict" });
      const store = transaction.objectStore(storeName);
      for (const [key, { piece }] of batch) {
        if (piece === undefined) store.delete(key);
        else store.put(piece, key);
      }
      transaction.onabort = (event) => this.report((event.target as IDBTransaction).error);
      transaction.oncomplete = () => {
        for (const [key, change] of batch) {
          if (this.unconfirmed.get(key) === change) this.unconfirmed.delete(key);
        }
        this.trouble = "";
      };
      transaction.commit();
    } catch (error) {
      transaction?.abort();
      this.report(error);
    }
  }

  private report(error: unknown): void {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    this.trouble = isFull
      ? "the browser's storage is full"
      : "the browser refuses to store anything";
    this.retryAt = performance.now() + retryInterval;
  }
}
