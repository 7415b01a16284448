import { MAX_ACCESS_NOTES_LENGTH } from '@belle-heure/contracts';
import { splitAddress } from '@belle-heure/locale';
import { PlaceCombobox, useApi, useServerForm } from '@belle-heure/remote-kit';
import { Alert, Button, Dialog, TextArea, TextField } from '@belle-heure/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useId, type ReactElement } from 'react';
import type { Home } from '../booking/draft';
import type { Visit } from '../booking/visit';
import styles from './home-visit.module.css';
import { addressCheck } from './queries';
import { describeZone } from './zone-wording';

interface AddressDialogProps {
  visit: Visit;
  home: Home | undefined;
  /** Why `home` will not do. */
  refusal: string | null | undefined;
  onAccepted: (home: Home) => void;
  onClose: () => void;
}

/** A suggestion reads `8 Rue d’Ivry 69004 Lyon`. */
function spreadSuggestion(input: HTMLInputElement): void {
  const parts = splitAddress(input.value);
  for (const [name, value] of Object.entries(parts)) {
    const field = input.form?.elements.namedItem(name);
    if (field instanceof HTMLInputElement) field.value = value;
  }
}

export function AddressDialog(props: AddressDialogProps): ReactElement {
  const { visit, home, onAccepted, onClose } = props;
  const api = useApi();
  const queryClient = useQueryClient();
  const formId = useId();
  const form = useServerForm(async ({ street = '', postcode = '', city = '', accessNotes }) => {
    const address = { street, postcode, city };
    const check = addressCheck(api, visit.provider.id, address);
    const refusal = await queryClient.fetchQuery({ ...check, staleTime: 0 });
    if (refusal) throw new Error(refusal);
    onAccepted({ address, accessNotes: accessNotes?.trim() ? accessNotes : null });
  });
  const field = (name: 'street' | 'postcode' | 'city') => ({
    name,
    required: true,
    defaultValue: home?.address[name],
    error: form.errorOf(`address.${name}`),
  });
  const refusal = form.sending ? undefined : (form.failure ?? props.refusal);

  const footer = (
    <>
      {refusal && (
        <div className={styles.refusal}>
          <Alert tone="warning">{refusal}</Alert>
        </div>
      )}
      <Button type="submit" form={formId} size="lg" fullWidth loading={form.sending}>
        Valider cette adresse
      </Button>
    </>
  );
  return (
    <Dialog title="Adresse du rendez-vous" onClose={onClose} footer={footer}>
      <form {...form.formProps} id={formId} className={styles.form}>
        <p className={styles.lead}>
          {visit.provider.name} se déplace {describeZone(visit)}. Votre adresse n’est montrée qu’à
          cet établissement.
        </p>
        <PlaceCombobox only="address" onPick={spreadSuggestion} className={styles.street}>
          {(input) => <TextField {...input} {...field('street')} label="Numéro et rue" />}
        </PlaceCombobox>
        <div className={styles.town}>
          <TextField
            {...field('postcode')}
            label="Code postal"
            inputMode="numeric"
            autoComplete="postal-code"
          />
          <TextField {...field('city')} label="Ville" autoComplete="address-level2" />
        </div>
        <TextArea
          name="accessNotes"
          label="Accès"
          optional
          rows={2}
          maxLength={MAX_ACCESS_NOTES_LENGTH}
          defaultValue={home?.accessNotes ?? ''}
          placeholder="Digicode, étage, nom sur l’interphone…"
        />
      </form>
    </Dialog>
  );
}
