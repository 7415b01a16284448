import type { ComponentProps, ReactElement } from 'react';
import { Field, type FieldProps } from './field';

export interface TextAreaProps extends FieldProps, Omit<ComponentProps<'textarea'>, 'id'> {}

export function TextArea({
  label,
  hint,
  error,
  optional,
  className,
  ...textarea
}: TextAreaProps): ReactElement {
  return (
    <Field {...{ label, hint, error, optional, className }}>
      {(control) => <textarea rows={4} {...textarea} {...control} />}
    </Field>
  );
}
