import type { Device } from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import { useApi } from '@belle-heure/remote-kit';
import { Badge, Button, ErrorState, Loading, Skeleton, VisuallyHidden } from '@belle-heure/ui';
import { useQuery } from '@tanstack/react-query';
import { Monitor, MonitorSmartphone, Smartphone } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { SecurityRow, SecurityRows } from '../security/security-rows';
import { SecuritySection } from '../security/security-section';
import { AUTH_USER_KEY } from '../security/use-auth-user';
import { deviceName } from './device-name';
import { RevokeDialog } from './revoke-dialog';

function lastUseOf({ current, lastUsedAt }: Device): string {
  if (current) return 'Utilisé en ce moment';
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return `Dernière activité le ${formatDateTime(lastUsedAt, timeZone, 'dated')}`;
}

export function DevicesSection(): ReactElement {
  const api = useApi();
  const { data, isError, isFetching, refetch } = useQuery({
    // Under the user's key, since a new password or factor ends the other sign-ins.
    queryKey: [...AUTH_USER_KEY, 'devices'],
    queryFn: ({ signal }) => api('GET /api/identity/me/devices', { signal }),
    staleTime: 0,
  });
  const [revoking, setRevoking] = useState<Device | 'others'>();
  const action = data && data.items.length > 1 && (
    <Button variant="secondary" onClick={() => setRevoking('others')}>
      Déconnecter tous les autres
    </Button>
  );

  const rowOf = (device: Device): ReactElement => (
    <SecurityRow
      key={device.id}
      icon={device.handheld ? Smartphone : Monitor}
      title={deviceName(device)}
      badge={device.current && <Badge tone="accent">Cet appareil</Badge>}
      detail={lastUseOf(device)}
    >
      {!device.current && (
        <Button variant="ghost" onClick={() => setRevoking(device)}>
          Déconnecter
          <VisuallyHidden> {deviceName(device)}</VisuallyHidden>
        </Button>
      )}
    </SecurityRow>
  );

  return (
    <SecuritySection
      icon={MonitorSmartphone}
      title="Appareils connectés"
      description="Si vous n’en reconnaissez pas un, déconnectez-le et changez de mot de passe."
      action={action}
    >
      {data && <SecurityRows>{data.items.map(rowOf)}</SecurityRows>}
      {!data && isError && (
        <ErrorState
          title="Impossible de charger vos appareils"
          headingLevel={3}
          retrying={isFetching}
          onRetry={() => void refetch()}
        />
      )}
      {!data && !isError && (
        <Loading>
          <Skeleton shape="title" />
          <Skeleton shape="line" />
        </Loading>
      )}
      {revoking && <RevokeDialog target={revoking} onClose={() => setRevoking(undefined)} />}
    </SecuritySection>
  );
}
