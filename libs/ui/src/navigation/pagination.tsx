import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import styles from './pagination.module.css';

export interface PaginationProps {
  page: number;
  pageSize: number;
  total: number;
  hrefFor: (page: number) => string;
}

/** Links to the first, the last and the neighbouring pages; nothing when there is only one. */
export function Pagination({
  page,
  pageSize,
  total,
  hrefFor,
}: PaginationProps): ReactElement | null {
  const last = Math.ceil(total / pageSize);
  if (last <= 1) return null;
  const shown = [...new Set([1, page - 1, page, page + 1, last])].filter(
    (number) => number >= 1 && number <= last,
  );
  const isNeighbour = (number: number): boolean =>
    number !== 1 && number !== page && number !== last;
  return (
    <nav aria-label="Pagination" className={styles.pagination}>
      {page > 1 && (
        <Link to={hrefFor(Math.min(page - 1, last))} rel="prev" aria-label="Page précédente">
          <ChevronLeft size={18} aria-hidden />
        </Link>
      )}
      {shown.map((number, index) => (
        <Fragment key={number}>
          {number - (shown[index - 1] ?? 0) > 1 && <span aria-hidden>…</span>}
          <Link
            to={hrefFor(number)}
            aria-label={`Page ${number}`}
            aria-current={number === page ? 'page' : undefined}
            className={isNeighbour(number) && shown.length === 5 ? styles.spare : undefined}
          >
            {number}
          </Link>
        </Fragment>
      ))}
      {page < last && (
        <Link to={hrefFor(page + 1)} rel="next" aria-label="Page suivante">
          <ChevronRight size={18} aria-hidden />
        </Link>
      )}
    </nav>
  );
}
