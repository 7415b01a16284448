import type { ApiFailure } from '@belle-heure/contracts';

export const GENERIC_MESSAGE = 'Une erreur est survenue.';

export class ApiError extends Error implements ApiFailure {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly code: string;
  readonly fieldErrors: Record<string, string[]>;
  readonly problem: Record<string, unknown>;

  constructor(failure: Pick<ApiFailure, 'status' | 'code' | 'message'> & Partial<ApiFailure>) {
    super(failure.message);
    this.status = failure.status;
    this.code = failure.code;
    this.fieldErrors = failure.fieldErrors ?? {};
    this.problem = failure.problem ?? {};
  }

  /** The shell and each remote bundle their own copy of this class, and errors cross between them. */
  static override [Symbol.hasInstance](value: unknown): value is ApiError {
    return value instanceof Error && value.name === 'ApiError';
  }
}

export function networkError(): ApiError {
  return new ApiError({
    status: 0,
    code: 'network_error',
    message: 'Impossible de joindre le serveur. Vérifiez votre connexion, puis réessayez.',
  });
}

/** Whether the same request could succeed a moment later. */
export function isOutage(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}

const firstText = (...values: unknown[]): string | undefined =>
  values.find((value) => typeof value === 'string');

/** Reads a problem under /api, an error under /auth/v1, or whatever a proxy answered instead. */
export async function errorFrom(response: Response): Promise<ApiError> {
  const body: unknown = await response.json().catch(() => null);
  const problem = (typeof body === 'object' ? (body ?? {}) : {}) as Record<string, unknown>;
  return new ApiError({
    status: response.status,
    code: firstText(problem.error_code, problem.code) ?? 'unexpected_response',
    message: firstText(problem.detail, problem.msg) ?? GENERIC_MESSAGE,
    fieldErrors: problem.errors as ApiFailure['fieldErrors'] | undefined,
    problem,
  });
}
