import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import { useEffect } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { z } from 'zod';
import type { Draft } from './draft';

export interface StepProps {
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** A form over the whole draft, which is judged only on what its step shows. */
export function useStepForm(
  { draft, onChange }: StepProps,
  issuesOf: (draft: Draft) => z.core.$ZodIssue[],
): UseFormReturn<Draft> {
  const schema = z.custom<Draft>().superRefine((typed, context) => {
    for (const { path, message } of issuesOf(typed)) {
      context.addIssue({ code: 'custom', path, message });
    }
  });
  const form = useForm<Draft>({ defaultValues: draft, resolver: standardSchemaResolver(schema) });
  const { subscribe } = form;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values }) => onChange(structuredClone(values)),
      }),
    [subscribe, onChange],
  );
  return form;
}
