import { ApiError } from '@belle-heure/remote-kit';
import { get, type FieldPath, type FieldValues, type UseFormReturn } from 'react-hook-form';

/** Puts the API's errors by their fields, in a form whose fields bear the API's names. */
export function showFieldErrors<Values extends FieldValues>(
  form: Pick<UseFormReturn<Values>, 'getValues' | 'setError'>,
  error: Error,
): void {
  if (!(error instanceof ApiError)) return;
  for (const [field, [message]] of Object.entries(error.fieldErrors)) {
    if (get(form.getValues(), field) === undefined) continue;
    form.setError(field as FieldPath<Values>, { message }, { shouldFocus: true });
  }
}
