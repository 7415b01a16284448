import { establishmentPath } from '@belle-heure/contracts';
import { ButtonLink } from '@belle-heure/ui';
import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { Loaded } from '../dashboard/loaded';
import { useOwnEstablishment } from '../dashboard/queries';
import { TabHeader } from '../dashboard/tab-header';
import { FormSection } from '../forms/form-section';
import { EstablishmentForm } from './establishment-form';
import styles from './establishment.module.css';
import { HomeVisitsForm } from './home-visits-form';
import { PhotosCard } from './photos-card';
import { PublicLinkCard } from './public-link-card';
import { useHomeVisitSettings } from './queries';

export function EstablishmentTab(): ReactElement {
  const query = useOwnEstablishment();
  const homeVisits = useHomeVisitSettings();
  const establishment = query.data;
  return (
    <section>
      <TabHeader title="Mon établissement" count="Ce que vos clients voient de vous">
        {establishment?.listed && (
          <ButtonLink to={establishmentPath(establishment)} variant="secondary" icon={Eye}>
            Voir ma page
          </ButtonLink>
        )}
      </TabHeader>
      <div className={styles.columns}>
        <Loaded query={query} size="tall" errorTitle="Votre établissement n’a pas pu être chargé">
          {(saved) => <EstablishmentForm saved={saved} />}
        </Loaded>
        <div className={styles.stack}>
          {establishment && <PublicLinkCard establishment={establishment} />}
          {establishment && <PhotosCard establishment={establishment} />}
          <FormSection
            title="Déplacements à domicile"
            headingLevel={3}
            description="Pour les services qui ont lieu chez le client."
          >
            <Loaded query={homeVisits} errorTitle="Vos déplacements n’ont pas pu être chargés">
              {(settings) => <HomeVisitsForm settings={settings} />}
            </Loaded>
          </FormSection>
        </div>
      </div>
    </section>
  );
}
