import type { ApiError } from '@belle-heure/remote-kit';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';

const FIELD_BY_CODE: Record<string, string> = {
  user_already_exists: 'email',
  weak_password: 'password',
  email_exists: 'email',
  same_password: 'password',
  wrong_password: 'current_password',
  username_taken: 'username',
  username_unavailable: 'username',
};

/** Puts a refusal beside the fields it concerns, and says whether the form has any of them. */
export function showByField<Values extends FieldValues, Output>(
  form: UseFormReturn<Values, unknown, Output>,
  error: ApiError,
): boolean {
  const coded = FIELD_BY_CODE[error.code];
  const messages = Object.entries(coded ? { [coded]: [error.message] } : error.fieldErrors)
    .map(([path, [message]]) => ({ name: path.replace(/^data\./, '') as Path<Values>, message }))
    .filter(({ name }) => form.getValues(name) !== undefined);
  messages.forEach(({ name, message }, index) =>
    form.setError(name, { message }, { shouldFocus: index === 0 }),
  );
  return messages.length > 0;
}

export function suggestedUsername({ problem }: ApiError): string | undefined {
  return typeof problem.suggestedUsername === 'string' ? problem.suggestedUsername : undefined;
}
