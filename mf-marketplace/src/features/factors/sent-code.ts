const KEY = 'belle-heure.sms-challenge';
const LIFETIME_MS = 300_000;

interface SentCode {
  factorId: string;
  challengeId: string;
  sentAt: number;
}

/** A phone often reloads the page while its owner reads the SMS, whose code must still work. */
export function keepSentCode(sent: Omit<SentCode, 'sentAt'> | null): void {
  try {
    if (sent) sessionStorage.setItem(KEY, JSON.stringify({ ...sent, sentAt: Date.now() }));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Storage is blocked: after a reload, another code is asked for.
  }
}

export function keptChallengeId(factorId: string): string | undefined {
  try {
    const sent = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as SentCode | null;
    const current = sent?.factorId === factorId && Date.now() - sent.sentAt < LIFETIME_MS;
    return current ? sent.challengeId : undefined;
  } catch {
    return undefined;
  }
}
