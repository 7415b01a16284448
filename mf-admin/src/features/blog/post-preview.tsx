import { useApi } from '@belle-heure/remote-kit';
import { Alert, Prose } from '@belle-heure/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Spinner } from '../frame/spinner';
import styles from './blog.module.css';

export function PostPreview({ content }: { content: string }): ReactElement {
  const api = useApi();
  const { data, error } = useQuery({
    queryKey: ['post-preview', content],
    queryFn: () => api('POST /api/catalogue/admin/blog/preview', { body: { content } }),
    placeholderData: keepPreviousData,
    staleTime: 'static',
  });
  return (
    <section aria-label="Aperçu" className={styles.preview}>
      {error && <Alert tone="error">{error.message}</Alert>}
      {!data && !error && <Spinner />}
      {data && (
        // The catalogue made this as it makes the public page, escaping any markup.
        <Prose dangerouslySetInnerHTML={{ __html: data.html }} onClick={openElsewhere} />
      )}
    </section>
  );
}

/** Following a link in this tab would lose what is being written. */
function openElsewhere({ target }: { target: EventTarget }): void {
  if (target instanceof Element) target.closest('a')?.setAttribute('target', '_blank');
}
