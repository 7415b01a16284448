import type { HTMLAttributes, ReactElement } from 'react';
import { classNames } from '../class-names';
import styles from './card.module.css';

export interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'section' | 'article' | 'li';
}

export function Card({ as: Element = 'div', className, ...card }: CardProps): ReactElement {
  return <Element {...card} className={classNames(styles.card, className)} />;
}
