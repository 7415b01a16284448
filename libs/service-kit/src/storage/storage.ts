/** Files by key. A key is a relative path that the service made up, never a user's text. */
export interface Storage {
  /** A reader finds the whole file or none. */
  put(key: string, content: Uint8Array, mediaType: string): Promise<void>;
  /** Null when there is no such file. */
  get(key: string): Promise<Buffer | null>;
  /** Succeeds when there is no such file, too. */
  delete(key: string): Promise<void>;
  /** Every key, in no order. */
  list(): Promise<string[]>;
}

/** The injection token of a service's storage. */
export const STORAGE = Symbol('storage');
