export { createRenderer, renderToHtml } from './mounting/create-renderer';
export { serverShell } from './mounting/server-shell';
