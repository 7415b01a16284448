import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { IconButton } from '../actions/icon-button';
import { TextField, type TextFieldProps } from './text-field';

export function PasswordField(field: Omit<TextFieldProps, 'type' | 'suffix'>): ReactElement {
  const [shown, setShown] = useState(false);
  const toggle = (
    <IconButton
      icon={shown ? EyeOff : Eye}
      label={shown ? 'Masquer la saisie' : 'Afficher la saisie'}
      onClick={() => setShown(!shown)}
    />
  );
  return (
    <TextField
      {...field}
      type={shown ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      suffix={toggle}
    />
  );
}
