export type FieldErrors = Record<string, string[]>;

/** A refusal that the caller is meant to see: a stable code, and a message in French. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** Further members of the reply. */
    readonly extensions: { errors?: FieldErrors; [member: string]: unknown } = {},
  ) {
    super(message);
  }
}

export function invalidFields(errors: FieldErrors): ApiError {
  const [first = 'Certaines informations sont invalides.'] = Object.values(errors).flat();
  return new ApiError(400, 'validation_failed', first, { errors });
}

export function notFound(): ApiError {
  return new ApiError(404, 'not_found', 'Cette ressource n’existe pas.');
}

export function unavailable(): ApiError {
  return new ApiError(
    503,
    'service_unavailable',
    'Ce service est momentanément indisponible. Veuillez réessayer.',
  );
}
