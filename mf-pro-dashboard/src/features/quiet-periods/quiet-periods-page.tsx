import { usePageMeta } from '@belle-heure/remote-kit';
import { ButtonLink, Container, PageHeader } from '@belle-heure/ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Loaded } from '../dashboard/loaded';
import { tabAddress } from '../dashboard/tab-address';
import { useQuietPeriods } from './queries';
import { QuietPeriodsForm } from './quiet-periods-form';

const TITLE = 'Heures creuses';

export default function QuietPeriodsPage(): ReactElement {
  const periods = useQuietPeriods();
  usePageMeta({ title: TITLE, noIndex: true });
  return (
    <Container width="medium">
      <PageHeader
        eyebrow="Espace professionnel"
        title={TITLE}
        description="Baissez vos prix aux heures calmes. Seuls les services dont la tarification dynamique est activée sont concernés."
        actions={
          <ButtonLink to={tabAddress('services')} variant="secondary" size="sm" icon={ArrowLeft}>
            Mes services
          </ButtonLink>
        }
      />
      <Loaded
        query={periods}
        headingLevel={2}
        errorTitle="Vos heures creuses n’ont pas pu être chargées"
      >
        {(saved) => <QuietPeriodsForm saved={saved} />}
      </Loaded>
    </Container>
  );
}
