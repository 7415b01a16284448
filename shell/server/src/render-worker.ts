// Usage: node render-worker.js <server bundle>, forked by RenderProcess.
import { createRequire } from 'node:module';
import type { RenderOrder, RenderReport } from './rendering/messages';

const bundle = createRequire(__filename)(process.argv[2] ?? '') as {
  render: (request: unknown) => Promise<unknown>;
};

const report = (message: RenderReport): void => void process.send?.(message);

async function render({ id, request }: RenderOrder): Promise<void> {
  try {
    report({ type: 'rendered', id, result: await bundle.render(request) });
  } catch (error) {
    report({
      type: 'failed',
      id,
      reason: (error instanceof Error && error.stack) || String(error),
    });
  }
}

process.on('message', (order: RenderOrder) => void render(order));
process.on('disconnect', () => process.exit(0));
report({ type: 'ready' });
