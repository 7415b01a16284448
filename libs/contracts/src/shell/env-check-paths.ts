/** The only page that the shell shows itself, so that it needs no remote and no service. */
export const ENV_CHECK_PATH = '/env-check';

/** Answered by the gateway. */
export const ENV_CHECK_API_PATH = '/api/env-check';

/** Where the gateway reads the report of the shell's server. It never forwards this path. */
export const SHELL_REPORT_PATH = '/api/shell/environment';

export function isEnvCheck(pathname: string): boolean {
  return pathname === ENV_CHECK_PATH || pathname === `${ENV_CHECK_PATH}/`;
}
