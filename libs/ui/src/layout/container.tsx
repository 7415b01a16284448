import type { HTMLAttributes, ReactElement } from 'react';
import { classNames } from '../class-names';
import styles from './container.module.css';

export interface ContainerProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'section';
  width?: 'narrow' | 'medium' | 'wide';
}

/** Centres a page's content between its side gutters. */
export function Container({
  as: Element = 'div',
  width = 'wide',
  className,
  ...container
}: ContainerProps): ReactElement {
  return (
    <Element {...container} className={classNames(styles.container, styles[width], className)} />
  );
}
