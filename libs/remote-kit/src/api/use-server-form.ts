import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ComponentProps } from 'react';
import { ApiError } from './api-error';

interface ServerForm {
  formProps: ComponentProps<'form'>;
  sending: boolean;
  sent: boolean;
  errorOf: (field: string) => string | undefined;
  /** A failure that concerns no field. */
  failure: string | undefined;
}

/** A form that only the server validates, so that a public page downloads no schema. */
export function useServerForm(
  send: (values: Record<string, string>) => Promise<unknown>,
): ServerForm {
  const ref = useRef<HTMLFormElement>(null);
  const { mutate, isPending, isSuccess, error } = useMutation({ mutationFn: send });
  const fieldErrors = error instanceof ApiError ? error.fieldErrors : {};

  useEffect(() => {
    if (error) ref.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [error]);

  return {
    formProps: {
      ref,
      noValidate: true,
      onSubmit: (event) => {
        event.preventDefault();
        if (isPending) return;
        mutate(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
      },
    },
    sending: isPending,
    sent: isSuccess,
    errorOf: (field) => fieldErrors[field]?.[0],
    failure: Object.keys(fieldErrors).length === 0 ? error?.message : undefined,
  };
}
