import { NotFoundPage, RequireSession } from '@belle-heure/remote-kit';
import { lazy, type ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';

const DashboardPage = lazy(() => import('./features/dashboard/dashboard-page'));
const CreateServicePage = lazy(() => import('./features/services/create-service-page'));
const EditServicePage = lazy(() => import('./features/services/edit-service-page'));

const SIGN_IN_TO_CREATE = 'Vous devez être connecté pour créer un service';

export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route element={<RequireSession role="professional" />}>
        <Route path="/pro/dashboard" element={<DashboardPage />} />
        <Route path="/pro/services/:id" element={<EditServicePage />} />
      </Route>
      <Route element={<RequireSession role="professional" signInMessage={SIGN_IN_TO_CREATE} />}>
        <Route path="/create-service" element={<CreateServicePage />} />
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
