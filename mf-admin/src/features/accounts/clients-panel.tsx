import type { ReactElement } from 'react';
import { ListView } from '../list/list-view';
import { CLIENTS } from './account-lists';

export default function ClientsPanel(): ReactElement {
  return <ListView list={CLIENTS} />;
}
