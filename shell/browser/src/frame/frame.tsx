import type { FramePart, ShellApi } from '@belle-heure/contracts';
import { createApi, HostContext, signedTransport } from '@belle-heure/remote-kit';
import type { ReactElement, ReactNode } from 'react';
import { Footer } from '../footer/footer';
import { Header } from '../header/header';
import { ToastRegion } from '../toasts/toast-region';
import { FrameContext, type FrameState } from './frame-context';
import './frame.css';
import { PageNotice } from './page-notice';

/** The trees around the outlet. Each is a React root of its own, so that none holds a remote. */
export function createFrame(shell: ShellApi, state: FrameState): Record<FramePart, ReactElement> {
  const host = { shell, api: createApi(signedTransport(shell)) };
  const provide = (part: ReactNode): ReactElement => (
    <HostContext value={host}>
      <FrameContext value={state}>{part}</FrameContext>
    </HostContext>
  );
  return {
    header: provide(<Header />),
    notice: provide(<PageNotice />),
    footer: provide(
      <>
        <Footer />
        <ToastRegion />
      </>,
    ),
  };
}
