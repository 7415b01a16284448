import { NotFoundPage, RequireSession } from '@belle-heure/remote-kit';
import { lazy, type ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';

const MessagesPage = lazy(() => import('./features/conversations/messages-page'));
const PreferencesPage = lazy(() => import('./features/preferences/preferences-page'));

export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route element={<RequireSession />}>
        <Route path="/messages" element={<MessagesPage />} />
        <Route path="/notifications" element={<PreferencesPage />} />
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
