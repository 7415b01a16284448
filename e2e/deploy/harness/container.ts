export type Settings = Record<string, string>;

/** What the compose file, or a manifest, says of one container of ours. */
export interface Container {
  /** Also the host name by which the others call it. */
  name: string;
  /** The Dockerfile's PROJECT. */
  project: string;
  command: string[];
  environment: Settings;
  /** Those that must have finished, or be healthy, before it starts. */
  after: string[];
  /** It runs to its end, once. */
  isStep: boolean;
  /** The only folders that it can write to, by path: a volume's name, or null for one of its own. */
  mounts: Record<string, string | null>;
  /** The port of this machine that leads to its PORT. */
  published?: number;
}
