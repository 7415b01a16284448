import type { ReactElement } from 'react';
import { classNames } from '../class-names';
import styles from './illustration.module.css';

export interface IllustrationProps {
  src: string;
  /** For a picture on the first screen, which must not wait for the layout to be fetched. */
  eager?: boolean;
  className?: string;
}

/** A decorative picture, cropped to the box that its class gives it. */
export function Illustration({ src, eager, className }: IllustrationProps): ReactElement {
  return (
    <img
      src={src}
      alt=""
      width={800}
      height={600}
      loading={eager ? 'eager' : 'lazy'}
      className={classNames(styles.illustration, className)}
    />
  );
}
