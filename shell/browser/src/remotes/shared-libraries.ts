import type { UserOptions } from '@module-federation/runtime-core';
import * as react from 'react';
import * as reactDom from 'react-dom';
import * as reactDomClient from 'react-dom/client';
import * as router from 'react-router-dom';
import * as jsxRuntime from 'react/jsx-runtime';

/** Set by the build, from the list that it leaves out of every remote. */
declare const SHARED_VERSIONS: Record<string, string>;

const LIBRARIES = {
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': reactDom,
  'react-dom/client': reactDomClient,
  'react-router-dom': router,
};

export function sharedLibraries(): UserOptions['shared'] {
  return Object.fromEntries(
    Object.entries(LIBRARIES).map(([request, library]) => [
      request,
      {
        version: SHARED_VERSIONS[request],
        lib: () => library,
        shareConfig: { singleton: true, requiredVersion: false },
      },
    ]),
  );
}
