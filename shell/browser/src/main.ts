// The only script that the document runs. It is kept tiny, so that it listens from the start.
import '@belle-heure/ui/global.css';
import { PAGE_IDS } from '@belle-heure/contracts';
import { holdEarlyClick } from './early-click';
import { firstPaint } from './first-paint';
import { pageElement } from './page-element';

const releaseClick = {
  header: holdEarlyClick(pageElement(PAGE_IDS.header)),
  page: holdEarlyClick(pageElement(PAGE_IDS.outlet).firstElementChild),
};

async function load(): Promise<void> {
  const preloads = document.getElementById(PAGE_IDS.preloads);
  if (preloads instanceof HTMLTemplateElement) {
    await firstPaint();
    preloads.replaceWith(preloads.content);
  }
  // They download together but run in turn, each in a task of its own: as one, they freeze a phone.
  await import('react-dom/client');
  await import('react-router-dom');
  await import('@module-federation/runtime-core');
  const { start } = await import(/* webpackChunkName: "start" */ './start');
  await start(releaseClick);
}

void load();
