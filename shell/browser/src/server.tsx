import type { FrameHtml, FramePart, FrameRequest } from '@belle-heure/contracts';
import { renderToHtml, serverShell } from '@belle-heure/remote-kit/server';
import { StaticRouter } from 'react-router';
import { createStore } from './create-store';
import { createFrame } from './frame/frame';
import type { OutletState } from './remotes/outlet';
import { createToasts } from './toasts/toasts';

/** The HTML around a remote's page. */
export async function render({ url, ...site }: FrameRequest): Promise<FrameHtml> {
  const outlet = createStore<OutletState>('ready');
  const frame = createFrame(serverShell, { site, toasts: createToasts(), outlet });
  const html = (part: FramePart): Promise<string> =>
    renderToHtml(<StaticRouter location={url}>{frame[part]}</StaticRouter>, part);
  return {
    header: await html('header'),
    notice: await html('notice'),
    footer: await html('footer'),
  };
}
