export { DEMO_ACCOUNTS, DEMO_PASSWORD } from './accounts';
export { loadDemoData } from './load-demo-data';
export type { DemoTarget } from './target';
