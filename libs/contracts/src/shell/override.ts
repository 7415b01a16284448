/** With `?port=4100`, has this browser load a remote from that port of its own machine. Without, stops. */
export const OVERRIDE_PATH = '/remote-override';

/** On a page of the shell's server: the port that the gateway must add to the security policy. */
export const OVERRIDE_HEADER = 'x-remote-override';

/** Where `belleheure remote dev` answers the registry entry of its latest build. */
export const OVERRIDE_ENTRY_PATH = '/entry.json';

/** Always the browser's own machine, so that no link can have a page run someone else's code. */
export function overrideOrigin(port: number): string {
  return `http://127.0.0.1:${port}`;
}
