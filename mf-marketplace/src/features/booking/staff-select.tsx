import { SelectField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import type { StaffName } from './visit';

interface StaffSelectProps {
  staff: StaffName[];
  staffId: string | undefined;
  onChange: (staffId: string | undefined) => void;
}

export function StaffSelect({ staff, staffId, onChange }: StaffSelectProps): ReactElement {
  return (
    <SelectField
      label={'Avec qui\u00a0?'}
      value={staff.find(({ id }) => id === staffId)?.id ?? ''}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      <option value="">Sans préférence</option>
      {staff.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
