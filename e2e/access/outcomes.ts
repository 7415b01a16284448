export const CALLERS = [
  'visitor',
  'client',
  'otherClient',
  'professional',
  'staff',
  'otherProfessional',
  'admin',
] as const;
export type Caller = (typeof CALLERS)[number];

/** Success; a refusal of access; or the code of any other refusal. */
export type Outcome = string | 401 | 403 | 404;

/** In the order of `CALLERS`. */
export type Outcomes = readonly [Outcome, Outcome, Outcome, Outcome, Outcome, Outcome, Outcome];

export const OK = 'ok';

export const ANYONE: Outcomes = [OK, OK, OK, OK, OK, OK, OK];
export const ADMIN: Outcomes = [401, 403, 403, 403, 403, 403, OK];

// Each caller acts on what is their own.
export const SIGNED_IN: Outcomes = [401, OK, OK, OK, OK, OK, OK];
export const TEAMS: Outcomes = [401, 403, 403, OK, OK, OK, 403];
export const OWNERS: Outcomes = [401, 403, 403, OK, 403, OK, 403];

// The request names an object of the first client or of the first professional.
export const ITS_CLIENT: Outcomes = [401, OK, 404, 404, 404, 404, 404];
export const ITS_TEAM: Outcomes = [401, 403, 403, OK, OK, 404, 403];
export const ITS_OWNER: Outcomes = [401, 403, 403, OK, 403, 404, 403];

/** The same callers get past the guard, and are then refused with this code. */
export function refused(outcomes: Outcomes, code: string): Outcomes {
  return outcomes.map((outcome) => (outcome === OK ? code : outcome)) as unknown as Outcomes;
}
