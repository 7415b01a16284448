import type { ComponentProps, ReactElement } from 'react';
import { classNames } from '../class-names';
import styles from './prose.module.css';

/** A long text, with its headings, lists and quotations. */
export function Prose({ className, ...text }: ComponentProps<'div'>): ReactElement {
  return <div {...text} className={classNames(styles.prose, className)} />;
}
