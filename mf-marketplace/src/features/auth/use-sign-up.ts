import { useState, type SubmitEvent } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { showByField, suggestedUsername } from './sign-up-refusal';
import { useAuthAttempt, type AuthAttempt } from './use-auth-attempt';

interface SignUp {
  attempt: AuthAttempt;
  submitting: boolean;
  onSubmit: (event: SubmitEvent) => Promise<unknown>;
  suggestion: string | undefined;
}

export function useSignUp<Values extends FieldValues, Output>(
  form: UseFormReturn<Values, unknown, Output>,
  createAccount: (values: Output) => Promise<unknown>,
  fallbackMessage = 'Erreur lors de la création du compte.',
): SignUp {
  const attempt = useAuthAttempt(fallbackMessage);
  const [suggestion, setSuggestion] = useState<string>();
  const onSubmit = form.handleSubmit((values) =>
    attempt.run(
      () => createAccount(values),
      (error) => {
        setSuggestion(suggestedUsername(error));
        return showByField(form, error);
      },
    ),
  );
  return { attempt, submitting: form.formState.isSubmitting, onSubmit, suggestion };
}
