import { NotFoundPage, RequireSession } from '@belle-heure/remote-kit';
import { lazy, type ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';
import { RequireOwner } from './features/dashboard/require-owner';

const DashboardPage = lazy(() => import('./features/dashboard/dashboard-page'));
const CreateServicePage = lazy(() => import('./features/services/create-service-page'));
const EditServicePage = lazy(() => import('./features/services/edit-service-page'));
const QuietPeriodsPage = lazy(() => import('./features/quiet-periods/quiet-periods-page'));

const SIGN_IN_TO_CREATE = 'Vous devez être connecté pour créer un service';

export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route element={<RequireSession role="professional" />}>
        <Route path="/pro/dashboard" element={<DashboardPage />} />
        <Route element={<RequireOwner />}>
          <Route path="/pro/services/:id" element={<EditServicePage />} />
          <Route path="/pro/quiet-periods" element={<QuietPeriodsPage />} />
        </Route>
      </Route>
      <Route element={<RequireSession role="professional" signInMessage={SIGN_IN_TO_CREATE} />}>
        <Route element={<RequireOwner />}>
          <Route path="/create-service" element={<CreateServicePage />} />
        </Route>
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
