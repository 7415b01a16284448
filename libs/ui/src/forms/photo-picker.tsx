import {
  MAX_PHOTO_BYTES,
  MAX_PHOTO_MEGABYTES,
  PHOTO_TOO_HEAVY,
  PHOTO_TYPES,
} from '@belle-heure/contracts';
import { ImagePlus } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Button, type ButtonProps } from '../actions/button';

export const PHOTO_HINT = `JPEG, PNG ou WebP, ${MAX_PHOTO_MEGABYTES}\u00a0Mo au maximum.`;

/** Refuses here what the server would refuse only after a long upload. */
export function lightEnough(file: File): File {
  if (file.size > MAX_PHOTO_BYTES) throw new Error(PHOTO_TOO_HEAVY);
  return file;
}

interface PhotoPickerProps extends ButtonProps {
  multiple?: boolean;
  onPick: (files: [File, ...File[]]) => void;
}

export function PhotoPicker({ multiple, onPick, ...button }: PhotoPickerProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={ImagePlus} {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        // Naming the types, without HEIC, is what asks an iPhone to convert its photos.
        accept={PHOTO_TYPES.join()}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const [first, ...others] = Array.from(currentTarget.files ?? []);
          // Emptied, so that the same file can be picked again.
          currentTarget.value = '';
          if (first) onPick([first, ...others]);
        }}
      />
    </>
  );
}
