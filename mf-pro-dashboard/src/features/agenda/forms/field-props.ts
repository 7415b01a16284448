import type { ChangeEvent } from 'react';
import type { Errors } from './timing-values';

export interface FieldsProps<Values> {
  values: Values;
  errors: Errors;
  onChange: (changes: Partial<Values>) => void;
}

type TextName<Values> = {
  [Name in keyof Values]: Values[Name] extends string ? Name : never;
}[keyof Values];

interface Binding {
  value: string;
  error: string | undefined;
  onChange: (
    event: ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>,
  ) => void;
}

/** Ties a control to one of the values, and to the error of the API's field that it fills. */
export function binder<Values>({
  values,
  errors,
  onChange,
}: FieldsProps<Values>): (name: TextName<Values>, apiName?: string) => Binding {
  return (name, apiName = String(name)) => ({
    value: String(values[name]),
    error: errors[apiName],
    onChange: ({ target }) => onChange({ [name]: target.value } as Partial<Values>),
  });
}
