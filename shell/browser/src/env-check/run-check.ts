import { ENV_CHECK_API_PATH, type EnvironmentCheck, type ShellApi } from '@belle-heure/contracts';

const TIMEOUT_MS = 12_000;

export interface CheckResult extends EnvironmentCheck {
  /** The check itself did not answer. */
  fallback?: true;
}

const FAILED = { success: false, allConfigured: false, parts: [] };

const UNAVAILABLE: CheckResult = {
  ...FAILED,
  fallback: true,
  missingVars: ['Cannot be determined'],
  message:
    'The environment check service is unavailable. The gateway is probably not deployed, or there is a connectivity problem.',
};

const NO_DATA: CheckResult = {
  ...FAILED,
  missingVars: ['Unknown'],
  message: 'No data returned from environment check service',
};

/** Never rejects. Without identity there may be no token, and the answer is then a visitor's. */
export async function runCheck(shell: ShellApi): Promise<CheckResult> {
  try {
    const token = await shell.getAccessToken();
    const response = await fetch(ENV_CHECK_API_PATH, {
      headers: token ? { authorization: `Bearer ${token}` } : {},
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) return UNAVAILABLE;
    const check = (await response.json().catch(() => null)) as Partial<EnvironmentCheck> | null;
    return Array.isArray(check?.parts) ? (check as EnvironmentCheck) : NO_DATA;
  } catch {
    return UNAVAILABLE;
  }
}
