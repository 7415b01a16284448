import { REVIEW_SORT_LABELS, REVIEW_SORTS } from '@belle-heure/contracts';
import { EmptyState, formatAverage, SelectField } from '@belle-heure/ui';
import { MessageSquareText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { PagedList } from '../dashboard/paged-list';
import { pageIn, tabAddress } from '../dashboard/tab-address';
import { TabHeader } from '../dashboard/tab-header';
import { useReceivedReviews } from './queries';
import { ReviewRow } from './review-row';

export function ReviewsTab(): ReactElement {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const sort = REVIEW_SORTS.find((name) => name === params.get('sort'));
  const reviews = useReceivedReviews({ sort, page: pageIn(params) });
  const { count = 0, average = 0 } = reviews.data?.rating ?? {};

  return (
    <section>
      <TabHeader
        title="Avis"
        count={count > 0 ? `${count} avis, ${formatAverage(average)} sur 5 en moyenne` : undefined}
      >
        <SelectField
          label="Trier les avis"
          value={sort ?? 'newest'}
          onChange={({ target }) => void navigate(tabAddress('reviews', { sort: target.value }))}
        >
          {REVIEW_SORTS.map((name) => (
            <option key={name} value={name}>
              {REVIEW_SORT_LABELS[name]}
            </option>
          ))}
        </SelectField>
      </TabHeader>
      <PagedList
        label="Avis"
        query={reviews}
        hrefFor={(page) => tabAddress('reviews', { sort, page })}
        errorTitle="Vos avis n’ont pas pu être chargés"
        empty={
          <EmptyState icon={MessageSquareText} title="Pas encore d’avis" headingLevel={3}>
            Vos clients peuvent en laisser un dès que vous indiquez leur rendez-vous comme terminé.
          </EmptyState>
        }
      >
        {(review) => <ReviewRow key={review.id} review={review} />}
      </PagedList>
    </section>
  );
}
