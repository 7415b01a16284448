import { MAX_NOTES_LENGTH, type AgendaDays } from '@belle-heure/contracts';
import { Alert, Button, TextArea, TextField } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useIsOwner } from '../../dashboard/use-is-owner';
import { useBookableServices } from '../queries';
import { chosenAmong, totalsOf, type BookingValues, type Offer } from './booking-values';
import { binder, type FieldsProps } from './field-props';
import styles from './forms.module.css';
import { PlaceFields } from './place-fields';
import { ServiceFields } from './service-fields';
import { TimingFields } from './timing-fields';

interface BookingFieldsProps extends FieldsProps<BookingValues> {
  offers: Offer[];
  staff: AgendaDays['staff'];
  /** Folds away what a call seldom needs, along with these further fields. */
  folded?: ReactNode;
}

export function BookingFields({
  offers,
  staff,
  folded,
  ...form
}: BookingFieldsProps): ReactElement {
  const { values, errors, onChange } = form;
  const bind = binder<BookingValues>(form);
  const chosen = chosenAmong(offers, values.serviceIds);
  const unusual = chosen.find(({ staffIds }) => staffIds && !staffIds.includes(values.staffId));
  const placeMatters = !folded || offers.some(({ atHome }) => atHome);
  const rest = (
    <>
      <TextField
        label="Prix"
        inputMode="decimal"
        autoComplete="off"
        suffix="€"
        hint={values.atHome && 'Hors frais de déplacement.'}
        {...bind('price', 'priceCents')}
      />
      <TextArea
        label="Note interne"
        optional
        rows={2}
        hint="Le client ne la voit pas."
        maxLength={MAX_NOTES_LENGTH}
        {...bind('teamNotes')}
      />
    </>
  );
  return (
    <>
      <CatalogueNotice empty={offers.length === 0} />
      <ServiceFields
        offers={offers}
        serviceIds={values.serviceIds}
        error={errors.serviceIds}
        onChange={(serviceIds) =>
          onChange({ serviceIds, ...totalsOf(chosenAmong(offers, serviceIds)) })
        }
      />
      <TimingFields
        {...form}
        staff={staff}
        staffHint={unusual && `Ne fait pas «\u00a0${unusual.title}\u00a0» d’habitude.`}
      />
      {placeMatters && <PlaceFields {...form} />}
      {folded ? (
        <details className={styles.more}>
          <summary>Prix, note et répétition</summary>
          <div className={styles.fields}>
            {rest}
            {folded}
          </div>
        </details>
      ) : (
        rest
      )}
    </>
  );
}

function CatalogueNotice({ empty }: { empty: boolean }): ReactNode {
  const services = useBookableServices();
  const isOwner = useIsOwner();
  if (services.isError && !services.data) {
    return (
      <Alert tone="error">
        Les prestations n’ont pas pu être chargées.{' '}
        <Button variant="ghost" size="sm" onClick={() => void services.refetch()}>
          Réessayer
        </Button>
      </Alert>
    );
  }
  return (
    services.data &&
    empty && (
      <Alert>
        Il faut un service pour prendre un rendez-vous.{' '}
        {isOwner && <Link to="/create-service">Créer un service</Link>}
      </Alert>
    )
  );
}
