import type { OwnEstablishment } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { Avatar, ButtonLink } from '@belle-heure/ui';
import { Images } from 'lucide-react';
import type { ReactElement } from 'react';
import { tabAddress } from '../dashboard/tab-address';
import { FormSection } from '../forms/form-section';
import { useGallery } from '../photos/queries';
import styles from './establishment.module.css';

export function PhotosCard({ establishment }: { establishment: OwnEstablishment }): ReactElement {
  const total = useGallery().data?.total;
  return (
    <FormSection
      title="Logo et photos"
      headingLevel={3}
      description={
        total
          ? `${plural(total, 'photo')} sur votre page.`
          : 'Montrez votre lieu et vos réalisations.'
      }
    >
      <div className={styles.photos}>
        <Avatar name={establishment.name} photo={establishment.logo} />
        <ButtonLink to={tabAddress('photos')} variant="secondary" icon={Images}>
          Gérer les photos
        </ButtonLink>
      </div>
    </FormSection>
  );
}
