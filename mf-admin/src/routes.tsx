import { NotFoundPage, RequireSession } from '@belle-heure/remote-kit';
import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { AdminFrame } from './features/frame/admin-frame';
import { SECTIONS } from './features/frame/sections';

export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route path="/admin" element={<RequireSession />}>
        <Route index element={<Navigate to="clients" replace />} />
        {SECTIONS.map((section) => (
          <Route
            key={section.path}
            path={section.path}
            element={<AdminFrame section={section} />}
          />
        ))}
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
