/** From the server to a render process. */
export interface RenderOrder {
  id: number;
  request: unknown;
}

/** From a render process. Its code comes from a release, so `result` is checked before use. */
export type RenderReport =
  | { type: 'ready' }
  | { type: 'rendered'; id: number; result: unknown }
  | {
      type: 'failed';
      id: number;
      reason: string;
      /** False when a service refused or was down. */ ownFault: boolean;
    };
